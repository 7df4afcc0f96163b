import { availableParallelism } from "node:os";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { visible } from "../../exercises/shared/visible.ts";
import { version } from "../base/home.ts";
import { EXIT } from "../base/refusal.ts";
import { refuse } from "./complain.ts";
import { type CheckOptions, type CompareOptions, DEFAULTS } from "./options.ts";

/** The words after `--`, once `parse` has split them off. */
let command: string[] | undefined;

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

function withRunOptions(subcommand: Command, reporters: string[]): Command {
  return subcommand
    .option("--jobs <n>", "programs to run at once", wholeNumber(1, 1024), availableParallelism())
    .option("--timeout <seconds>", "time limit for each case", amount(1_000_000), DEFAULTS.timeout)
    .option("--max-output <MiB>", "limit for each output stream", amount(256), DEFAULTS.maxOutput)
    .option("--ignore-whitespace", "ignore spaces at line ends and blank lines at the end")
    .addOption(
      new Option("--reporter <name>", "how to report").choices(reporters).default("pretty"),
    );
}

const kata = new Command("kata")
  .description("Checks programs that read standard input and print exact text.")
  .version(version())
  .enablePositionalOptions()
  .configureOutput({
    outputError: (text, write) => write(text.split("\n").map(visible).join("\n")),
  })
  .exitOverride();

kata
  .command("list")
  .description("list the exercises")
  .action(async () => {
    (await import("./list.ts")).list();
  });

kata
  .command("run")
  .description("run an exercise's reference solution on standard input")
  .argument("<exercise>")
  .argument("[flags...]", "passed on to the program, such as --help")
  .passThroughOptions()
  .action(async (name: string, flags: string[]) => (await import("./run.ts")).run(name, flags));

withRunOptions(kata.command("check"), ["pretty", "json", "junit", "github"])
  .description("check solutions against fixtures; with no solution, the reference")
  .usage("[options] [exercise] [solution...] [-- command...]")
  .argument(
    "[exercise and solutions...]",
    "a solution is a source file, or a folder with a main file",
  )
  .option("--fixtures <folder>", "use this folder of .in and .out files")
  .option("--case <text>", "only cases whose name contains the text")
  .option("--strict", "include strict/: untidy and bad input")
  .option("--bail", "stop at the first failure")
  .option("--watch", "check again when a solution or a fixture changes")
  .addOption(
    new Option("--update", "with --fixtures: write the expected files").conflicts([
      "watch",
      "bail",
    ]),
  )
  .action(async (args: string[], options: CheckOptions) => {
    const check = options.watch
      ? (await import("./watch.ts")).watch
      : (await import("./check.ts")).check;
    process.exitCode = await check(args, { ...options, command });
  });

withRunOptions(kata.command("compare"), ["pretty", "json"])
  .description("find the smallest input on which a solution differs from the reference")
  .usage("[options] <exercise> (solution | -- command...)")
  .argument("<exercise>")
  .argument("[solution...]")
  .option("--runs <n>", "inputs to generate", wholeNumber(1, 1_000_000), DEFAULTS.runs)
  .option("--seed <n>", "the same seed gives the same inputs", wholeNumber(-(2 ** 31), 2 ** 32 - 1))
  .option("--save <folder>", "write the difference there as a fixture")
  .action(async (name: string, paths: string[], options: CompareOptions) => {
    process.exitCode = await (await import("./compare.ts")).compare(name, paths, {
      ...options,
      command,
    });
  });

kata
  .command("start")
  .description("write an exercise's task, a sample input and a starter program")
  .argument("<exercise>")
  .argument("<language>", "typescript, python, go or dart")
  .argument("[folder]", "default: <exercise>-<language>")
  .action(async (name: string, language: string, folder: string | undefined) => {
    (await import("./start.ts")).start(name, language, folder);
  });

/** Runs the command that the words name. Each loads its own code, and only then. */
export async function parse(words: readonly string[]): Promise<void> {
  // Commander would drop the `--`, and a command would then look like a list of solutions.
  const dashes = words[0] === "check" || words[0] === "compare" ? words.indexOf("--") : -1;
  command = dashes < 0 ? undefined : words.slice(dashes + 1);
  try {
    await kata.parseAsync(dashes < 0 ? words : words.slice(0, dashes), { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.refused;
    else refuse(error);
  }
}
