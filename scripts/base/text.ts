// The runner reads bytes as text, and spells hidden characters, as the exercises do.

export { isPlainFile } from "../../exercises/shared/streams.ts";
export {
  characterSize,
  decode,
  decodeKeepingBytes,
  formatCode,
  markedEncoding,
  orList,
  quote,
  visible,
} from "../../exercises/shared/text.ts";

/** A copy of plain data, with each string in it changed. */
export function mapStrings<Data>(data: Data, change: (text: string) => string): Data {
  return JSON.parse(JSON.stringify(data), (_, one) =>
    typeof one === "string" ? change(one) : one,
  );
}
