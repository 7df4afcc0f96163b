import { couldBecomeMark, detectEncoding, type Encoding } from "../encodings.ts";
import { InputError } from "../input-error.ts";

const LONGEST_LINE = 65_536;
const NO_BYTES: Buffer = Buffer.alloc(0);

/** Turns bytes into lines of text, however the bytes are cut into chunks. */
export class LineReader {
  /** The number of the line last given out. After the last line, one more. */
  lineNumber = 0;
  #encoding: Encoding | undefined;
  #spareBytes = NO_BYTES;
  #unfinishedLine = "";
  #afterCarriageReturn = false;

  /** The lines that this chunk completes. No chunk means the end of the input. */
  *read(chunk?: Buffer): Generator<string> {
    let bytes: Buffer = Buffer.concat([this.#spareBytes, chunk ?? NO_BYTES]);
    this.#spareBytes = bytes;
    if (!this.#encoding) {
      if (chunk && couldBecomeMark(bytes)) return;
      [this.#encoding, bytes] = detectEncoding(bytes);
    }
    const encoding = this.#encoding;
    const whole = bytes.length - (bytes.length % encoding.bytesPerUnit);
    this.#spareBytes = bytes.subarray(whole);

    for (const units of this.#split(encoding.toUnits(bytes.subarray(0, whole)))) {
      yield this.#decode(units, encoding);
    }
    if (!chunk) yield* this.#finish(encoding);
    else if (isTooLong(this.#unfinishedLine, encoding))
      this.#decode(this.#unfinishedLine, encoding);
  }

  /** A CR ends its line at once, so that nobody waits; an LF right after it is then skipped. */
  #split(units: string): string[] {
    if (units === "") return [];
    const skipped = this.#afterCarriageReturn && units.startsWith("\n") ? 1 : 0;
    this.#afterCarriageReturn = units.endsWith("\r");
    const lines = units.slice(skipped).split(/\r\n?|\n/);
    lines[0] = this.#unfinishedLine + lines[0];
    this.#unfinishedLine = lines.pop() ?? "";
    return lines;
  }

  *#finish(encoding: Encoding): Generator<string> {
    const cutShort = this.#spareBytes.length > 0;
    if (this.#unfinishedLine && !cutShort) yield this.#decode(this.#unfinishedLine, encoding);
    this.lineNumber++;
    if (cutShort) throw new InputError("UTF-16 text", "half a character", "the file is cut short");
  }

  #decode(units: string, encoding: Encoding): string {
    this.lineNumber++;
    if (isTooLong(units, encoding)) {
      throw new InputError("a line of at most 65,536 bytes", "a longer line");
    }
    if (units.includes("\0")) {
      const reason = "this is binary data, or UTF-16 without a byte order mark; save it as UTF-8";
      throw new InputError("text", "a NUL byte", reason);
    }
    return encoding.toText(units);
  }
}

function isTooLong(units: string, encoding: Encoding): boolean {
  return units.length * encoding.bytesPerUnit > LONGEST_LINE;
}
