import type { Printer } from "../io.ts";

const BATCH_SIZE = 1 << 16;

interface Batch {
  readonly stream: NodeJS.WriteStream;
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
      const error = await write(stream, text);
      // The answer is still wanted when nobody reads the warnings.
      if (error && stream === process.stdout) throw error;
    }
  }

  #add(stream: NodeJS.WriteStream, line: string): void {
    const last = this.#batches[this.#batches.length - 1];
    if (last?.stream === stream) last.text += `${line}\n`;
    else this.#batches.push({ stream, text: `${line}\n` });
    this.#size += line.length + 1;
  }
}

function write(stream: NodeJS.WriteStream, text: string): Promise<Error | null | undefined> {
  // The callback gets the error. Without a listener of our own it would also end the process.
  if (!stream.listeners("error").includes(ignore)) stream.on("error", ignore);
  return new Promise((resolve) => stream.write(text, resolve));
}

function ignore(): void {}
