import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { Fifo } from "./fifo.ts";

/** How long a plain pipe is read after its program exits, if a grandchild keeps it open. */
const GRACE_MS = 250;

/** Collects one output stream of a child, up to a limit. */
export class Capture {
  readonly #chunks: Buffer[] = [];
  readonly #fifo: Fifo | undefined;
  readonly #collect: (chunk: Buffer) => void;
  #pipe: Readable | undefined;

  constructor(limit: number, onLimit: () => void) {
    let size = 0;
    this.#collect = (chunk) => {
      if (size >= limit) return;
      this.#chunks.push(chunk);
      size += chunk.length;
      if (size >= limit) onLimit();
    };
    this.#fifo = Fifo.open(this.#collect);
  }

  /** What to give the child as this stream. */
  get stdio(): number | "pipe" {
    return this.#fifo?.writeEnd ?? "pipe";
  }

  /** Takes the child's own pipe, which exists only where there is no named one. */
  listen(pipe: Readable | null | undefined): void {
    this.#pipe = pipe?.on("data", this.#collect);
  }

  /** Call once the child has exited. */
  async close(): Promise<void> {
    this.#fifo?.close();
    const pipe = this.#pipe;
    if (!pipe) return;
    await finished(pipe, { signal: AbortSignal.timeout(GRACE_MS) }).catch(() => pipe.destroy());
  }

  /** Hands the bytes over and forgets them. */
  take(): Buffer {
    return Buffer.concat(this.#chunks.splice(0));
  }
}
