// Code that the user did not write runs inside bubblewrap.

import type { Text } from "../messages/message.ts";
import { findProgram } from "./find-program.ts";

/** How a program that the user did not write is kept from their files. */
export interface Containment {
  /** An edit may read what its original may. A submission sees only its own files and the tools. */
  readonly kind: "edit" | "submission";
  /** False if the user trusts the program, or if it can do no more than read and print. */
  readonly isSandboxed: boolean;
  /** Files and folders that a submission must not read, even if they lie among the tools. */
  readonly hidden?: readonly string[];
  /** Decides the order of Python's sets, so that a grade can be repeated. */
  readonly seed?: number;
}

/** Why there is no sandbox here and how to get one, or nothing if there is one. */
export async function findSandboxProblem(): Promise<readonly Text[] | undefined> {
  return findProgram("bwrap") ? undefined : [{ kind: "no-bubblewrap" }];
}
