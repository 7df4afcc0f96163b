// Where lines come from, and where they go.

import { fstatSync, writeFileSync } from "node:fs";
import type { Interface } from "node:readline";
import { TextDecoder } from "node:util";
import { InputError } from "./fields.ts";
import { decodeKeepingBytes, findMarkedEncoding, quote } from "./text.ts";

export interface Input {
  readonly atTerminal: boolean;
  /** The number of the line last read. At the end of the input, it is one more. */
  readonly lineNumber: number;
  /** Returns the next line, or `undefined` at the end of the input. */
  readLine(prompt: string): Promise<string | undefined>;
  close(): void;
}

export interface Printer {
  /** Writes a line to standard output. */
  print(line: string): void;
  /** Writes a line to standard error. */
  tell(line: string): void;
}

type Chunks = Iterator<Buffer, undefined> | AsyncIterator<Buffer, undefined>;

const LINE_END = /\r\n?|\n/;
const LONGEST_LINE = 65_536;

/** A file or a pipe, as lines of text. */
export class FileInput implements Input {
  readonly atTerminal = false;
  lineNumber = 0;

  readonly #chunks: Chunks;
  readonly #output: Output | undefined;
  readonly #decoder = new ChunkDecoder();
  /** The whole lines that have arrived and were not read yet, with the next one last. */
  #waiting: string[] = [];
  /** The text after the last line end. */
  #unfinished = "";
  #endedWithCr = false;
  #linesRead = 0;

  constructor(chunks: Chunks, output?: Output) {
    this.#chunks = chunks;
    this.#output = output;
  }

  async readLine(): Promise<string | undefined> {
    if (this.#output?.isFull) await this.#output.flush();
    this.lineNumber = this.#linesRead + 1;
    while (this.#waiting.length === 0 && !this.#decoder.hasEnded) {
      // An endless line must be refused before it ends.
      this.#requireShort(this.#unfinished);
      // Answer all that has arrived before waiting for more, so that a peer can take turns.
      await this.#output?.flush();
      const { value: chunk } = await this.#chunks.next();
      this.#split(this.#decoder.decode(chunk));
    }
    const line = this.#waiting.pop();
    if (line === undefined) return undefined;
    this.#linesRead++;
    this.#requireText(line);
    this.#requireShort(line);
    return line;
  }

  close(): void {
    this.#chunks.return?.();
  }

  /** A CR ends its line at once, so that nobody waits. An LF right after it is then skipped. */
  #split(text: string): void {
    const rest = this.#endedWithCr && text.startsWith("\n") ? text.slice(1) : text;
    if (text !== "") this.#endedWithCr = text.endsWith("\r");
    const lines = (this.#unfinished + rest).split(LINE_END);
    this.#unfinished = lines.pop() ?? "";
    // The last line of the input needs no line end.
    if (this.#decoder.hasEnded && this.#unfinished !== "") lines.push(this.#unfinished);
    this.#waiting = lines.reverse();
  }

  #requireShort(line: string): void {
    if (this.#decoder.countBytes(line) > LONGEST_LINE)
      throw new InputError("a line of at most 65,536 bytes", "a longer line");
  }

  #requireText(line: string): void {
    if (line.includes("\0")) {
      const reason = "this is binary data, or UTF-16 without a byte order mark; save it as UTF-8";
      throw new InputError("text", "a NUL byte", reason);
    }
    if (!BAD_BYTES.test(line)) return;
    const name = this.#decoder.isUtf16 ? "UTF-16" : "UTF-8";
    const advice = this.#decoder.isUtf16 ? "" : " (Windows-1252?); save the file as UTF-8";
    throw new InputError(`${name} text`, quote(line), `these bytes are not valid ${name}${advice}`);
  }
}

/** No valid text has a lone surrogate, so `ChunkDecoder` uses those to stand for bad bytes. */
const BAD_BYTES = /\p{Surrogate}/u;
const NO_BYTES: Buffer = Buffer.alloc(0);

/** Turns chunks of bytes into text. The byte order mark at the start chooses the encoding. */
class ChunkDecoder {
  /** The text ends with the input, or with the chunk that has the first bad byte. */
  hasEnded = false;
  #decoder: TextDecoder | undefined;
  /** The bytes that have not become text yet, such as half of a character. */
  #undecoded = NO_BYTES;

