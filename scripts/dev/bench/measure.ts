import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { HOME } from "../../base/home.ts";
import { median } from "../../base/lists.ts";
import { scratchFolder, scratchPath } from "../../process/scratch.ts";

/** Extra certificates and options slow every start of Node, which would flatter the ratios. */
const { NODE_EXTRA_CA_CERTS, NODE_OPTIONS, PYTHONUNBUFFERED, ...rest } = process.env;
/** The system's Python comes first. A version manager's would slow the shell loop, and flatter us. */
export const ENVIRONMENT = { ...rest, PATH: `${dirname(process.execPath)}:/usr/bin:${rest.PATH}` };

/** Loaded into each Node process, to note the most memory that it ever held. */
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
  readonly from?: string;
}

/** A command that fails is an error, never a quick time. */
async function bash(script: string, env: object = {}): Promise<string> {
  const options = {
    cwd: HOME,
    env: { ...ENVIRONMENT, ...env },
    extendEnv: false,
    stdin: "ignore",
  } as const;
  return (await execa("bash", ["-eo", "pipefail", "-c", script], options)).stdout;
}

/** The shell keeps the time, so that starting the shell is no part of it. */
async function seconds(script: string): Promise<number> {
  const printed = await bash(`from=$EPOCHREALTIME\n${script}\necho; echo $from $EPOCHREALTIME`);
  const [from = 0, to = 0] = printed.replaceAll(",", ".").split(/\s/).slice(-2).map(Number);
  return to - from;
}

/** Each script's median time in seconds. They take turns, so that a busy spell slows them alike. */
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

/** The peak resident memory of the script's largest Node process. */
export async function memory(what: string, script: string, atMost: number): Promise<Figure> {
  const [probe, peaks] = [`${scratchPath("probe")}.cjs`, scratchPath("peaks")];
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

/** It has a folder of its own, since all that lies beside a solution is copied with it. */
export function scratchFile(text: string, extension = ""): string {
  const file = join(scratchFolder("bench"), `main${extension}`);
  writeFileSync(file, text);
  return file;
}
