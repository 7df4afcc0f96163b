import { type Field, oneOf } from "./fields.ts";
import type { Line } from "./line.ts";

/** What follows a command's keyword, and what the command does with it. */
export interface Command<Result> {
  readonly argumentNames: readonly string[];
  perform(line: Line): Result;
}

export interface Commands<Result> extends Field<Result> {
  /** Each command with its arguments, such as `defend <damage>`. */
  readonly usages: readonly string[];
}

/** The whole line is checked before `act` is called, so a bad line changes nothing. */
export function command<Values extends unknown[], Result>(
  fields: { [Index in keyof Values]: Field<Values[Index]> },
  act: (...values: Values) => Result,
): Command<Result> {
  return {
    argumentNames: fields.map((field) => field.name),
    perform(line) {
      const values = fields.map((field) => field.read(line)) as Values;
      line.expectEnd();
      return act(...values);
    },
  };
}

/** A line that starts with one of the table's keywords. Reading it performs that command. */
export function commands<Result>(
  name: string,
  table: Record<string, Command<Result>>,
  shortForms?: Record<string, string>,
): Commands<Result> {
  const keyword = oneOf(name, table, shortForms);
  const usages = Object.entries(table).map(([word, { argumentNames }]) =>
    [word, ...argumentNames.map((name) => `<${name}>`)].join(" "),
  );
  return { ...keyword, usages, read: (line) => keyword.read(line).perform(line) };
}
