// This table defines every option. An option's help is the sentence with its flag's name in
// `messages/en/help.ts`.

import { Refusal } from "../base/refusal.ts";
import { DEFAULT_LIMITS, MAX_LIMITS } from "../base/run.ts";
import { toFlagWords } from "../base/shell.ts";
import { readPatternText } from "../exercise/pattern.ts";
import { MATCH_RULES, type Matching, type MatchRule } from "../match/match.ts";
import { LANGS, type Phrase } from "../messages/message.ts";
import { COMPARE_FORMATS } from "../report/compare/formats.ts";
import { CHECK_FORMATS } from "../report/formats.ts";

export type CommandName =
  "list" | "start" | "check" | "open" | "why" | "run" | "compare" | "answer" | "status" | "grade";

export interface Option<Value = unknown> {
  /** If this is absent, every command takes the option. */
  readonly commands?: readonly CommandName[];
  readonly group?: Extract<Phrase, `group-${string}`>;
  /** The name of the option's value, and a function that parses it. A switch has no value. */
  readonly value?: readonly [name: string, read: (text: string, command: CommandName) => Value];
  readonly isList?: true;
  readonly conflicts?: readonly string[];
  /**
   * Whether the option can change a verdict. A command that repeats a check then has the option
   * too.
   */
  readonly decides?: true;
  /** Whether a suite in a `kata.json` may have the option as a key. */
  readonly inSuite?: boolean;
}

export const DEFAULTS = { ...DEFAULT_LIMITS, runs: 300, for: 30 } as const;

export function getDefaults(command: CommandName): Record<keyof typeof DEFAULTS, number> {
  return command === "grade" ? { ...DEFAULTS, runs: 20 } : DEFAULTS;
}

const RUNNERS = ["check", "why", "compare", "grade"] as const;
/** Each of these records holds what a group of options has in common. */
const learning = { commands: ["check", "why"], group: "group-learning" } as const;
const cases = { commands: ["check", "why"], group: "group-cases", inSuite: true } as const;
const inputs = { commands: ["compare", "grade"], group: "group-inputs" } as const;
const running = { commands: [...RUNNERS, "open"], group: "group-running", inSuite: true } as const;
const comparing = {
  commands: RUNNERS,
  group: "group-comparing",
  decides: true,
  inSuite: true,
} as const;

const MATCHING = Object.fromEntries(
  Object.entries<MatchRule>(MATCH_RULES).map(([name, { hasAmount }]): [string, Option] => [
    name,
    {
      ...comparing,
      value: hasAmount && ["amount", parseMargin],
      conflicts: ["checker", "validator"],
    },
  ]),
);

