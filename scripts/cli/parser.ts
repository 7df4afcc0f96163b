import { Command, CommanderError, Option as Flag, InvalidArgumentError } from "commander";
import { STARTED_BY_OWN_SCRIPT, version } from "../base/home.ts";
import { EXIT, listReasons } from "../base/refusal.ts";
import { toFlag } from "../base/shell.ts";
import { LANGS, type Message, type Phrase, say, type Words } from "../messages/message.ts";
import { sayOnOneLine } from "../report/view.ts";
import { chooseLang, getWords, loadWords } from "./lang.ts";
import {
  type CommandName,
  type Flags,
  getDefaults,
  listFormats,
  OPTIONS,
  type Option,
} from "./options.ts";
import { print, refuse } from "./terminal.ts";
import { configureHelp, translateUsageError } from "./usage.ts";

/** A command's function. It returns the exit status, or undefined for 0. */
type Action = (names: readonly string[], flags: Flags) => Promise<number | undefined>;

interface Subcommand {
  /** Loads the command's code, which happens only when the command is used. */
  load(flags: Flags): Promise<Action>;
  readonly arguments?: Readonly<Record<string, Phrase | "argument-language">>;
  readonly usage?: string;
  readonly examples?: Phrase;
}

const SOLUTIONS = {
  usage: "[options] [exercise] [solution...] [-- command...]",
  arguments: { "[solution...]": "argument-solution" },
} as const;

const COMMANDS: Record<CommandName, Subcommand> = {
  list: { load: async () => (await import("./ours.ts")).list },
  start: {
    load: async () => (await import("./start.ts")).start,
    arguments: {
      "<exercise>": "argument-exercise",
      "<language>": "argument-language",
      "[folder]": "argument-folder",
    },
  },
  check: {
    ...SOLUTIONS,
    load: async ({ watch }) =>
      watch ? (await import("./watch.ts")).watch : (await import("./check.ts")).check,
    examples: "examples-check",
  },
  open: {
    load: async () => (await import("./open.ts")).open,
    arguments: { "[folder]": "argument-started" },
  },
  why: { ...SOLUTIONS, load: async () => (await import("./why.ts")).why },
  run: {
    load: async () => (await import("./ours.ts")).run,
    usage: "[exercise] [solution] [--case <text>] [flags...]",
    arguments: { "[words...]": "argument-words" },
  },
  compare: {
    ...SOLUTIONS,
    load: async () => (await import("./compare.ts")).compare,
    examples: "examples-compare",
  },
  answer: {
    load: async () => (await import("./answer.ts")).answer,
    arguments: {
      "[exercise]": "argument-answer-exercise",
      "[language]": "argument-answer-language",
    },
  },
  status: { load: async () => (await import("./status.ts")).status },
  grade: {
    load: async () => (await import("./grade.ts")).grade,
    usage: "<exercise> <folder-or-zip> --out <folder> [options]",
    arguments: { "<exercise>": "argument-grade-exercise", "<folder-or-zip>": "argument-download" },
    examples: "examples-grade",
  },
};

/** Sets up the process, and runs the command. */
export async function main(words: readonly string[]): Promise<void> {
  if (STARTED_BY_OWN_SCRIPT && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  // All output is written by then. Exiting at once saves the time that Node takes to free its heap.
  process.once("beforeExit", () => process.exit());
  // Exiting, unlike crashing, ends the programs that are still running.
  process.on("uncaughtException", (error) => {
    refuse(error);
    process.exit();
  });
  await parse(words);
}

/** Does what the words say, and sets the exit status. */
export async function parse(given: readonly string[]): Promise<void> {
  const { lang, rest: words } = chooseLang(given);
  await loadWords(lang);
  // Commander would drop the `--`, and a command would then look like a list of solutions.
  const dashesAt = ["check", "why", "compare"].includes(words[0] ?? "") ? words.indexOf("--") : -1;
  const kataWords = dashesAt < 0 ? words : words.slice(0, dashesAt);
  try {
    const kata = await createParser(getWords(), kataWords, {
      command: dashesAt < 0 ? undefined : words.slice(dashesAt + 1),
      lang: words.length < given.length ? lang : undefined,
    });
    await kata.parseAsync(kataWords, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.refused;
    else refuse(error);
  }
}

/** Builds the parser. `taken` holds the flags that have already been taken out of the words. */
async function createParser(
  words: Words,
  given: readonly string[],
  taken: Flags,
): Promise<Command> {
  const kata = new Command("kata")
    .description(words["help-kata"])
    .version(version(), "-V, --version", words["--version"])
    .addOption(createFlag("lang", OPTIONS.lang, "list", words))
    .helpOption("-h, --help", words["--help"])
    .helpCommand("help [command]", words["help-help"])
    .enablePositionalOptions()
    .configureOutput({
      writeOut: print,
      outputError(text, write) {
        for (const line of translateUsageError(text)) write(`${say(words, line)}\n`);
        if (process.platform === "win32" && text.includes("unknown option"))
          write(`${words.powershell}\n`);
      },
    })
    .configureHelp(configureHelp(words))
    .addHelpText("after", `\n${words["examples-kata"]}`)
    .exitOverride();

  for (const [key, { load, usage, examples, arguments: args = {} }] of Object.entries(COMMANDS)) {
    const name = key as CommandName;
    const subcommand = kata.command(name).description(words[`help-${name}`]);
    // Only a command that is named needs its options, and adding them all would slow the start.
    if (!given.includes(name)) continue;
    const choices = name === "start" ? await listLanguageIds() : [];
    for (const [term, kind] of Object.entries(args))
      subcommand.argument(term, say(words, { kind, choices } as Message));
    for (const [key, option] of Object.entries<Option>(OPTIONS))
      if (option.commands?.includes(name) ?? true)
        subcommand.addOption(createFlag(key, option, name, words));
    if (usage) subcommand.usage(usage);
    if (examples) subcommand.addHelpText("after", `\n${words[examples]}`);
    if (name === "start") subcommand.showHelpAfterError();
    if (name === "run") subcommand.passThroughOptions().allowUnknownOption();
    subcommand.action(async () => {
      const flags: Flags = { ...subcommand.opts(), ...taken };
      const action = await load(flags);
      const status = await action(subcommand.args, flags);
      process.exitCode = status ?? process.exitCode;
    });
  }
  return kata;
}

async function listLanguageIds(): Promise<string[]> {
  const { getLanguageId, LANGUAGES } = await import("../solution/languages.ts");
  return LANGUAGES.map(getLanguageId);
}

function createFlag(name: string, option: Option, command: CommandName, words: Words): Flag {
  const { value: [valueName, read] = [], isList, conflicts = [], group } = option;
  const text = say(words, {
    kind: command === "run" && name === "case" ? "run-on-case" : toFlag(name),
    choices: name === "lang" ? LANGS : listFormats(command),
  } as Message);
  const defaults: Record<string, number> = getDefaults(command);
  const value = defaults[name];
  const flag = new Flag(
    valueName ? `${toFlag(name)} <${valueName}>` : toFlag(name),
    value ? say(words, { kind: "with-default", text, value }) : text,
  ).conflicts([...conflicts]);
  if (group && command !== "answer" && command !== "run") flag.helpGroup(words[group]);
  if (!read) return flag;
  return flag.argParser<unknown>((given, earlier = []) => {
    try {
      const parsed = read(given, command);
      return isList ? [earlier, parsed].flat() : parsed;
    } catch (error) {
      throw new InvalidArgumentError(sayOnOneLine(words, ...listReasons(error)));
    }
  });
}
