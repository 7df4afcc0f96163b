// A worker starts a run in one of three ways: by itself, through the spawn server, or by a fork of
// Python.

import { closeSync, openSync } from "node:fs";
import { delimiter } from "node:path";
import { quoteLines, Refusal } from "../base/refusal.ts";
import type { Outputs } from "./capture.ts";
import { listVariables } from "./environment.ts";
import type { Mounts, Writable } from "./mounts.ts";
import { inSandbox } from "./sandbox.ts";
import { INFO_CHANNEL, SERVERS_FOLDER, Server } from "./server.ts";
import { makeSpawnServerCommand, takeSpawnServer } from "./spawn-server.ts";
import { type Command, startQuickly, waitForExit } from "./start.ts";
import type { Running } from "./supervise.ts";
import { followTree } from "./tree.ts";

/** After this many runs, a worker starts a spawn server, because more runs are likely to follow. */
const MOST_OWN_SPAWNS = 15;
/**
 * With one hash seed, a program that prints a set could pass every case by luck. So such a program
 * gets a new server whenever its number of runs has grown by this factor: after 1, 2, 3, 5, 8 runs.
 */
const RESEED_GROWTH = 1.5;

/** What stays the same for all the runs of a worker. */
export interface WorkerParts extends Outputs {
  readonly tag: string;
  /** The paths of the two named pipes. */
  readonly pipePaths: readonly [stdout: string, stderr: string];
  readonly sandbox?: { readonly mounts: Mounts; readonly writable: readonly Writable[] };
}

/** These options decide in which way a run is started. */
export interface StartOptions {
  /** Whether the caller knows that many runs will follow. A spawn server then starts at once. */
  readonly isOneOfMany?: boolean;
  /** Set if the program may be forked from a Python that has imported these modules. */
  readonly preloads?: readonly string[];
  /** Whether the runs need many hash seeds. All the forks of one Python have the same seed. */
  readonly usesHashes?: boolean;
  /** Whether Python must start anew, even though it could be forked. */
  readonly isCold?: boolean;
}

export interface StartRequest extends StartOptions {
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
  /** The fork server can import more modules later, but cannot forget one. */
  #preloaded: readonly string[] = [];
  #spawnsLargeStack: boolean | undefined;
  #spawnedEnvironment: Command["env"];
  /** This is false if there are no named pipes, or if the fork server has failed to start. */
  #canFork: boolean;
  #canSpawnRemotely: boolean;
  #ownSpawns = 0;
  #forks = 0;
  #forksBeforeServer = 0;

  constructor(parts: WorkerParts) {
    this.#parts = parts;
    this.#canFork = parts.stdout.isNamed;
    this.#canSpawnRemotely = this.#canFork;
  }

  async start(request: StartRequest): Promise<Running> {
    // A sandbox always needs a server. For a cold run, the fork server's child starts a new Python.
    const wantsFork = request.preloads && (!request.isCold || this.#parts.sandbox);
    const forked = wantsFork && this.#canFork ? await this.#fork(request) : undefined;
    if (forked) return forked;
    const wantsServer =
      this.#canSpawnRemotely && (request.isOneOfMany || this.#ownSpawns >= MOST_OWN_SPAWNS);
    const spawned =
      this.#parts.sandbox || wantsServer ? await this.#spawnRemotely(request) : undefined;
    return spawned ?? this.#spawnHere(request);
  }

  async close(): Promise<void> {
    await Promise.all([this.#spawnServer?.close(), this.#forkServer?.close()]);
  }

  async #spawnHere({ command, args, inputFile }: StartRequest): Promise<Running> {
    const { stdout, stderr, tag } = this.#parts;
    this.#ownSpawns++;
    const input = openSync(inputFile, "r");
    const whole = { ...command, args: [...command.args, ...args] };
    const starting = startQuickly(whole, [input, stdout.openForChild(), stderr.openForChild()]);
    const { child, pid } = await starting.finally(() => closeSync(input));
    return { exit: waitForExit(child), tree: followTree(pid, tag), pipes: child };
  }

  async #spawnRemotely(request: StartRequest): Promise<Running | undefined> {
    const { program, args, env, cwd = process.cwd(), needsStack } = request.command;
    if (!this.#spawnServer?.isOpen || this.#spawnsLargeStack !== needsStack) {
      await this.#spawnServer?.close();
      const server = this.#parts.sandbox
        ? await this.#startServer(request, makeSpawnServerCommand(needsStack))
        : await takeSpawnServer(needsStack);
      if (Array.isArray(server)) throw new Refusal({ kind: "sandbox-refused" }, ...server);
      this.#canSpawnRemotely = server !== undefined;
      if (!server) return undefined;
      this.#spawnServer = server;
      this.#spawnsLargeStack = needsStack;
      this.#spawnedEnvironment = undefined;
    }
    const message = {
      program,
      args: [...args, ...request.args],
      cwd,
      variables: env === this.#spawnedEnvironment ? undefined : listVariables(env),
      streams: [request.inputFile, ...this.#parts.pipePaths],
    };
    this.#spawnedEnvironment = env;
    return this.#spawnServer.run(JSON.stringify(message), program, this.#parts.tag);
  }

  async #fork(request: StartRequest): Promise<Running | undefined> {
    const { command, args, inputFile, preloads = [] } = request;
    const wanted = JSON.stringify([command.program, command.args]);
    const suits =
      this.#forkedCommand === wanted && this.#preloaded.every((name) => preloads.includes(name));
    const needsNewSeed =
      request.usesHashes &&
      !request.isCold &&
      this.#forks >= RESEED_GROWTH * this.#forksBeforeServer;
    if (!this.#forkServer?.isOpen || !suits || needsNewSeed) {
      await this.#forkServer?.close();
      const PYTHONPATH = [SERVERS_FOLDER, command.env?.PYTHONPATH].filter(Boolean).join(delimiter);
      const env = { ...command.env, PYTHONPATH, KATA_PRELOADS: preloads.join(" ") };
      const server = await this.#startServer(request, { ...command, env });
      this.#canFork = server instanceof Server;
      if (!(server instanceof Server)) return undefined;
      this.#forkServer = server;
      this.#forkedCommand = wanted;
      this.#preloaded = preloads;
      this.#forksBeforeServer = this.#forks;
    }
    this.#forks++;
    const more = preloads.filter((name) => !this.#preloaded.includes(name)).join(" ");
    this.#preloaded = preloads;
    const places = [command.cwd ?? process.cwd(), inputFile, ...this.#parts.pipePaths];
    const words = request.isCold
      ? ["cold", more, ...places, command.program, ...command.args, ...args]
      : ["warm", more, ...places, ...args];
    const line = Buffer.from(words.join("\0")).toString("hex");
    return this.#forkServer.run(line, command.program, this.#parts.tag);
  }

  /** Returns the server, or else the lines of its error. */
  async #startServer(
    { inputFile, cancel }: StartRequest,
    command: Command,
  ): Promise<Server | string[]> {
    const { sandbox, stdout, stderr } = this.#parts;
    const whole = sandbox
      ? inSandbox(command, sandbox.mounts, sandbox.writable, ["--info-fd", String(INFO_CHANNEL)])
      : command;
    const isSandboxed = sandbox !== undefined;
    const options = { inputFile, stdout, stderr, isSandboxed, cancel };
    const server = await Server.start(whole, options);
    return server instanceof Server ? server : quoteLines(server.stderr);
  }
}
