import { type Limits, launch } from "../process/launch.ts";
import { scratchFolder } from "../process/scratch.ts";
import { CompileError } from "./compile-error.ts";
import type { Built } from "./languages.ts";
import type { Solution } from "./solution.ts";

const BUILD_LIMITS: Limits = { timeout: 300, maxOutput: 16 };

/** Builds the solution, outside its own folder, into the command that runs one case. */
export async function build(
  solution: Solution,
  cancel?: AbortSignal,
): Promise<Built | CompileError> {
  if ("command" in solution) return solution.command;
  const { language, source } = solution;
  const out = scratchFolder("build");

  async function tool(program: string, args: string[]): Promise<string> {
    // A compiler that we stop cannot tidy up, so its temporary files go among ours.
    const command = { program, args, cwd: source.folder, env: { TMPDIR: out } };
    const run = await launch(command, BUILD_LIMITS, undefined, cancel);
    if (run.exit === 0) return String(run.stdout);
    const ending = `${program} ${run.stoppedFor ? `was stopped (${run.stoppedFor})` : `failed (${run.exit})`}`;
    throw new CompileError(`${run.stderr}${run.stdout}`.trim() || ending);
  }

  try {
    return await language.build({ ...source, out, tool: (...args) => tool(solution.tool, args) });
  } catch (error) {
    if (error instanceof CompileError) return error;
    throw error;
  }
}