  get isUtf16(): boolean {
    return this.#decoder?.encoding.startsWith("utf-16") ?? false;
  }

  countBytes(text: string): number {
    return this.isUtf16 ? 2 * text.length : Buffer.byteLength(text);
  }

  /**
   * Returns the text that this chunk completes.
   * An undefined chunk means that the input has ended.
   */
  decode(chunk: Buffer | undefined): string {
    this.hasEnded = chunk === undefined;
    this.#undecoded = Buffer.concat([this.#undecoded, chunk ?? NO_BYTES]);
    if (this.#decoder) return this.#decodeWith(this.#decoder, chunk);

    // A mark is at most three bytes long, and starts with 0xEF, 0xFE or 0xFF.
    const mayBeMark = this.#undecoded.length < 3 && (this.#undecoded[0] ?? 0xff) >= 0xef;
    if (mayBeMark && !this.hasEnded) return "";
    const encoding = findMarkedEncoding(this.#undecoded);
    this.#decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
    if (encoding) this.#undecoded = this.#undecoded.subarray(this.countBytes("\ufeff"));
    return this.#decodeWith(this.#decoder, this.#undecoded);
  }

  #decodeWith(decoder: TextDecoder, newBytes: Buffer | undefined): string {
    try {
      const text = decoder.decode(newBytes, { stream: !this.hasEnded });
      this.#undecoded = this.#undecoded.subarray(this.countBytes(text));
      return text;
    } catch {
      return this.#decodeBadChunk(this.#undecoded);
    }
  }

  /** The lines before a bad byte must still be answered, and the error must show its own line. */
  #decodeBadChunk(bytes: Buffer): string {
    if (this.isUtf16 && this.hasEnded && bytes.length % 2 !== 0)
      throw new InputError("UTF-16 text", "half a character", "the file is cut short");
    this.hasEnded = true;
    if (!this.isUtf16) return decodeKeepingBytes(bytes);
    const pairs = bytes.subarray(0, bytes.length - (bytes.length % 2));
    return (this.#decoder?.encoding === "utf-16be" ? pairs.swap16() : pairs).toString("utf16le");
  }
}

const INTERRUPTED = 130;

/** Prompts for each line, with editing and history. Ctrl-D and Ctrl-C both end the input. */
export class Keyboard implements Input {
  readonly atTerminal = true;
  lineNumber = 0;

  readonly #output: Output;
  #editor: Interface | undefined;
  #lines: AsyncIterator<string> | undefined;
  #linesTyped = 0;
  #isClosed = false;

  constructor(output: Output) {
    this.#output = output;
  }

  async readLine(prompt: string): Promise<string | undefined> {
    await this.#output.flush();
    this.#editor ??= await this.#open();
    this.#lines ??= this.#editor[Symbol.asyncIterator]();
    this.#editor.setPrompt(prompt);
    // Lines that were pasted together are already on the screen, and need no prompts.
    if (!this.#isClosed && this.#linesTyped === this.lineNumber) this.#editor.prompt(true);
    const { done, value } = await this.#lines.next();
    this.lineNumber++;
    if (done) this.#output.tell("");
    return done ? undefined : value;
  }

  close(): void {
    this.#editor?.close();
  }

  async #open(): Promise<Interface> {
    const { createInterface } = await import("node:readline");
    const editor = createInterface({ input: process.stdin, output: process.stderr });
    const interrupt = (): void => {
      process.exitCode = INTERRUPTED;
      editor.close();
    };
    // Ctrl-C is a key to readline, but a signal when standard error is redirected.
    editor.on("SIGINT", interrupt);
    process.once("SIGINT", interrupt);
    editor.on("line", () => this.#linesTyped++);
    editor.on("close", () => {
      this.#isClosed = true;
    });
    return editor;
  }
}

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
  // The callback gets the error. Without a listener, the error would also end the process.
  if (!stream.listeners("error").includes(ignore)) stream.on("error", ignore);
  const error = await new Promise((resolve) => stream.write(text, resolve));
  if (error) throw error;
}

function ignore(): void {}

/**
 * A plain file must be written to directly. When a disk has room for only part of a write, Node's
 * own stream drops the rest, and says nothing.
 */
export function isPlainFile(fd: number): boolean {
  try {
    return fstatSync(fd).isFile();
  } catch {
    return false; // Not every kind of handle on Windows can be described.
  }
}
