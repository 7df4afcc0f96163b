// Bytes as text, and text that is safe to show in a message.

import { isUtf8 } from "node:buffer";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

const decoders: Partial<Record<Encoding, InstanceType<typeof TextDecoder>>> = {};

/** Returns the encoding that the byte order mark names, or undefined if the bytes have no mark. */
export function findMarkedEncoding([first, second, third]: Uint8Array): Encoding | undefined {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return first === 0xef && second === 0xbb && third === 0xbf ? "utf-8" : undefined;
}

/** Returns the text without its byte order mark. Bytes that are not valid become U+FFFD. */
export function decode(bytes: Uint8Array, encoding = findMarkedEncoding(bytes) ?? "utf-8"): string {
  decoders[encoding] ??= new TextDecoder(encoding);
  return decoders[encoding].decode(bytes);
}

export function orList(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : words.join("");
}

/** Characters that draw nothing, pass for a plain space, or give orders to a terminal. */
const HIDDEN = /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\ufffe\uffff]/gu;

const NAMES: Record<string, string> = {
  "\0": "NUL",
  "\x07": "BEL",
  "\t": "tab",
  "\n": "LF",
  "\r": "CR",
  "\x1b": "ESC",
  "\xa0": "no-break space",
  "\ufeff": "byte order mark",
};

/** An invalid byte plus this number is a lone surrogate, which no valid text holds. */
const BAD_BYTE_BASE = 0xdc00;
const LONGEST_QUOTE = 40;

/** Spells out every hidden character, so that the text is one line and safe to show. */
export function visible(text: string): string {
  return text.replace(HIDDEN, (character) => `<${NAMES[character] ?? formatCode(character)}>`);
}

/** Returns the text as a message shows it: shortened, visible and in quotes. */
export function quote(text: string): string {
  const characters = [...text];
  const cut = characters.length > LONGEST_QUOTE ? "…" : "";
  return `"${visible(characters.slice(0, LONGEST_QUOTE).join(""))}${cut}"`;
}

/** Returns a code such as `U+00E9` for a character, or `0xE9` for an invalid byte. */
export function formatCode(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const isByte = code >= BAD_BYTE_BASE + 0x80 && code <= BAD_BYTE_BASE + 0xff;
  const hex = code.toString(16).toUpperCase().padStart(4, "0");
  return isByte ? `0x${hex.slice(2)}` : `U+${hex}`;
}

/** Decodes UTF-8 for a message. Each invalid byte is kept, so that `visible` can name it. */
export function decodeKeepingBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  let text = "";
  for (let at = 0; at < bytes.length; ) {
    const size = characterSize(bytes, at);
    text += size
      ? bytes.toString("utf8", at, at + size)
      : String.fromCharCode(BAD_BYTE_BASE + bytes.readUInt8(at));
    at += size || 1;
  }
  return text;
}

/** Counts the bytes of the character that starts at this offset. Returns 0 if none starts there. */
export function characterSize(bytes: Buffer, at: number): number {
  if (at < 0) return 0;
  return [1, 2, 3, 4].find((size) => isUtf8(bytes.subarray(at, at + size))) ?? 0;
}