export const OPTIONS = {
  lang: { value: ["code", (text) => parseChoice(LANGS, text)] },
  plain: { commands: ["start"] },
  approach: { commands: ["answer"], value: ["name", String] },

  show: { ...learning, commands: ["why"] },
  steps: { ...learning, commands: ["why"] },
  for: {
    ...learning,
    commands: ["why"],
    value: ["seconds", makeAmountParser(MAX_LIMITS.timeout)],
  },
  watch: learning,
  stage: {
    ...learning,
    value: ["n", makeIntegerParser(1, 1000)],
    isList: true,
    conflicts: ["all"],
  },
  all: learning,
  strict: { ...learning, inSuite: true },

  case: { ...cases, commands: ["check", "why", "run"], value: ["text", String], isList: true },
  fixtures: { ...cases, value: ["folder", String], isList: true, decides: true },
  input: { ...cases, value: ["pattern", readPatternText], isList: true, decides: true },
  expected: { ...cases, value: ["pattern", readPatternText], decides: true },
  exit: { ...cases, value: ["status", makeIntegerParser(0, 255)], decides: true },
  update: {
    ...cases,
    commands: ["check"],
    conflicts: ["watch", "bail"],
    decides: true,
    inSuite: false,
  },
  dryRun: { ...cases, commands: ["check"], decides: true, inSuite: false },
  bail: cases,

  generator: { ...inputs, value: ["program", String], decides: true },
  reference: { ...inputs, value: ["program", String], decides: true },
  seed: { ...inputs, value: ["n", makeIntegerParser(-(2 ** 31), 2 ** 32 - 1)], decides: true },
  runs: { ...inputs, value: ["n", parseRuns], decides: true },
  save: { ...inputs, commands: ["compare", "answer"], value: ["folder", String] },

  timeout: { ...running, value: ["seconds", makeAmountParser(MAX_LIMITS.timeout)], decides: true },
  maxOutput: { ...running, value: ["MiB", makeAmountParser(MAX_LIMITS.maxOutput)], decides: true },
  memory: { ...running, value: ["MiB", makeIntegerParser(1, 1_000_000)], decides: true },
  jobs: { ...running, value: ["n", makeIntegerParser(1, 1024)] },
  isolate: { ...running, decides: true },
  trust: { ...running, commands: ["why", "open", "grade"], inSuite: false },

  ...MATCHING,
  checker: { ...comparing, value: ["program", String], conflicts: ["validator"] },
  validator: { ...comparing, value: ["program", String] },

  out: { commands: ["grade"], group: "group-reporting", value: ["folder", String] },
  reporter: {
    commands: ["check", "compare"],
    group: "group-reporting",
    value: ["name[=file]", parseReporter],
    isList: true,
  },
} as const satisfies Record<string, Option>;

type ValueOf<Row> = Row extends { value: readonly [string, (...args: never[]) => infer Value] }
  ? Row extends { isList: true }
    ? readonly Value[]
    : Value
  : boolean;

/** The options that were given, and the words after `--`. */
export type Flags = Matching & { readonly command?: readonly string[] } & {
  readonly [Name in keyof typeof OPTIONS]?: ValueOf<(typeof OPTIONS)[Name]>;
};

/** Returns the command-line words for the given flags that can change a verdict. */
export function toVerdictFlags(flags: Flags): string[] {
  const deciding = Object.entries<Option>(OPTIONS).filter(([, { decides }]) => decides);
  const values = deciding.map(([name]) => [name, Reflect.get(flags, name)]);
  return toFlagWords(Object.fromEntries(values));
}

/** Returns the command-line words for the given flags that choose cases or can change a verdict. */
export function toSelectionFlags(flags: Flags): string[] {
  const { stage, all, strict } = flags;
  return [...toFlagWords({ stage, all, strict, case: flags.case }), ...toVerdictFlags(flags)];
}

export function makeSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

export function listFormats(command: CommandName): string[] {
  return Object.keys(command === "compare" ? COMPARE_FORMATS : CHECK_FORMATS);
}

function makeIntegerParser(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new Refusal({ kind: "expected-whole", least, most });
  };
}

/**
 * Parses `--runs`. `grade` allows 0, and has a lower limit because it keeps all its inputs at once.
 */
function parseRuns(text: string, command: CommandName): number {
  return (command === "grade" ? makeIntegerParser(0, 10_000) : makeIntegerParser(1, 1_000_000))(
    text,
  );
}

function makeAmountParser(most: number): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number(text) <= most) return Number(text);
    throw new Refusal({ kind: "expected-amount", most });
  };
}

function parseMargin(text: string): number {
  if (text.trim() !== "" && Number(text) >= 0 && Number(text) < Infinity) return Number(text);
  throw new Refusal({ kind: "expected-margin" });
}

function parseChoice(choices: readonly string[], text: string): string {
  if (choices.includes(text)) return text;
  throw new Refusal({ kind: "expected-choice", choices });
}

function parseReporter(text: string, command: CommandName): { format: string; file?: string } {
  const [, name = "", file] = /^([^=]*)(?:=(.*))?$/s.exec(text) ?? [];
  if (file === "") throw new Refusal({ kind: "expected-file" });
  return { format: parseChoice(listFormats(command), name), file };
}
