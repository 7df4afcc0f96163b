// The options of `check` and `compare`, in the groups that `--help` shows.

import { type Command, InvalidArgumentError, Option } from "commander";
import { type FormatName, formatsFor } from "../report/formats.ts";
import { DEFAULTS, type Output } from "./settings.ts";

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

function amount(most: number): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a number above 0 and at most ${most}.`);
  };
}

function tolerance(text: string): number {
  if (text.trim() !== "" && Number(text) >= 0 && Number(text) < Infinity) return Number(text);
  throw new InvalidArgumentError("Expected a number from 0, such as 1e-6.");
}

/** An option that may be given several times. */
function each<Value>(read: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, read(text)];
}

function output(formats: readonly FormatName[]): (text: string) => Output {
  return (text) => {
    const [, name, file] = /^([^=]*)(?:=(.*))?$/s.exec(text) ?? [];
    const format = formats.find((format) => format === name);
    if (!format) throw new InvalidArgumentError(`Allowed choices are ${formats.join(", ")}.`);
    if (file === "") throw new InvalidArgumentError("Expected a file's name after the =.");
    return { format, file };
  };
}

const WAYS = ["ignoreWhitespace", "tokens", "tolerance"];

function addSharedOptions(command: Command, name: "check" | "compare"): Command {
  const formats = formatsFor(name);
  return command
    .optionsGroup("Running:")
    .option("--timeout <seconds>", "time limit for each run", amount(1_000_000), DEFAULTS.timeout)
    .option("--max-output <MiB>", "limit for each output stream", amount(256), DEFAULTS.maxOutput)
    .option("--jobs <n>", "programs to run at once (default: one a core)", wholeNumber(1, 1024))
    .option("--isolate", "give each run an empty working folder")
    .optionsGroup("Comparing (the default is exact text):")
    .option("--ignore-whitespace", "ignore spaces at line ends, and final blank lines")
    .option("--tokens", "compare words, with any whitespace between them")
    .option("--tolerance <amount>", "as --tokens, and numbers may differ by this much", tolerance)
    .addOption(
      new Option("--checker <program>", "let a testlib-style checker decide").conflicts([
        ...WAYS,
        "validator",
      ]),
    )
    .addOption(
      new Option("--validator <program>", "let a Kattis output validator decide").conflicts(WAYS),
    )
    .optionsGroup("Reporting:")
    .option(
      "--reporter <name[=file]>",
      `${formats.join(", ")}; repeat it to write files too`,
      each(output(formats)),
    )
    .helpOption("-h, --help", "show this help");
}

export function addCheckOptions(command: Command): Command {
  command
    .optionsGroup("Learning:")
    .option("--watch", "check again each time you save")
    .addOption(
      new Option("--stage <n>", "run only this stage")
        .argParser(each(wholeNumber(1, 1000)))
        .conflicts("all"),
    )
    .option("--all", "go on after a stage fails")
    .option("--strict", "add the cases with untidy and bad input")
    .optionsGroup("Cases:")
    .option("--case <text>", "run only cases with this text in their name", each(String))
    .option("--fixtures <folder>", "use your own folder of inputs and outputs", each(String))
    .addOption(
      new Option("--update", "with --fixtures: write the expected files").conflicts([
        "watch",
        "bail",
      ]),
    )
    .option("--bail", "stop at the first failure");
  return addSharedOptions(command, "check");
}

export function addCompareOptions(command: Command): Command {
  command
    .optionsGroup("Inputs:")
    .option("--runs <n>", "how many inputs to generate", wholeNumber(1, 1_000_000), DEFAULTS.runs)
    .option(
      "--seed <n>",
      "the same seed gives the same inputs",
      wholeNumber(-(2 ** 31), 2 ** 32 - 1),
    )
    .option("--save <folder>", "write each difference there as a case");
  return addSharedOptions(command, "compare");
}
