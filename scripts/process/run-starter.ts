// A worker starts a run in one of three ways: by itself, through the spawn server, or by a fork of
// Python.

import { closeSync, openSync } from "node:fs";
import { delimiter, join } from "node:path";
import { HOME } from "../base/home.ts";
import { quoteLines, Refusal } from "../base/refusal.ts";
import type { Limits } from "../base/run.ts";
import type { Outputs } from "./capture.ts";
import { essentialEnvironment } from "./environment.ts";
import type { Mounts, Writable } from "./mounts.ts";
import { inSandbox } from "./sandbox.ts";
import { INFO_CHANNEL, Server } from "./server.ts";
import { type Command, startQuickly, waitForExit } from "./start.ts";
import type { Running } from "./supervise.ts";
import { followTree, newTag, TAG_VARIABLE } from "./tree.ts";

export const SERVERS_FOLDER = join(HOME, "scripts", "process", "servers");

/** These flags keep the spawn server's heap small, and a small process is quick to fork. */
const STAY_SMALL = ["--no-opt", "--max-semi-space-size=1"];
/**
 * After this many runs that were this quick, a spawn server is likely to save more than its start
 * costs.
 */
const QUICK = { runs: 20, ms: 10 };
/**
 * With one hash seed, a program that prints a set could pass every case by luck. So such a program
 * gets a new server whenever its number of runs has grown by this factor: after 1, 2, 3, 5, 8 runs.
 */
const RESEED_GROWTH = 1.5;
const SERVER_LIMITS: Limits = { timeout: 30, maxOutput: 1 };

/** What stays the same for all the runs of a worker. */
export interface WorkerParts extends Outputs {
  readonly tag: string;
  /** The paths of the two named pipes. */
  readonly pipePaths: readonly [stdout: string, stderr: string];
  readonly sandbox?: { readonly mounts: Mounts; readonly writable: readonly Writable[] };
}

/** These options decide whether a run is forked from a running Python. */
export interface ForkOptions {
  /** Set if the program may be forked from a Python that has imported these modules. */
  readonly preloads?: readonly string[];
  /** Whether the runs need many hash seeds. All the forks of one Python have the same seed. */
  readonly usesHashes?: boolean;
  /** Whether Python must start anew, even though it could be forked. */
  readonly isCold?: boolean;
}

export interface StartRequest extends ForkOptions {
  /** The program and its own arguments, with its whole environment. */
  readonly command: Command;
  /** The arguments of this run, which follow the program's own. */
  readonly args: readonly string[];
  readonly inputFile: string;
  readonly cancel?: AbortSignal;
}

export class RunStarter {
  readonly #parts: WorkerParts;
  #spawnServer: Server | undefined;
  #forkServer: Server | undefined;
  /** The command that the fork server was started for. Another command needs a new server. */
  #forkedCommand = "";
  #spawnsLargeStack: boolean | undefined;
  #spawnedEnvironment: Command["env"];
  /** This is false if there are no named pipes, or if the fork server has failed to start. */
  #canFork: boolean;
  #canSpawnRemotely: boolean;
  #quickRuns = 0;
  #forks = 0;
  #forksBeforeServer = 0;

  constructor(parts: WorkerParts) {
    this.#parts = parts;
    this.#canFork = parts.stdout.stdio !== "pipe";
    this.#canSpawnRemotely = this.#canFork;
  }

