// The runner decodes bytes and shows hidden characters in the same way as the exercises.

export { isPlainFile } from "../../exercises/shared/streams.ts";
export {
  characterSize,
  decode,
  decodeKeepingBytes,
  findMarkedEncoding,
  formatCode,
  orList,
  quote,
  visible,
} from "../../exercises/shared/text.ts";

/** Returns a copy of plain data, with `change` applied to each string. */
export function mapStrings<Data>(data: Data, change: (text: string) => string): Data {
  return JSON.parse(JSON.stringify(data), (_, value) =>
    typeof value === "string" ? change(value) : value,
  );
}
