// Node's own pipes are sockets, on which a program cannot open /dev/stdout, and a plain file loses
// what it held when a shell opens it with `>`. So output goes through a named pipe, where it can.

import { closeSync, constants, openSync, readSync, renameSync } from "node:fs";
import { Socket, type SocketConstructorOpts } from "node:net";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { scratchPath } from "./scratch.ts";
import { runAtOnce } from "./start.ts";

/** How long a plain pipe is read after its program exits, if a grandchild keeps it open. */
const GRACE_MS = 250;
/**
 * Linux lets a pipe hold 1 MiB. If this many reads do not empty it, some process is still writing.
 */
const LAST_READS = 17;
/**
 * A short run's output waits in its pipe, because waking up for each line would cost more than the
 * run. We listen after this time, or at once if an earlier run could have filled the smallest pipe.
 */
const SHORT_RUN = { ms: 10, bytes: 4096 };
const buffer = Buffer.allocUnsafe(1 << 16);

/** Making named pipes costs a process, so several are made at once, and used again. */
const spare: string[] = [];
/** On macOS, a write of more than 8 KiB to a named pipe can wait for ever, so none is made there. */
let batch = process.platform === "linux" ? 16 : 0;

function takeSparePipe(): string | undefined {
  if (spare.length === 0 && batch > 0) {
    const paths = Array.from({ length: batch }, () => scratchPath("fifo"));
    batch = runAtOnce("mkfifo", paths) ? Math.min(2 * batch, 64) : 0;
    if (batch > 0) spare.push(...paths);
  }
  return spare.pop();
}

/** A named pipe stays open from run to run. */
class NamedPipe {
  readonly path: string;
  /** Whether a process that outlived its run still has the pipe open. */
  isHeld = false;
  readonly #readEnd: number;
  readonly #onRead: (length: number) => void;
  #writeEnd: number | undefined;
  #socket: Socket | undefined;

  constructor(path: string, onData: (chunk: Buffer) => void) {
    this.path = path;
    this.#onRead = (length) => onData(buffer.subarray(0, length));
    this.#readEnd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  }

  /** Returns the write end, which stays open until `drain`. */
  openWriteEnd(): number {
    this.#writeEnd ??= openSync(`/proc/self/fd/${this.#readEnd}`, constants.O_WRONLY);
    return this.#writeEnd;
  }

  /** Reads the data as it comes, until `drain`. */
  listen(): void {
    // With no writer, the socket would end for good.
    this.openWriteEnd();
    // With `onread` the socket buffers nothing, so the rest can be read in order at the end.
    const onread = { buffer, callback: this.#onRead };
    const options = { fd: this.#readEnd, writable: false, onread };
    this.#socket ??= new Socket(options as SocketConstructorOpts).unref();
    this.#socket.resume();
  }

  /** Reads what is left, without waiting. */
  drain(): void {
    this.#socket?.pause();
    this.#closeWriteEnd();
    this.isHeld = !this.#readToEnd();
  }

  close(): void {
    this.#closeWriteEnd();
    if (this.#socket) this.#socket.destroy();
    else closeSync(this.#readEnd);
  }

  #closeWriteEnd(): void {
    if (this.#writeEnd !== undefined) closeSync(this.#writeEnd);
    this.#writeEnd = undefined;
  }

  #readToEnd(): boolean {
    try {
      for (let reads = 0; reads < LAST_READS; reads++) {
        const length = readSync(this.#readEnd, buffer);
        if (length === 0) return true;
        this.#onRead(length);
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    }
    return false;
  }
}

/** Collects one output stream, for one run after another. */
export class Capture {
  readonly #named: NamedPipe | undefined;
  #plain: Readable | undefined;
  #chunks: Buffer[] = [];
  #room = 0;
  #mayFillPipe = false;
  #listenTimer: NodeJS.Timeout | undefined;
  #onLimit = (): void => {};

  /** If `path` is given, the named pipe is moved there, so that a server can open it by name. */
  constructor(path?: string) {
    const taken = takeSparePipe();
    if (taken && path) renameSync(taken, path);
    this.#named = taken ? new NamedPipe(path ?? taken, this.#collect) : undefined;
  }

  get isNamed(): boolean {
    return this.#named !== undefined;
  }

  /** Returns the value for this stream in a child's `stdio`. */
  openForChild(): number | "pipe" {
    return this.#named?.openWriteEnd() ?? "pipe";
  }

  /** A pipe that is still held must not be used again, or its holder could write into another case. */
  get isHeld(): boolean {
    return this.#named?.isHeld ?? false;
  }

  /** Starts collecting. `plain` is the child's own pipe, for a system that has no named pipes. */
  begin(limit: number, onLimit: () => void, plain?: Readable | null): void {
    this.#room = limit;
    this.#onLimit = onLimit;
    this.#plain = plain?.on("data", this.#collect);
    if (this.#mayFillPipe) this.#named?.listen();
    else this.#listenTimer = setTimeout(() => this.#named?.listen(), SHORT_RUN.ms);
  }

  /** Returns the collected bytes, and forgets them. Call this once the program has exited. */
  async end(): Promise<Buffer> {
    clearTimeout(this.#listenTimer);
    this.#named?.drain();
    const plain = this.#plain;
    if (plain)
      await finished(plain, { signal: AbortSignal.timeout(GRACE_MS) }).catch(() => plain.destroy());
    this.#room = 0;
    const bytes = Buffer.concat(this.#chunks.splice(0));
    this.#mayFillPipe ||= bytes.length >= SHORT_RUN.bytes;
    return bytes;
  }

  /**
   * With `mayReuse`, the named pipe goes back among the spare ones. No program must know its name.
   */
  close(mayReuse = false): void {
    clearTimeout(this.#listenTimer);
    this.#named?.close();
    if (this.#named && mayReuse && !this.isHeld) spare.push(this.#named.path);
  }

  readonly #collect = (chunk: Buffer): void => {
    if (this.#room <= 0) return;
    this.#chunks.push(Buffer.from(chunk));
    this.#room -= chunk.length;
    if (this.#room <= 0) this.#onLimit();
  };
}

export interface Outputs {
  readonly stdout: Capture;
  readonly stderr: Capture;
}