  async start(request: StartRequest): Promise<Running> {
    // A sandbox always needs a server. For a cold run, the fork server's child starts a new Python.
    const wantsFork = request.preloads && (!request.isCold || this.#parts.sandbox);
    const forked = wantsFork && this.#canFork ? await this.#fork(request) : undefined;
    if (forked) return forked;
    const wantsServer = this.#canSpawnRemotely && this.#quickRuns >= QUICK.runs;
    const spawned =
      this.#parts.sandbox || wantsServer ? await this.#spawnRemotely(request) : undefined;
    return spawned ?? this.#spawnHere(request);
  }

  noteRunTime(ms: number): void {
    if (ms < QUICK.ms) this.#quickRuns++;
  }

  async close(): Promise<void> {
    await Promise.all([this.#spawnServer?.close(), this.#forkServer?.close()]);
  }

  async #spawnHere({ command, args, inputFile }: StartRequest): Promise<Running> {
    const { stdout, stderr, tag } = this.#parts;
    const input = openSync(inputFile, "r");
    const whole = { ...command, args: [...command.args, ...args] };
    const starting = startQuickly(whole, [input, stdout.stdio, stderr.stdio]);
    const { child, pid } = await starting.finally(() => closeSync(input));
    return { exit: waitForExit(child), tree: followTree(pid, tag), pipes: child };
  }

  async #spawnRemotely(request: StartRequest): Promise<Running | undefined> {
    const { program, args, env, cwd = process.cwd(), needsStack } = request.command;
    // A program inherits the limit on its stack from the server.
    if (!this.#spawnServer?.isOpen || this.#spawnsLargeStack !== needsStack) {
      await this.#spawnServer?.close();
      const server = await this.#startServer(request, {
        program: process.execPath,
        args: [...STAY_SMALL, join(SERVERS_FOLDER, "spawn.cjs")],
        env: { ...essentialEnvironment(), [TAG_VARIABLE]: newTag() },
        needsStack,
      });
      if (!(server instanceof Server)) {
        if (this.#parts.sandbox) throw new Refusal({ kind: "sandbox-refused" }, ...server);
        this.#canSpawnRemotely = false;
        return undefined;
      }
      this.#spawnServer = server;
      this.#spawnsLargeStack = needsStack;
      this.#spawnedEnvironment = undefined;
    }
    const message = {
      program,
      args: [...args, ...request.args],
      cwd,
      env: env === this.#spawnedEnvironment ? undefined : env,
      streams: [request.inputFile, ...this.#parts.pipePaths],
    };
    this.#spawnedEnvironment = env;
    return this.#spawnServer.run(JSON.stringify(message), program);
  }

  async #fork(request: StartRequest): Promise<Running | undefined> {
    const { command, args, inputFile, preloads = [] } = request;
    const wanted = JSON.stringify([command.program, command.args, preloads]);
    const needsNewSeed =
      request.usesHashes &&
      !request.isCold &&
      this.#forks >= RESEED_GROWTH * this.#forksBeforeServer;
    if (!this.#forkServer?.isOpen || this.#forkedCommand !== wanted || needsNewSeed) {
      await this.#forkServer?.close();
      const PYTHONPATH = [SERVERS_FOLDER, command.env?.PYTHONPATH].filter(Boolean).join(delimiter);
      const env = { ...command.env, PYTHONPATH, KATA_PRELOADS: preloads.join(" ") };
      const server = await this.#startServer(request, { ...command, env });
      this.#canFork = server instanceof Server;
      if (!(server instanceof Server)) return undefined;
      this.#forkServer = server;
      this.#forkedCommand = wanted;
      this.#forksBeforeServer = this.#forks;
    }
    this.#forks++;
    const places = [command.cwd ?? process.cwd(), inputFile, ...this.#parts.pipePaths];
    const words = request.isCold
      ? ["cold", ...places, command.program, ...command.args, ...args]
      : ["warm", ...places, ...args];
    return this.#forkServer.run(Buffer.from(words.join("\0")).toString("hex"), command.program);
  }

  /** Returns the server, or else the lines of its error. */
  async #startServer(
    { inputFile, cancel }: StartRequest,
    command: Command,
  ): Promise<Server | string[]> {
    const { sandbox, stdout, stderr, tag } = this.#parts;
    const whole = sandbox
      ? inSandbox(command, sandbox.mounts, sandbox.writable, ["--info-fd", String(INFO_CHANNEL)])
      : command;
    const isSandboxed = sandbox !== undefined;
    const options = { inputFile, stdout, stderr, tag, isSandboxed, limits: SERVER_LIMITS, cancel };
    const server = await Server.start(whole, options);
    return server instanceof Server ? server : quoteLines(server.stderr);
  }
}
