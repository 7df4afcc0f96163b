// Whether a program may be edited, and how its edits are kept from the user's files.

import type { Text } from "../../messages/message.ts";
import { type Containment, findSandboxProblem } from "../../process/sandbox.ts";
import type { SourceSolution } from "../../solution/solution.ts";

export interface Permission {
  readonly containment: Containment;
  /**
   * Returns the reason why the program must not be edited, or why this edit must not run. Returns
   * undefined if there is no such reason. `imports` are the files that the program's build used.
   */
  findRefusal(imports?: readonly string[], edit?: SourceSolution["edit"]): Text[] | undefined;
}

/** Decides without building or running the program. */
export async function askPermission(
  solution: SourceSolution,
  isTrusted: boolean,
): Promise<Permission> {
  const problem = isTrusted ? undefined : await findSandboxProblem();
  const containment = { kind: "edit", isSandboxed: !isTrusted && !problem } as const;
  if (!problem) return { containment, findRefusal: () => undefined };

  const { ReachFinder } = await import("./reach/reach.ts");
  const finder = new ReachFinder(solution);
  return {
    containment,
    findRefusal(imports, edit) {
      const reach = finder.find(imports, edit);
      if (!reach) return undefined;
      const { file, line, text, word } = reach;
      return [
        ...problem,
        { kind: "why-only-harmless" },
        word ? { kind: "why-reaches", file, line, word } : { kind: "why-may-reach", file, line },
        `  ${text.slice(0, 100)}`,
        { kind: "why-offer-trust" },
      ];
    },
  };
}
