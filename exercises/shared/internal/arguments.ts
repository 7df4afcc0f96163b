import { orList } from "../fields.ts";
import { InputError } from "../input-error.ts";
import type { Flags, Program } from "../io.ts";
import { Line } from "../line.ts";
import { runInMemory } from "../session.ts";
import { quote } from "../visible.ts";

export interface Arguments {
  readonly flags: Flags;
  readonly wantsNotes: boolean;
}

/** Reads `--explain`, and `--name value` or `--name=value` for each flag that the program declares. */
export function readArguments(program: Program, args: readonly string[]): Arguments {
  const known = new Map(Object.entries(program.flags ?? {}));
  const flags: Record<string, number> = {};
  for (let at = 0; at < args.length; at++) {
    const argument = args[at] ?? "";
    if (argument === "--explain") continue;
    const [, name = "", joined] = /^--([^=]+)(?:=(.*))?$/s.exec(argument) ?? [];
    const field = known.get(name);
    if (!field) {
      const expected = orList([...known.keys(), "explain", "help"].map((name) => `--${name}`));
      const reason = argument.startsWith("-") ? "unknown flag" : "to read a file, put < before it";
      throw new InputError(expected, quote(argument), reason);
    }
    const value = new Line(joined ?? args[++at] ?? "");
    flags[name] = field.read(value);
    value.expectEnd();
  }
  return { flags, wantsNotes: args.includes("--explain") };
}

export function helpText(program: Program): string {
  const { name, text, example } = program.help;
  const flags = Object.keys(program.flags ?? {}).map((flag) => ` [--${flag} N]`);
  const answer = runInMemory(program, example.join("\n")).stdout.trimEnd().split("\n");
  return [
    `Usage: tsx exercises/${name}/main.ts${flags.join("")} [--explain] < input.txt`,
    `   or: kata run ${name}${flags.join("")} [--explain] < input.txt`,
    `\n${text}`,
    "\n--explain writes notes on each answer to standard error.",
    "\nExample input:",
    ...example.map((line) => `  ${line}`),
    "\nIts output:",
    ...answer.map((line) => `  ${line}`),
  ].join("\n");
}
