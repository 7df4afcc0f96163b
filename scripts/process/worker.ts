// A worker runs one case after another, and each run starts from the same state.

import { type Limits, MIB, type Run } from "../base/run.ts";
import { Capture, type Outputs } from "./capture.ts";
import { type Contents, Copy, withOriginalPaths } from "./copies.ts";
import {
  type Environment,
  javaProperties,
  temporaryVariables,
  withFixedWorld,
} from "./environment.ts";
import { type Input, namesInput, withInputPath } from "./input.ts";
import { Mounts, type Visibility, type Writable } from "./mounts.ts";
import { RunStarter, type StartOptions } from "./run-starter.ts";
import { discardAll } from "./scratch.ts";
import { SERVERS_FOLDER } from "./server.ts";
import type { Command } from "./start.ts";
import { supervise } from "./supervise.ts";
import { newTag, TAG_VARIABLE } from "./tree.ts";
import { WorkerFolder } from "./worker-folder.ts";

/** What all the workers of one program are made from. */
export interface WorkerPlan {
  /** The files that each worker copies. If this is unset, the program runs in its own folder. */
  readonly copy?: { readonly contents: Contents; readonly surroundings: Contents };
  readonly environment: Environment;
  /** Whether the program keeps the user's home folder, locale and terminal type. */
  readonly keepsUsersWorld?: boolean;
  /**
   * What the program sees besides the worker's own folders. If this is unset, there is no sandbox.
   */
  readonly visibility?: Visibility;
}

export interface RunRequest extends StartOptions {
  /** Returns the program's command, with its paths moved into this copy. */
  commandIn(copy: Copy | undefined): Command;
  /** The arguments of this run, which follow the program's own. */
  readonly args: readonly string[];
  readonly input: Input;
  /** Returns the name that replaces the path of the input's copy in the program's output. */
  labelInput(): string;
  /** The edited files, which replace the program's own files in the copy. */
  readonly changes?: Contents;
  readonly limits: Limits;
  readonly cancel?: AbortSignal;
}

export class Worker {
  readonly #plan: WorkerPlan;
  readonly #folder: WorkerFolder;
  readonly #copy: Copy | undefined;
  readonly #outputs: Outputs;
  readonly #starter: RunStarter;
  readonly #tag = newTag();
  /** The whole environment for each command, cached by the command's own variables and folder. */
  readonly #environments = new Map<string, Environment>();

  constructor(plan: WorkerPlan) {
    const folder = new WorkerFolder(plan.visibility !== undefined);
    const { pipePaths } = folder;
    this.#plan = plan;
    this.#folder = folder;
    this.#copy = plan.copy && new Copy(plan.copy.contents, plan.copy.surroundings);
    const sandbox = plan.visibility && this.#planSandbox(plan.visibility);
    this.#outputs = { stdout: new Capture(pipePaths[0]), stderr: new Capture(pipePaths[1]) };
    this.#starter = new RunStarter({ ...this.#outputs, tag: this.#tag, pipePaths, sandbox });
  }

