import { join } from "node:path";
import { createBuilds, planChecks } from "../../cli/jobs.ts";
import type { Flags } from "../../cli/options.ts";
import { parse } from "../../cli/parser.ts";
import type { Result } from "../../engine/job.ts";
import { collectResults } from "../../engine/run.ts";
import { ENGLISH } from "../../messages/en/index.ts";
import { say } from "../../messages/message.ts";

/**
 * Runs `kata` in this process, which is quicker than starting it. Make one call at a time.
 * `run`, `--watch` and a terminal need a process of their own.
 */
export async function kataHere(
  cwd: string,
  words: readonly string[],
): Promise<{ stdout: string; stderr: string; exitCode: number }> {
  const said = { stdout: "", stderr: "" };
  const earlierFolder = process.cwd();
  const { LANGUAGE = "" } = process.env;
  const { exitCode } = process;
  for (const name of ["stdout", "stderr"] as const)
    process[name].write = (text) => {
      said[name] += text;
      return true;
    };
  try {
    process.chdir(cwd);
    process.env.LANGUAGE = "en";
    process.exitCode = 0;
    await parse(words);
    return { ...said, exitCode: Number(process.exitCode) };
  } finally {
    for (const stream of [process.stdout, process.stderr]) Reflect.deleteProperty(stream, "write");
    process.chdir(earlierFolder);
    process.env.LANGUAGE = LANGUAGE;
    process.exitCode = exitCode;
  }
}

/** Runs `kata check` on the folder's `cases`, in this process. */
export function checkHere(folder: string, words: readonly string[]): ReturnType<typeof kataHere> {
  return kataHere(folder, ["check", "--fixtures", "cases", ...words]);
}

export async function verdictsHere(folder: string, words: readonly string[]): Promise<string[]> {
  const { stdout, stderr } = await checkHere(folder, ["--reporter", "json", ...words]);
  if (!stdout) throw new Error(`no report: ${stderr}`);
  return JSON.parse(stdout).cases.map(({ verdict }: { verdict: string }) => verdict);
}

/** Checks `cat` on the folder's `cases`, without the cost of starting `kata`. */
export async function checkCat(
  folder: string,
  flags: Flags = {},
): Promise<{ verdicts: Result["verdict"][]; notes: string }> {
  const all = { fixtures: [join(folder, "cases")], command: ["cat"], ...flags };
  const [check] = planChecks([], all);
  const job = check?.jobs[0];
  if (!check || !job) throw new Error("there is nothing to check");
  const results = await collectResults(job, createBuilds([check], all));
  const verdicts = results.map(({ verdict }) => verdict);
  const notes = check.notes.map((note) => say(ENGLISH, note)).join("\n");
  return { verdicts, notes: notes.replaceAll(`${folder}/`, "") };
}

/** Returns the reason why `checkCat` is refused. */
export function readRefusal(folder: string, flags?: Flags): Promise<string> {
  return checkCat(folder, flags).then(
    ({ verdicts }) => `not refused: ${verdicts}`,
    (error: Error) => error.message.replaceAll(`${folder}/`, ""),
  );
}
