import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { execa, execaSync, type Options, type ResultPromise } from "execa";
import { test } from "uvu";
import { HOME } from "../../base/home.ts";
import { quoteForShell } from "../../base/shell.ts";
import { findProgram } from "../../process/find-program.ts";
import { scratchPath } from "../../process/scratch.ts";

export type Files = Record<string, string | Buffer>;

export const BIN = join(HOME, "scripts", "bin.cjs");
/** This is one case, which `cat` passes. */
export const ECHO: Files = { "cases/echo.in": "hello\n", "cases/echo.out": "hello\n" };

const AS_IS = { reject: false, stripFinalNewline: false } as const;
/** These variables make each report the same, whatever the person who runs the tests has set. */
const NO_SETTINGS = {
  NO_COLOR: undefined,
  FORCE_COLOR: undefined,
  LANGUAGE: "en",
  GITHUB_STEP_SUMMARY: undefined,
  GITHUB_WORKSPACE: undefined,
};

/** Writes the files into the folder, which by default is a new temporary folder, and returns it. */
export function folderWith(files: Files = {}, folder: string = scratchPath("test")): string {
  mkdirSync(folder, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function read(...path: string[]): string {
  return readFileSync(join(...path), "utf8");
}

/** Makes cases called `cases/0`, `cases/1` and so on, from pairs of input and expected output. */
export function makeCases(...pairs: [input: string | Buffer, output: string | Buffer][]): Files {
  return Object.fromEntries(
    pairs.flatMap(([input, output], at) => [
      [`cases/${at}.in`, input],
      [`cases/${at}.out`, output],
    ]),
  );
}

/** Returns a folder of cases for the solution `sh`. Each input is a script that should print `ok`. */
export function scripts(...bodies: string[]): string {
  return folderWith(makeCases(...bodies.map((body): [string, string] => [body, "ok\n"])));
}

/** Returns the words that make a shell script the solution. */
export function sh(script: string): string[] {
  return ["--", "sh", "-c", script];
}

export function lastLine(text: unknown): string | undefined {
  return String(text).trimEnd().split("\n").at(-1);
}

export function spawn(program: string, args: string[], options: Options = {}): ResultPromise {
  return execa(program, args, {
    ...AS_IS,
    ...options,
    env: { ...NO_SETTINGS, ...options.env },
  });
}

export function kata(cwd: string, args: string[], options: Options = {}): ResultPromise {
  return spawn(process.execPath, [BIN, ...args], { cwd, ...options });
}

/** Runs `kata check` on the folder's `cases`. */
export function check(folder: string, args: string[], options?: Options): ResultPromise {
  return kata(folder, ["check", "--fixtures", "cases", ...args], options);
}

export async function verdicts(
  folder: string,
  args: string[],
  options?: Options,
): Promise<string[]> {
  const { stdout, stderr } = await check(folder, ["--reporter", "json", ...args], options);
  if (!stdout) throw new Error(`no report: ${stderr}`);
  return JSON.parse(String(stdout)).cases.map(({ verdict }: { verdict: string }) => verdict);
}

/** Runs the command with a real terminal as its standard streams, through util-linux's `script`. */
export function inTerminal(command: string[], options: Options = {}): ResultPromise {
  const line = `stty cols 80 rows 24; exec ${command.map(quoteForShell).join(" ")}`;
  return spawn("script", ["-qec", line, "/dev/null"], {
    ...options,
    env: { TERM: "xterm", SHELL: "/bin/sh", ...options.env },
  });
}

/** Returns the lines that a terminal has shown since its screen was last cleared. */
export function readScreen(output: unknown): string[] {
  const lines = (String(output).split("\x1b[2J").at(-1) ?? "").trimEnd().split("\r\n");
  return lines.map((line) => stripVTControlCharacters(line.split("\r\x1b[K").at(-1) ?? ""));
}

/** Adds a test that is skipped where all of these programs are missing, unless CI demands every tool. */
export function testWith(
  programs: readonly string[],
  name: string,
  body: () => Promise<void>,
): void {
  if (programs.some(findProgram) || process.env.KATA_REQUIRE_TOOLS) test(name, body);
  else test.skip(`${name} (no ${programs[0]})`);
}

/** Adds a test that is skipped where bubblewrap is missing or refused, unless CI demands every tool. */
export function testInSandbox(name: string, body: () => Promise<void>): void {
  if (hasSandbox() || process.env.KATA_REQUIRE_TOOLS) test(name, body);
  else test.skip(`${name} (no sandbox)`);
}

let canSandbox: boolean | undefined;

/** Asks bubblewrap itself, so that a fault in our own probe cannot skip the sandbox's tests. */
export function hasSandbox(): boolean {
  const words = ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"];
  canSandbox ??= !execaSync("bwrap", words, { reject: false }).failed;
  return canSandbox;
}

/** Returns a PATH on which bubblewrap is refused, as it is in most containers. */
export function pathWithoutSandbox(): string {
  const folder = folderWith();
  const script = "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n";
  writeFileSync(join(folder, "bwrap"), script, { mode: 0o755 });
  return folder + delimiter + process.env.PATH;
}

/** Adds a test that runs only on Linux, because `script` takes other flags on other systems. */
export function testAtTerminal(name: string, body: () => Promise<void>): void {
  if (process.platform === "linux") testWith(["script"], name, body);
  else test.skip(`${name} (not Linux)`);
}

/** Waits for something that another process is about to do. The limit only ends a broken test. */
export async function until(what: string, isSo: () => boolean): Promise<void> {
  for (let polls = 0; !isSo(); polls++) {
    if (polls > 3000) throw new Error(`gave up waiting until ${what}`);
    await sleep(20);
  }
}

/** Returns the process ids that programs have noted in the folder's file `pids`. */
export function pidsIn(folder: string): string[] {
  return existsSync(join(folder, "pids")) ? (read(folder, "pids").match(/\d+/g) ?? []) : [];
}

export function isRunning(pid: string): boolean {
  try {
    process.kill(Number(pid), 0);
    // An orphan that nobody has collected yet is dead all the same.
    return process.platform !== "linux" || !/\) Z /.test(read(`/proc/${pid}/stat`));
  } catch {
    return false;
  }
}

/** Starts to record the stream. The returned function returns all the text so far. */
export function record(stream: NodeJS.ReadableStream | null): () => string {
  let text = "";
  stream?.on("data", (chunk) => {
    text += chunk;
  });
  return () => text;
}

/** Copies this checkout, without its tests, so that a test can edit the copy. */
export function copyOfProject(): string {
  const project = folderWith();
  for (const name of ["exercises", "fixtures", "scripts", "package.json", "tsconfig.json"]) {
    cpSync(join(HOME, name), join(project, name), {
      recursive: true,
      filter: (path) => !/\.test\.ts$|[\\/]dist$/.test(path),
    });
  }
  symlinkSync(join(HOME, "node_modules"), join(project, "node_modules"), "junction");
  return project;
}
