import { spawnSync } from "node:child_process";
import { closeSync, constants, openSync, readSync } from "node:fs";
import { Socket, type SocketConstructorOpts } from "node:net";
import { findProgram } from "./find-program.ts";
import { scratchPath } from "./scratch.ts";

/** On macOS, a single write of more than 8 KiB to a named pipe can wait for ever. */
const MKFIFO = process.platform === "linux" ? findProgram("mkfifo") : undefined;
/** Making one costs a process, so they are used again. */
const idle: string[] = [];
/** Enough for two jobs at first. A file costs time to make and remove, even if it is never used. */
let batch = 4;
const readBuffer = Buffer.allocUnsafe(1 << 16);
/** Linux lets a pipe grow to 1 MiB. Any more than that is from a writer still alive. */
const LAST_READS = 17;

/**
 * A named pipe for a child's output. Node's own pipes are sockets, on which a program cannot open
 * /dev/stdout, and a plain file loses what it held when a shell opens it with `>`.
 */
export class Fifo {
  readonly writeEnd: number;
  readonly #readEnd: number;
  readonly #path: string;
  readonly #socket: Socket;
  readonly #deliver: (size: number) => void;

  /** Nothing, where the system has no named pipes. */
  static open(onData: (chunk: Buffer) => void): Fifo | undefined {
    if (MKFIFO && idle.length === 0) {
      const paths = Array.from({ length: batch }, () => scratchPath("fifo"));
      batch = Math.min(2 * batch, 32);
      if (spawnSync(MKFIFO, paths).status === 0) idle.push(...paths);
    }
    const path = idle.pop();
    return path ? new Fifo(path, onData) : undefined;
  }

  private constructor(path: string, onData: (chunk: Buffer) => void) {
    this.#path = path;
    this.#readEnd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    this.writeEnd = openSync(path, constants.O_WRONLY);
    this.#deliver = (size) => onData(Buffer.from(readBuffer.subarray(0, size)));
    // With `onread` the socket buffers nothing, so `close` can read the rest in order.
    const onread = { buffer: readBuffer, callback: this.#deliver };
    this.#socket = new Socket({
      fd: this.#readEnd,
      writable: false,
      onread,
    } as SocketConstructorOpts);
  }

  /** Delivers what is left, without waiting. */
  close(): void {
    closeSync(this.writeEnd);
    const released = this.#drain();
    this.#socket.destroy();
    // A pipe that is still held is never used again, or its holder could write into another case.
    if (released) idle.push(this.#path);
  }

  /** False if some process still holds the pipe. */
  #drain(): boolean {
    try {
      for (let reads = 0; reads < LAST_READS; reads++) {
        const size = readSync(this.#readEnd, readBuffer);
        if (size === 0) return true;
        this.#deliver(size);
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    }
    return false;
  }
}
