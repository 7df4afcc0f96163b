import { Command, CommanderError, Option } from "commander";
import { STARTED_BY_OWN_SCRIPT, version } from "../base/home.ts";
import { EXIT } from "../base/refusal.ts";
import { visible } from "../base/text.ts";
import { idOf, LANGUAGES } from "../solutions/languages.ts";
import { refuse } from "./complain.ts";
import { addCheckOptions, addCompareOptions } from "./options.ts";
import type { CheckFlags, CompareFlags } from "./settings.ts";
import { print } from "./terminal.ts";

const HOW_TO_BEGIN = `
To begin:
  kata start score python    make the folder score-python, with the first task
  cd score-python            read README.md, and write your answer in main.py
  kata check                 see what to do next`;

const CHECK_EXAMPLES = `
Examples:
  kata check                            in a folder that kata start made
  kata check mine --watch               the same from outside, on every save
  kata check rpg main.py                any solution, on every case of rpg
  kata check --fixtures tests -- ./sum  your own cases, and any command
  kata check rpg class/* --reporter csv=grades.csv`;

const COMPARE_EXAMPLES = `
Examples:
  kata compare                          in a folder that kata start made
  kata compare rpg main.py              find an input that it gets wrong
  kata compare rpg mine answer --reporter html=compare.html`;

const POWERSHELL = 'PowerShell drops a bare --. Before a command, type it in quotes: "--"\n';

/** `command` is the words after `--`. Each action loads its own code, and only when it is used. */
function commandLine(command: readonly string[] | undefined): Command {
  const kata = new Command("kata")
    .description("Checks programs that read standard input and print exact text.")
    .version(version(), "-V, --version", "show the version")
    .helpOption("-h, --help", "show this help")
    .helpCommand("help [command]", "show a command's help")
    .enablePositionalOptions()
    .configureOutput({
      writeOut: print,
      outputError(text, write) {
        write(text.split("\n").map(visible).join("\n"));
        if (process.platform === "win32" && text.includes("unknown option")) write(POWERSHELL);
      },
    })
    .configureHelp({ subcommandTerm: (subcommand) => subcommand.name() })
    .addHelpText("after", HOW_TO_BEGIN)
    .exitOverride();
  const exitWith = (status: number): void => {
    process.exitCode = status;
  };

  kata
    .command("list")
    .description("list the exercises")
    .action(async () => (await import("./list.ts")).list());

  kata
    .command("start")
    .description("make a folder with an exercise's task and a starter program")
    .argument("<exercise>", "one of those that kata list shows")
    .argument("<language>", LANGUAGES.map(idOf).join(", "))
    .argument("[folder]", "default: <exercise>-<language>")
    .addOption(
      new Option("--lang <code>", "the task's language; default: your locale's").choices([
        "en",
        "ar",
      ]),
    )
    .showHelpAfterError()
    .action(
      async (
        name: string,
        language: string,
        folder: string | undefined,
        flags: { lang?: string },
      ) => (await import("./start.ts")).start(name, language, folder, flags.lang),
    );

  addCheckOptions(kata.command("check"))
    .description("check a solution, and show the first thing to fix")
    .usage("[options] [exercise] [solution...] [-- command...]")
    .argument("[solution...]", "a source file, a folder, or the word answer or reference")
    .addHelpText("after", CHECK_EXAMPLES)
    .action(async (words: string[], flags: CheckFlags) => {
      const check = flags.watch
        ? (await import("./watch.ts")).watch
        : (await import("./check.ts")).check;
      exitWith(await check(words, { ...flags, command }));
    });

  kata
    .command("run")
    .description("run your solution, or ours, on what you type or on < input.txt")
    .usage("[exercise] [solution] [flags...]")
    .argument("[words...]", "an exercise alone runs our solution; flags go to the program")
    .passThroughOptions()
    .allowUnknownOption()
    .action(async (words: string[]) => exitWith(await (await import("./run.ts")).run(words)));

  addCompareOptions(kata.command("compare"))
    .description("try solutions on generated inputs, and time them side by side")
    .usage("[options] [exercise] [solution...] [-- command...]")
    .argument("[solution...]", "a source file, a folder, or the word answer or reference")
    .addHelpText("after", COMPARE_EXAMPLES)
    .action(async (words: string[], flags: CompareFlags) => {
      exitWith(await (await import("./compare.ts")).compare(words, { ...flags, command }));
    });

  kata
    .command("answer")
    .description("print a model answer")
    .argument("[exercise]", "default: that of the folder you are in")
    .argument("[language]", "default: yours if there is an answer in it, or else typescript")
    .option("--save <folder>", "write it there, but never over a file")
    .action(
      async (name: string | undefined, language: string | undefined, flags: { save?: string }) => {
        const words = [name, language].filter((word) => word !== undefined);
        (await import("./answer.ts")).answer(words, flags.save);
      },
    );

  kata
    .command("status")
    .description("show how far you are in each exercise")
    .action(async () => (await import("./status.ts")).status());
  return kata;
}

export async function parse(words: readonly string[]): Promise<void> {
  if (STARTED_BY_OWN_SCRIPT && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  // All is written by then, and Node would go on to take its heap apart.
  process.once("beforeExit", () => process.exit());
  // Exiting, unlike crashing, ends the programs that are still running.
  process.on("uncaughtException", (error) => {
    refuse(error);
    process.exit();
  });
  // Commander would drop the `--`, and a command would then look like a list of solutions.
  const dashes = words[0] === "check" || words[0] === "compare" ? words.indexOf("--") : -1;
  const kata = commandLine(dashes < 0 ? undefined : words.slice(dashes + 1));
  try {
    await kata.parseAsync(dashes < 0 ? words : words.slice(0, dashes), { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.refused;
    else refuse(error);
  }
}
