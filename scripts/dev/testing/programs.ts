// Loads the exercises' programs from their source, so that they can run in the test's own process.

import type { Program } from "../../../exercises/shared/run.ts";
import { holdProgram } from "../../../exercises/shared/runner/reference.ts";

export { runInMemory, trace } from "../../../exercises/shared/runner/reference.ts";

const programs = new Map<string, Program | undefined>();

/** A module runs only once, so its program is kept. Await each call before the next. */
export async function loadProgram(name: string): Promise<Program> {
  if (!programs.has(name))
    programs.set(name, await holdProgram(() => import(`../../../exercises/${name}/main.ts`)));
  return programs.get(name) as Program;
}
