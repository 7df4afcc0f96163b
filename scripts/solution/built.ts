import type { Message } from "../messages/message.ts";
import type { Program } from "./language.ts";
import type { PrivateFolder } from "./private-folder.ts";

export interface Built extends Program {
  /** The entry point, unless this is a command. */
  readonly main?: string;
  /** What was chosen, where there was a choice. */
  readonly notes: readonly Message[];
  /** Whether all its runs share one working folder, so that they could disturb each other. */
  readonly runsInPlace?: boolean;
  /** Where `runProgram` runs it. No path of a copy comes back, from a run or from a build. */
  readonly privateFolder?: PrivateFolder;
  /** The user's files that it was built from another text of. */
  readonly replaced?: readonly string[];
}
