import {
  chmodSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { detectEncoding } from "../../exercises/shared/encodings.ts";
import { Refusal } from "../base/refusal.ts";

const BYTE_ORDER_MARK = Buffer.from("\ufeff");

/** The file's text in UTF-8, however an editor saved it. Unmarked bytes are left as they are. */
export function readGolden(file: string): Buffer {
  const [encoding, bytes] = detectEncoding(readFileSync(file));
  if (encoding.bytesPerUnit === 1) return bytes;
  if (bytes.length % 2 !== 0) throw new Refusal(`${file} starts as UTF-16, but is cut short`);
  return Buffer.from(encoding.toUnits(bytes));
}

/** Writes what `readGolden` will read back, such that the file is never seen half written. */
export function writeGolden(file: string, bytes: Buffer): void {
  // Output that itself starts like a mark gets one in front, for the reader to take off.
  const looksMarked = detectEncoding(bytes)[1].length < bytes.length;
  const exists = existsSync(file);
  const target = exists ? realpathSync(file) : file;
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
  try {
    writeFileSync(draft, looksMarked ? Buffer.concat([BYTE_ORDER_MARK, bytes]) : bytes);
    if (exists) chmodSync(draft, statSync(target).mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
