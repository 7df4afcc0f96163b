// A server is a small process that starts a worker's runs, one at a time. `servers/` has the two:
//
// - `sitecustomize.py` forks a Python that has already started.
// - `spawn.cjs` starts any program. It is quicker at that than our own, larger process.
//
// A server gets one request a line on file descriptor 3, and answers there: `ready` once, and for
// each run `pid N`, then `exit N`, `signal N` or `error TEXT`. In a sandbox it leaves out `pid`,
// because the ids there mean nothing outside.

import { closeSync, openSync } from "node:fs";
import { Socket } from "node:net";
import { constants } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { HOME } from "../base/home.ts";
import { listNames } from "../base/paths.ts";
import { Refusal } from "../base/refusal.ts";
import type { Limits, Run } from "../base/run.ts";
import { type Command, cannotStart, type Started, start, waitForExit } from "./start.ts";
import { type Running, type Supervision, supervise } from "./supervise.ts";
import { followTree, kill, type ProcessTree, servers, startingServers } from "./tree.ts";

export const SERVERS_FOLDER = join(HOME, "scripts", "process", "servers");

const START_LIMITS: Limits = { timeout: 30, maxOutput: 1 };
const CHANNEL = 3;
/** bubblewrap writes the id of the sandbox's first process to this file descriptor. */
export const INFO_CHANNEL = 4;
/** A program may take over the server in its sandbox, so a reply can be anything. */
const LONGEST_REPLY = 10_000;

export interface ServerOptions extends Omit<Supervision, "limits"> {
  /**
   * The server's input must be a file, as each run's is. Python sets up its streams when it starts.
   */
  readonly inputFile: string;
  readonly isSandboxed: boolean;
}

/** What to do with the replies about the run in progress. */
interface Listener {
  onReply(word: string, value: string): void;
  onClose(): void;
}

export class Server {
  isOpen = true;
  readonly #started: Started;
  readonly #channel: Socket;
  readonly #exit: Promise<Run["exit"]>;
  /** In a sandbox, the server is process 1. This field holds the id that it has outside. */
  #sandboxPid: number | undefined;
  #listener: Listener | undefined;
  #received = "";

