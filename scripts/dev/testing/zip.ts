import { crc32, deflateRawSync } from "node:zlib";

/** A file's content, or an entry as no tidy tool would write it. */
export type Zipped =
  | string
  | Buffer
  | {
      content: string;
      mode?: number;
      size?: number;
      flags?: number;
      checksum?: number;
      method?: number;
      name?: Buffer;
    };

/** A name that ends in `/` is a folder. Names are UTF-8, with no flag to say so, as on macOS. */
export function makeZip(files: Record<string, Zipped>): Buffer {
  const [bodies, index]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const [path, file] of Object.entries(files)) {
    const odd = typeof file === "object" && "content" in file ? file : undefined;
    const [name, content] = [
      odd?.name ?? Buffer.from(path),
      Buffer.from(odd?.content ?? (file as Buffer)),
    ];
    const data = deflateRawSync(content);
    const sizes = [odd?.checksum ?? crc32(content), data.length, odd?.size ?? content.length];
    const facts = [
      short(20, odd?.flags ?? 0, odd?.method ?? 8, 0, 0),
      long(...sizes),
      short(name.length, 0),
    ];
    const body = Buffer.concat([long(0x04034b50), ...facts, name, data]);
    const place = long((odd?.mode ?? 0) * 2 ** 16, offset);
    index.push(
      Buffer.concat([long(0x02014b50), short(0x314), ...facts, short(0, 0, 0), place, name]),
    );
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(index);
  const end = [short(0, 0, index.length, index.length), long(listing.length, offset), short(0)];
  return Buffer.concat([...bodies, listing, long(0x06054b50), ...end]);
}

function short(...values: number[]): Buffer {
  return Buffer.from(Uint16Array.from(values).buffer);
}

function long(...values: number[]): Buffer {
  return Buffer.from(Uint32Array.from(values).buffer);
}
