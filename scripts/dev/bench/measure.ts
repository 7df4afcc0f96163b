import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { HOME } from "../../base/home.ts";
import { median } from "../../base/lists.ts";
import { filterVariables } from "../../process/environment.ts";
import { scratchFolder, scratchPath } from "../../process/scratch.ts";

/**
 * Users do not have these variables. They slow Node and Python, which would make our ratios look
 * better.
 */
const UNUSUAL = /^(NODE_EXTRA_CA_CERTS|NODE_OPTIONS|PYTHONUNBUFFERED)$/;
/** `npm run` adds these, which someone who types `kata` does not have. Each slows every start. */
const FROM_NPM = /^npm_/;
const rest = filterVariables(process.env, (name) => !UNUSUAL.test(name) && !FROM_NPM.test(name));
/**
 * The system's Python comes first. A version manager's would slow the shell loop that we compare
 * with.
 */
export const ENVIRONMENT = { ...rest, PATH: `${dirname(process.execPath)}:/usr/bin:${rest.PATH}` };

/**
 * This script is loaded into each Node process, and records the most memory that the process held.
 */
const MEMORY_PROBE = `
const fs = require("node:fs");
process.on("exit", () => {
  const [, kib] = /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status", "utf8"));
  fs.appendFileSync(process.env.PEAKS_FILE, kib + "\\n");
});`;

export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  readonly target?: { readonly atMost: number } | { readonly atLeast: number };
  /** The raw measurements behind the value, to show beside it. */
  readonly from?: string;
}

/**
 * Runs the script in the project's folder. It throws on failure, so a failure never counts as a
 * quick time.
 */
async function bash(script: string, env: object = {}): Promise<string> {
  const options = {
    cwd: HOME,
    env: { ...ENVIRONMENT, ...env },
    extendEnv: false,
    stdin: "ignore",
  } as const;
  return (await execa("bash", ["-eo", "pipefail", "-c", script], options)).stdout;
}

/** Returns the script's time in seconds. Bash measures it, so the start of bash is not counted. */
async function seconds(script: string): Promise<number> {
  const printed = await bash(`from=$EPOCHREALTIME\n${script}\necho; echo $from $EPOCHREALTIME`);
  // In some locales, bash prints a decimal comma.
  const [from = 0, to = 0] = printed.replaceAll(",", ".").split(/\s/).slice(-2).map(Number);
  return to - from;
}

/**
 * Returns each script's median time in seconds. The scripts take turns, so other load slows them
 * alike.
 */
export async function race<Name extends string>(
  rounds: number,
  scripts: Record<Name, string>,
): Promise<Record<Name, number>> {
  const lanes = Object.entries<string>(scripts).map(([name, script]) => ({
    name,
    script,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { script, times } of lanes) times.push(await seconds(script));
  }
  return Object.fromEntries(lanes.map(({ name, times }) => [name, median(times)])) as Record<
    Name,
    number
  >;
}

/** Measures the peak resident memory of the script's largest Node process. */
export async function memory(what: string, script: string, atMost: number): Promise<Figure> {
  const probe = `${scratchPath("probe")}.cjs`;
  const peaks = scratchPath("peaks");
  writeFileSync(probe, MEMORY_PROBE);
  await bash(script, { NODE_OPTIONS: `--require "${probe}"`, PEAKS_FILE: peaks });
  const value = Math.max(...readFileSync(peaks, "utf8").trim().split("\n").map(Number)) / 1024;
  return { what, value, unit: "MiB", target: { atMost } };
}

export function ratio(what: string, one: number, other: number, target?: Figure["target"]): Figure {
  const show = (time: number): string =>
    time < 1 ? `${Math.round(time * 1000)} ms` : `${time.toFixed(2)} s`;
  return { what, value: one / other, unit: "×", target, from: `${show(one)} / ${show(other)}` };
}

/** Writes a file in a new folder, because kata copies everything that lies beside a solution. */
export function scratchFile(text: string, extension = ""): string {
  const file = join(scratchFolder("bench"), `main${extension}`);
  writeFileSync(file, text);
  return file;
}
