import { Command, CommanderError, Option as Flag, InvalidArgumentError } from "commander";
import { STARTED_BY_OWN_SCRIPT, version } from "../base/home.ts";
import { EXIT, listReasons } from "../base/refusal.ts";
import { toFlag } from "../base/shell.ts";
import { LANGS, type Message, type Phrase, say, type Words } from "../messages/message.ts";
import { inOneLine } from "../report/view.ts";
import { chooseLang, speak, spoken } from "./lang.ts";
import {
  type CommandName,
  type DEFAULTS,
  type Flags,
  getDefaults,
  listFormats,
  OPTIONS,
  type Option,
} from "./options.ts";
import { print, refuse } from "./terminal.ts";
import { helpIn, usageError } from "./usage.ts";

/** Gives the exit status, if it is not 0. */
type Action = (names: readonly string[], flags: Flags) => Promise<number | undefined>;

interface Subcommand {
  /** Loads its code only when it is used. */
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

/** The whole life of the process. */
export async function main(words: readonly string[]): Promise<void> {
  if (STARTED_BY_OWN_SCRIPT && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  // All is written by then, and Node would go on to take its heap apart.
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
  await speak(lang);
  // Commander would drop the `--`, and a command would then look like a list of solutions.
  const dashes = ["check", "why", "compare"].includes(words[0] ?? "") ? words.indexOf("--") : -1;
  const own = dashes < 0 ? words : words.slice(0, dashes);
  try {
    const kata = await commandLine(spoken(), own, {
      command: dashes < 0 ? undefined : words.slice(dashes + 1),
      lang: words.length < given.length ? lang : undefined,
    });
    await kata.parseAsync(own, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.refused;
    else refuse(error);
  }
}

/** `taken` is what has been taken out of the words already. */
async function commandLine(words: Words, given: readonly string[], taken: Flags): Promise<Command> {
  const kata = new Command("kata")
    .description(words["help-kata"])
    .version(version(), "-V, --version", words["--version"])
    .addOption(flagFor("lang", OPTIONS.lang, "list", words))
    .helpOption("-h, --help", words["--help"])
    .helpCommand("help [command]", words["help-help"])
    .enablePositionalOptions()
    .configureOutput({
      writeOut: print,
      outputError(text, write) {
        for (const line of usageError(text)) write(`${say(words, line)}\n`);
        if (process.platform === "win32" && text.includes("unknown option"))
          write(`${words.powershell}\n`);
      },
    })
    .configureHelp(helpIn(words))
    .addHelpText("after", `\n${words["examples-kata"]}`)
    .exitOverride();

  for (const [key, { load, usage, examples, arguments: args = {} }] of Object.entries(COMMANDS)) {
    const name = key as CommandName;
    const subcommand = kata.command(name).description(words[`help-${name}`]);
    if (!given.includes(name)) continue;
    const choices = name === "start" ? await languageIds() : [];
    for (const [term, kind] of Object.entries(args))
      subcommand.argument(term, say(words, { kind, choices } as Message));
    for (const [key, option] of Object.entries<Option>(OPTIONS))
      if (option.commands?.includes(name) ?? true)
        subcommand.addOption(flagFor(key, option, name, words));
    if (usage) subcommand.usage(usage);
    if (examples) subcommand.addHelpText("after", `\n${words[examples]}`);
    if (name === "start") subcommand.showHelpAfterError();
    if (name === "run") subcommand.passThroughOptions().allowUnknownOption();
    subcommand.action(async () => {
      const flags: Flags = { ...subcommand.opts(), ...taken };
      const status = await (await load(flags))(subcommand.args, flags);
      process.exitCode = status ?? process.exitCode;
    });
  }
  return kata;
}

async function languageIds(): Promise<string[]> {
  const { getLanguageId, LANGUAGES } = await import("../solution/languages.ts");
  return LANGUAGES.map(getLanguageId);
}

function flagFor(name: string, option: Option, command: CommandName, words: Words): Flag {
  const { value: [valueName, read] = [], isList, conflicts = [], group } = option;
  const text = say(words, {
    kind: command === "run" && name === "case" ? "run-on-case" : toFlag(name),
    choices: name === "lang" ? LANGS : listFormats(command),
  } as Message);
  const value = getDefaults(command)[name as keyof typeof DEFAULTS];
  const flag = new Flag(
    valueName ? `${toFlag(name)} <${valueName}>` : toFlag(name),
    value ? say(words, { kind: "with-default", text, value }) : text,
  ).conflicts([...conflicts]);
  if (group && command !== "answer" && command !== "run") flag.helpGroup(words[group]);
  if (!read) return flag;
  return flag.argParser<unknown>((given, earlier = []) => {
    try {
      return isList ? [...(earlier as unknown[]), read(given, command)] : read(given, command);
    } catch (error) {
      throw new InvalidArgumentError(inOneLine(words, ...listReasons(error)));
    }
  });
}
