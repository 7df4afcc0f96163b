import { type Field, oneOf } from "./fields.ts";
import type { Line } from "./line.ts";

/** What follows a command's keyword, and the data that it stands for. */
export interface Command<Result> {
  readonly argumentNames: readonly string[];
  read(line: Line): Result;
}

export interface Commands<Result> extends Field<Result> {
  /** Each command with its arguments, such as `defend <damage>`. */
  readonly usages: readonly string[];
}

/** Reads these fields in order, and hands their values to `build`. */
export function command<Values extends unknown[], Result>(
  fields: { [Index in keyof Values]: Field<Values[Index]> },
  build: (...values: Values) => Result,
): Command<Result> {
  return {
    argumentNames: fields.map((field) => field.name),
    read: (line) => build(...(fields.map((field) => field.read(line)) as Values)),
  };
}

/** A line that starts with one of the table's keywords. */
export function commands<Result>(
  name: string,
  table: Record<string, Command<Result>>,
  shortForms?: Record<string, string>,
): Commands<Result> {
  const keyword = oneOf(name, table, shortForms);
  const usages = Object.entries(table).map(([word, { argumentNames }]) =>
    [word, ...argumentNames.map((name) => `<${name}>`)].join(" "),
  );
  return { ...keyword, usages, read: (line) => keyword.read(line).read(line) };
}
