// Node's own pipes are sockets, on which a program cannot open /dev/stdout, and a plain file loses
// what it held when a shell opens it with `>`. So output goes through a named pipe, where it can.

import { closeSync, constants, openSync, readSync } from "node:fs";
import { Socket, type SocketConstructorOpts } from "node:net";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { scratchPath } from "./scratch.ts";
import { runAtOnce } from "./start.ts";

/** How long a plain pipe is read after its program exits, if a grandchild keeps it open. */
const GRACE_MS = 250;
/** Linux lets a pipe grow to 1 MiB. Any more reads than these are from a writer still alive. */
const LAST_READS = 17;
const buffer = Buffer.allocUnsafe(1 << 16);

/** Making named pipes costs a process, so several are made at once. */
const unopened: string[] = [];
const idle: NamedPipe[] = [];
/** Enough for two jobs at first. On macOS, a write of more than 8 KiB to one can wait for ever. */
let batch = process.platform === "linux" ? 4 : 0;

function takeNamedPipe(): NamedPipe | undefined {
  if (idle.length + unopened.length === 0 && batch > 0) {
    const paths = Array.from({ length: batch }, () => scratchPath("fifo"));
    batch = runAtOnce("mkfifo", paths) ? Math.min(2 * batch, 32) : 0;
    if (batch > 0) unopened.push(...paths);
  }
  return idle.pop() ?? unopened.splice(-1).map((path) => new NamedPipe(path))[0];
}

/** It stays open from run to run, and so does our own end for writing, or reading would stop. */
class NamedPipe {
  writeEnd: number;
  onData?: (chunk: Buffer) => void;
  readonly #path: string;
  readonly #readEnd: number;
  readonly #socket: Socket;

  constructor(path: string) {
    this.#path = path;
    this.#readEnd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    this.writeEnd = openSync(path, constants.O_WRONLY);
    // With `onread` the socket buffers nothing, so the rest can be read in order at the end.
    const onread = { buffer, callback: this.#onRead };
    const options = { fd: this.#readEnd, writable: false, onread };
    this.#socket = new Socket(options as SocketConstructorOpts).unref();
  }

  readonly #onRead = (length: number): void => this.onData?.(buffer.subarray(0, length));

  /** A pipe that is still held is never used again, or its holder could write into another case. */
  giveBack(): void {
    closeSync(this.writeEnd);
    const isFree = drain(this.#readEnd, this.#onRead);
    this.onData = undefined;
    if (!isFree) return void this.#socket.destroy();
    this.writeEnd = openSync(this.#path, constants.O_WRONLY);
    idle.push(this);
  }
}

/** Collects one output stream of a child, up to a limit. */
export class Capture {
  readonly #named = takeNamedPipe();
  /** What to give the child as this stream. */
  readonly stdio = this.#named?.writeEnd ?? "pipe";
  readonly #chunks: Buffer[] = [];
  readonly #collect: (chunk: Buffer) => void;
  #pipe: Readable | undefined;

  constructor(limit: number, onLimit: () => void) {
    let size = 0;
    this.#collect = (chunk) => {
      if (size >= limit) return;
      this.#chunks.push(Buffer.from(chunk));
      size += chunk.length;
      if (size >= limit) onLimit();
    };
    if (this.#named) this.#named.onData = this.#collect;
  }

  /** Takes the child's own pipe, which exists only where there is no named one. */
  listen(pipe: Readable | null | undefined): void {
    this.#pipe = pipe?.on("data", this.#collect);
  }

  /** Call once the child has exited. Hands the bytes over, and forgets them. */
  async close(): Promise<Buffer> {
    this.#named?.giveBack();
    const pipe = this.#pipe;
    if (pipe)
      await finished(pipe, { signal: AbortSignal.timeout(GRACE_MS) }).catch(() => pipe.destroy());
    return Buffer.concat(this.#chunks.splice(0));
  }
}

/** Reads what is left, without waiting. False if some process still holds the pipe. */
function drain(fd: number, onRead: (length: number) => void): boolean {
  try {
    for (let reads = 0; reads < LAST_READS; reads++) {
      const length = readSync(fd, buffer);
      if (length === 0) return true;
      onRead(length);
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
  }
  return false;
}
