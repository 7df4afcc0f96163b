// A program's steps, for a page.

import type { VNode } from "preact";
import type { Steps } from "../../explain/steps/steps.ts";
import type { Words } from "../../messages/message.ts";

export function StepsTable({ steps }: Readonly<{ steps: Steps; words: Words }>): VNode {
  return <pre dir="ltr">{steps.steps.map(({ text }) => text).join("\n")}</pre>;
}
