import type { VNode } from "preact";
import type { Words } from "../../../messages/message.ts";
import type { Solution } from "../../../solution/solution.ts";
import { Name } from "../page.tsx";

/** A solution's name. Our answer and the user's only program are named by their owner instead. */
export function Owner(props: {
  solution: Solution;
  among: readonly Solution[];
  words: Words;
}): VNode {
  const { solution, among, words } = props;
  const isYours = !solution.role && among.every((one) => one === solution || one.role);
  const isAnswer = solution.role === "answer" && solution.label === "answer";
  if (!isYours && !isAnswer) return <Name solution={solution} />;
  return <Name solution={{ ...solution, label: words[isYours ? "page-yours" : "page-answer"] }} />;
}