  /** Returns the server. If it fails to start, or prints anything, this returns that failed run. */
  static async start(command: Command, options: ServerOptions): Promise<Server | Run> {
    const { inputFile, stdout, stderr, isSandboxed } = options;
    const input = openSync(inputFile, "r");
    const channels = isSandboxed ? (["pipe", "pipe"] as const) : (["pipe"] as const);
    const stdio = [input, stdout.openForChild(), stderr.openForChild(), ...channels];
    const starting = start(command, { stdio, detached: true }).finally(() => closeSync(input));
    const server = new Server(await starting);
    try {
      const run = await supervise(server.#waitUntilReady(isSandboxed), {
        ...options,
        limits: START_LIMITS,
      });
      const isSilent = run.stdout.length + run.stderr.length === 0;
      if (server.isOpen && !run.stoppedFor && isSilent) return server;
      await server.close();
      return run;
    } catch (error) {
      await server.close();
      throw error;
    }
  }

  private constructor(started: Started) {
    const { child, pid } = started;
    this.#started = started;
    this.#channel = getChannel(started, CHANNEL);
    servers.add(pid);
    this.#exit = waitForExit(child).finally(() => {
      servers.delete(pid);
      startingServers.delete(pid);
      this.isOpen = false;
      this.#channel.destroy();
      this.#listener?.onClose();
    });
    // A write to a server that has ended fails. We ignore that error, and handle the exit.
    this.#channel.on("error", () => {}).on("data", (chunk) => this.#receive(String(chunk)));
  }

  /**
   * Asks the server for one run. `request` is one line, `program` is named in any error, and `tag`
   * is the one in the run's environment.
   */
  run(request: string, program: string, tag: string): Running {
    let tree = this.#sandboxPid ? this.#followSandbox(this.#sandboxPid) : undefined;
    let isKilled = false;
    const exit = new Promise<Run["exit"]>((resolve, reject) => {
      this.#listen({
        onReply: (word, value) => {
          startingServers.delete(this.#started.pid);
          if (word === "exit") resolve(Number(value));
          else if (word === "signal") resolve(nameSignal(Number(value)));
          else if (word === "error") reject(cannotStart(program, value));
          else if (word === "pid" && !tree) {
            tree = followTree(Number(value), tag);
            if (isKilled) tree.kill();
          }
        },
        onClose: () =>
          isKilled ? resolve("SIGKILL") : reject(new Refusal({ kind: "server-lost" })),
      });
    });
    if (!tree) startingServers.add(this.#started.pid);
    this.#channel.write(`${request}\n`);
    return {
      exit,
      tree: {
        list: () => tree?.list() ?? [],
        kill() {
          isKilled = true;
          tree?.kill();
        },
        killLeftovers: () => {
          this.#listen(undefined);
          return tree?.killLeftovers();
        },
      },
    };
  }

  /** Ends the server. When this resolves, no process of its sandbox is left. */
  async close(): Promise<void> {
    this.#started.child.ref();
    this.#kill();
    await this.#exit;
  }

  #kill(): void {
    if (this.isOpen) kill(this.#sandboxPid ?? -this.#started.pid);
  }

  #waitUntilReady(isSandboxed: boolean): Running {
    const ready = new Promise<void>((resolve) => {
      this.#listen({ onReply: () => resolve(), onClose: resolve });
    });
    const waiting = async (): Promise<Run["exit"]> => {
      const info = isSandboxed ? await text(getChannel(this.#started, INFO_CHANNEL)) : "";
      this.#sandboxPid = Number(/"child-pid": *(\d+)/.exec(info)?.[1]) || undefined;
      // The ids that a server in a sandbox tells us are not ours, and must never be signalled.
      if (isSandboxed && !this.#sandboxPid) await this.close();
      await ready;
      return this.isOpen ? 0 : this.#exit;
    };
    const tree: ProcessTree = {
      list: () => [String(this.#sandboxPid ?? this.#started.pid)],
      kill: () => this.#kill(),
      killLeftovers: () => this.#listen(undefined),
    };
    return { exit: waiting(), tree };
  }

  /** A sandbox's own /proc lists exactly its processes. To end any of them, we end the sandbox. */
  #followSandbox(pid: number): ProcessTree {
    const proc = `${pid}/root/proc`;
    const list = (): string[] =>
      listNames(`/proc/${proc}`)
        .filter((name) => Number(name) > 1)
        .map((name) => `${proc}/${name}`);
    return {
      list,
      kill: () => this.#kill(),
      killLeftovers: () => (list().length > 0 ? this.close() : undefined),
    };
  }

  /** A server that waits for its next run must not keep our own process alive. */
  #listen(listener: Listener | undefined): void {
    this.#listener = listener;
    for (const handle of [this.#channel, this.#started.child])
      if (listener) handle.ref();
      else handle.unref();
    if (!this.isOpen) listener?.onClose();
  }

  #receive(chunk: string): void {
    const lines = (this.#received + chunk).split("\n");
    this.#received = lines.pop()?.slice(0, LONGEST_REPLY) ?? "";
    for (const line of lines) {
      const [word = ""] = line.split(" ", 1);
      this.#listener?.onReply(word, line.slice(word.length + 1, LONGEST_REPLY));
    }
  }
}

function getChannel({ child }: Started, fd: number): Socket {
  const channel = child.stdio[fd];
  if (channel instanceof Socket) return channel;
  throw new Error(`expected a pipe as file descriptor ${fd}`);
}

/** Returns the signal's name. An unknown signal gets an empty name, as it does from Node. */
function nameSignal(number: number): string {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0] ?? "";
}
