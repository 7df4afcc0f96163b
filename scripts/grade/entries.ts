// Lists the entries of a folder or a zip. Listing reads no content, and writes no file.

import { isUtf8 } from "node:buffer";
import { constants, createReadStream, lstatSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import * as yauzl from "yauzl";
import { readStats } from "../base/paths.ts";
import { isRefusal, listReasons, Refusal } from "../base/refusal.ts";
import { MIB } from "../base/run.ts";
import { decode, decodeKeepingBytes } from "../base/text.ts";
import type { Text } from "../messages/message.ts";

export interface Entry {
  /** The path has `/` between its parts, on every system. */
  readonly path: string;
  readonly isFolder: boolean;
  /** The unpacked size in bytes. */
  readonly size: number;
  readonly mode?: number;
  /** Whether the entry's name was not UTF-8, so that `path` may have the wrong letters. */
  readonly isGarbled?: boolean;
  /** Why the entry cannot be copied. The reason names no other student's entry. */
  readonly problem?: readonly Text[];
  read(): AsyncIterable<Buffer>;
}

/** The limits of one submission: its files and folders, their size, and zips inside each other. */
export const SUBMISSION_LIMITS = { entries: 20_000, mib: 512, zips: 3 };
export const PACKAGE = /(^|\/)node_modules(\/|$)/;
/** The files that git, macOS and Windows add. Nobody means to hand them in. */
const SYSTEM_FILE = /(^|\/)(\.git|__MACOSX|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)(\/|$)/;
/**
 * The folders that Python makes beside a `pyvenv.cfg`. Some students keep their own files beside
 * them.
 */
const ENVIRONMENT = /(?<=^|\/)(bin|Scripts|lib|lib64|include|share|etc)(\/|$)/gi;
/** A longer list would not fit in memory. */
const MOST_ZIP_ENTRIES = 1_000_000;
/** The flag that says that a name is UTF-8. */
const UTF_8 = 0x800;
/** The field that gives a name in UTF-8 beside one in another encoding. */
const UNICODE_PATH = 0x7075;
const METHODS: Record<number, string> = { 9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "zstd" };

/** Returns the text of a small file, or "" if the file is large or cannot be read. */
export async function readEntry({ problem, size, read }: Entry): Promise<string> {
  return problem || size > MIB ? "" : buffer(read()).then(decode, () => "");
}

/** Lists the folder. Unlike `walk`, this function lists hidden files too, and follows no link. */
export function listFolder(root: string): Entry[] {
  // Paths are bytes, since a name need not be UTF-8.
  const list = (folder: Buffer, prefix: string): Entry[] =>
    readdirSync(folder, "buffer")
      .sort(Buffer.compare)
      .flatMap((name) => {
        const path = prefix + decodeKeepingBytes(name);
        const file = Buffer.concat([folder, Buffer.from("/"), name]);
        if (SYSTEM_FILE.test(path)) return [];
        const isFolder = readStats(file)?.isDirectory() === true;
        const read: Entry["read"] = () => readChunks(file);
        const entry = { path, isFolder, size: 0, isGarbled: !isUtf8(name), read };
        try {
          const stats = lstatSync(file);
          if (stats.isFile()) return { ...entry, size: stats.size, mode: stats.mode };
          if (stats.isDirectory()) return [entry, ...list(file, `${path}/`)];
          return { ...entry, problem: [{ kind: "is-a-link", name: path }] };
        } catch (error) {
          return { ...entry, problem: listReasons(error) };
        }
      });
  return dropEnvironments(list(Buffer.from(root), ""));
}

/**
 * Opens a zip, whose entries can be read until `close` is called. A refusal calls the zip `name`.
 */
export async function openZip(
  source: string | Entry,
  name: string,
): Promise<{ entries: Entry[]; close(): void }> {
  function refuse(error: unknown): never {
    if (isRefusal(error)) throw error;
    const reason = error instanceof Error ? error.message : String(error);
    throw new Refusal({ kind: "zip-is-broken", name, reason });
  }

  /** yauzl checks an entry's stated size, but leaves the checksum to us. */
  async function* read(zipped: yauzl.Entry): AsyncGenerator<Buffer> {
    if (zipped.isEncrypted()) throw new Refusal({ kind: "zip-has-password", name });
    const method = METHODS[zipped.compressionMethod] ?? String(zipped.compressionMethod);
    if (!zipped.canDecodeFileData()) throw new Refusal({ kind: "zip-method", name, method });
    try {
      let checksum = 0;
      for await (const chunk of await zip.openReadStreamPromise(zipped)) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
      if (checksum !== zipped.crc32) throw new Error("CRC-32 mismatch");
    } catch (error) {
      refuse(error);
    }
  }

  // If yauzl decoded the names, it would give up on the whole zip for one path that leaves it.
  const options = { autoClose: false, decodeStrings: false };
  const zip = await (typeof source === "string"
    ? yauzl.openPromise(source, options)
    : yauzl.fromBufferPromise(await buffer(source.read()), options)
  ).catch(refuse);
  const entries: Entry[] = [];
  try {
    if (zip.entryCount > MOST_ZIP_ENTRIES)
      throw new Refusal({ kind: "too-many-entries", count: MOST_ZIP_ENTRIES });
    for await (const one of zip.eachEntry())
      entries.push({ ...describeZipEntry(one), read: () => read(one) });
  } catch (error) {
    zip.close();
    refuse(error);
  }
  const own = entries.filter(({ path }) => !/^(\/*|\.)$/.test(path) && !SYSTEM_FILE.test(path));
  return { entries: dropEnvironments(own), close: () => zip.close() };
}

function describeZipEntry(zipped: yauzl.Entry): Omit<Entry, "read"> {
  const { fileNameRaw, extraFields, uncompressedSize: size } = zipped;
  // macOS writes UTF-8 without the flag.
  const flags = isUtf8(fileNameRaw) ? UTF_8 : 0;
  const name = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
  const isGarbled = !flags && !extraFields.some(({ id }) => id === UNICODE_PATH);
  const mode = zipped.externalFileAttributes >>> 16;
  const entry = { path: name, isFolder: name.endsWith("/"), size, mode, isGarbled };
  if (yauzl.validateFileName(name) !== null || name.includes("\0"))
    return { ...entry, problem: [{ kind: "path-not-allowed", name }] };
  const path = posix.join(name, ".");
  const isLink = (mode & constants.S_IFMT) === constants.S_IFLNK;
  return { ...entry, path, problem: isLink ? [{ kind: "is-a-link", name }] : undefined };
}

/** A Python environment works only on the computer that made it. */
function dropEnvironments(entries: readonly Entry[]): Entry[] {
  const homes = new Set(entries.map(({ path }) => /^(.*\/|)pyvenv\.cfg$/.exec(path)?.[1]));
  return entries.filter(({ path }) =>
    [...path.matchAll(ENVIRONMENT)].every(({ index }) => !homes.has(path.slice(0, index))),
  );
}

/**
 * Opens the file only when its first chunk is asked for. A stream that fails to open before anybody
 * listens to it would end the whole process.
 */
async function* readChunks(file: string | Buffer): AsyncGenerator<Buffer> {
  yield* createReadStream(file);
}
