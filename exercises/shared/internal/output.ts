import { writeFileSync } from "node:fs";
import type { Printer } from "../io.ts";
import { isPlainFile } from "../plain-file.ts";

const BATCH_SIZE = 1 << 16;

type Stream = typeof process.stdout | typeof process.stderr;

interface Batch {
  readonly stream: Stream;
  text: string;
}

/** Gathers lines into a few large writes, keeping the order between the two streams. */
export class Output implements Printer {
  #batches: Batch[] = [];
  #size = 0;

  print(line: string): void {
    this.#add(process.stdout, line);
  }

  tell(line: string): void {
    this.#add(process.stderr, line);
  }

  get isFull(): boolean {
    return this.#size >= BATCH_SIZE;
  }

  /** Resolves once the reader has taken everything, which is what keeps memory flat. */
  async flush(): Promise<void> {
    const batches = this.#batches;
    this.#batches = [];
    this.#size = 0;
    for (const { stream, text } of batches) {
      try {
        await write(stream, text);
      } catch (error) {
        // The answer is still wanted when nobody reads the warnings.
        if (stream === process.stdout) throw error;
      }
    }
  }

  #add(stream: Stream, line: string): void {
    const last = this.#batches[this.#batches.length - 1];
    if (last?.stream === stream) last.text += `${line}\n`;
    else this.#batches.push({ stream, text: `${line}\n` });
    this.#size += line.length + 1;
  }
}

async function write(stream: Stream, text: string): Promise<void> {
  if (isPlainFile(stream.fd)) return writeFileSync(stream.fd, Buffer.from(text));
  // The callback gets the error. Without a listener of our own it would also end the process.
  if (!stream.listeners("error").includes(ignore)) stream.on("error", ignore);
  const error = await new Promise((resolve) => stream.write(text, resolve));
  if (error) throw error;
}

function ignore(): void {}