  /**
   * Runs the program once. In its output, each path inside the copy is replaced by the user's path.
   */
  async run(request: RunRequest): Promise<Run> {
    const { input, changes, limits, cancel } = request;
    this.#copy?.change(changes);
    const own = request.commandIn(this.#copy);
    const env = this.#environmentFor(own);
    const isInputNamed = namesInput([...own.args, ...request.args]);
    const inputFile = this.#folder.input.write(isInputNamed ? input : { ...input, name: "input" });
    const words = [...javaProperties(own, env), ...withInputPath(own.args, inputFile)];
    const { program, cwd, needsStack } = own;
    const command = { program, args: words, cwd, env, needsStack };
    const args = withInputPath(request.args, inputFile);

    const running = await this.#starter.start({ ...request, command, args, inputFile });
    const { outputFile } = this.#folder;
    const { stdout, stderr } = this.#outputs;
    const finished = await supervise(running, { stdout, stderr, limits, outputFile, cancel });

    const run = this.#withAnswerFromFile(finished, limits);
    const inUsersPaths = (bytes: Buffer): Buffer =>
      withOriginalPaths(
        isInputNamed ? replaceBytes(bytes, inputFile, request.labelInput()) : bytes,
      );
    return { ...run, stdout: inUsersPaths(run.stdout), stderr: inUsersPaths(run.stderr) };
  }

  /**
   * Undoes what the last run changed. Returns false if that is not safe, so that a new worker is
   * needed.
   */
  reset(): boolean {
    const { stdout, stderr } = this.#outputs;
    // bubblewrap itself holds the pipes, and no process survives a run in a sandbox.
    if (!this.#plan.visibility && (stdout.isHeld || stderr.isHeld)) return false;
    const changed = [this.#folder, this.#copy].filter((part) => part && !part.isUnchanged());
    // While a sandbox lives, its program could swap a folder for a link, and have us delete elsewhere.
    if (changed.length > 0 && this.#plan.visibility) return false;
    try {
      for (const part of changed) part?.restore();
      return true;
    } catch {
      return false;
    }
  }

  async close(): Promise<void> {
    this.#outputs.stdout.close();
    this.#outputs.stderr.close();
    await this.#starter.close();
    await discardAll([this.#folder.path, ...(this.#copy ? [this.#copy.folder] : [])]);
  }

  #planSandbox({ readable, hidden }: Visibility): { mounts: Mounts; writable: Writable[] } {
    const folder = this.#folder;
    const own = [folder.path, SERVERS_FOLDER];
    const mounts = new Mounts({ readable: [...readable, ...own], hidden });
    const writable = [...folder.writable, ...(this.#copy ? [{ folder: this.#copy.folder }] : [])];
    folder.prepareMountPoints(mounts, writable);
    return { mounts, writable };
  }

  #environmentFor({ env, cwd }: Command): Environment {
    const key = JSON.stringify([env, cwd]);
    const known = this.#environments.get(key);
    if (known) return known;
    const { environment, keepsUsersWorld, visibility } = this.#plan;
    const { home, temporary, outputFile } = this.#folder;
    const whole = {
      // If Python wrote its cache into the copy, we would have to restore the copy after each run.
      PYTHONDONTWRITEBYTECODE: "1",
      ...(keepsUsersWorld ? environment : withFixedWorld(environment, home)),
      ...temporaryVariables(temporary),
      OUTPUT_PATH: outputFile,
      PWD: cwd ?? process.env.PWD,
      ...env,
      // A build may name a temporary folder of its own, which is read-only in a sandbox.
      ...(visibility && temporaryVariables(temporary)),
      [TAG_VARIABLE]: this.#tag,
    };
    this.#environments.set(key, whole);
    return whole;
  }

  /**
   * If the program wrote to `$OUTPUT_PATH`, that text is its output, and what it printed counts as
   * errors.
   */
  #withAnswerFromFile(run: Run, { maxOutput }: Limits): Run {
    const most = Math.ceil(maxOutput * MIB);
    const stdout = this.#folder.takeOutput(most);
    if (!stdout?.length) return run;
    const stoppedFor = run.stoppedFor ?? (stdout.length === most ? "output-limit" : undefined);
    return { ...run, stdout, stderr: Buffer.concat([run.stdout, run.stderr]), stoppedFor };
  }
}

function replaceBytes(bytes: Buffer, from: string, to: string): Buffer {
  if (!bytes.includes(from)) return bytes;
  // As Latin-1, each byte is one character, so bytes that are no text stay as they are.
  const asBytes = (text: string): string => Buffer.from(text).toString("latin1");
  return Buffer.from(
    bytes.toString("latin1").replaceAll(asBytes(from), () => asBytes(to)),
    "latin1",
  );
}
