import type { VNode } from "preact";
import { visible } from "../../base/text.ts";
import type { Solution } from "../../solutions/solution.ts";
import { languageName } from "../standings.ts";

/** Isolated, so that a right-to-left name does not reorder what stands beside it. */
export function Name({ solution }: { solution: Solution }): VNode {
  const language = languageName(solution);
  return (
    <>
      <bdi>{visible(solution.label)}</bdi> {language && <small>{visible(language)}</small>}
    </>
  );
}
