import { crc32, deflateRawSync } from "node:zlib";

/** The optional fields let a test write an entry that no tidy tool would write. */
interface Entry {
  content: string | Buffer;
  mode?: number;
  size?: number;
  flags?: number;
  checksum?: number;
  method?: number;
  name?: Buffer;
}

export type Zipped = string | Buffer | Entry;

/** A name that ends in `/` is a folder. Names are UTF-8, with no flag to say so, as on macOS. */
export function makeZip(files: Record<string, Zipped>): Buffer {
  const bodies: Buffer[] = [];
  const index: Buffer[] = [];
  let offset = 0;
  for (const [path, file] of Object.entries(files)) {
    const entry: Entry =
      typeof file === "string" || Buffer.isBuffer(file) ? { content: file } : file;
    const name = entry.name ?? Buffer.from(path);
    const content = Buffer.from(entry.content);
    const data = deflateRawSync(content);
    const sizes = [entry.checksum ?? crc32(content), data.length, entry.size ?? content.length];
    const facts = [
      uint16(20, entry.flags ?? 0, entry.method ?? 8, 0, 0),
      uint32(...sizes),
      uint16(name.length, 0),
    ];
    const body = Buffer.concat([uint32(0x04034b50), ...facts, name, data]);
    const place = uint32((entry.mode ?? 0) * 2 ** 16, offset);
    index.push(
      Buffer.concat([uint32(0x02014b50), uint16(0x314), ...facts, uint16(0, 0, 0), place, name]),
    );
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(index);
  const end = [uint16(0, 0, index.length, index.length), uint32(listing.length, offset), uint16(0)];
  return Buffer.concat([...bodies, listing, uint32(0x06054b50), ...end]);
}

function uint16(...values: number[]): Buffer {
  return Buffer.from(Uint16Array.from(values).buffer);
}

function uint32(...values: number[]): Buffer {
  return Buffer.from(Uint32Array.from(values).buffer);
}
