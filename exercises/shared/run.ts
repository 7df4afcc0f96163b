// Connects a program to its process: the arguments, the streams and the exit status.

import { fstatSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Field, InputError, Line } from "./fields.ts";
import { Io } from "./io.ts";
import { FileInput, Keyboard, Output } from "./streams.ts";
import { orList, quote } from "./text.ts";

export type Main = (io: Io) => Promise<void>;

/** What `--help` shows. */
export interface Help {
  readonly name: string;
  readonly text: string;
  /** An input, by line. It is shown with what the program answers. */
  readonly example: readonly string[];
  /** The program's own flags. Each takes a number, which it finds in `io.flags`. */
  readonly flags?: Record<string, Field<number>>;
}

export interface Program {
  readonly main: Main;
  readonly help: Help;
}

/** How `--explain` writes its notes, and in which words if not in English. */
export interface NoteStyle {
  readonly translation?: object;
  /** Returns the lines to write. `line` is 0 if the notes are not about one line of the input. */
  show(notes: readonly string[], line: number): string[];
}

const BAD_INPUT = 2;

const IN_ENGLISH: NoteStyle = {
  show: (notes, line) => notes.map((note) => `note${line > 0 ? ` on line ${line}` : ""}: ${note}`),
};

/**
 * The programs that `run` has kept.
 * This list exists only while `holdProgram` loads a `main.ts`.
 */
let held: Program[] | undefined;

/** Runs `main` on standard input and output. This is the last line of every `main.ts`. */
export function run(main: Main, help: Help): void {
  if (held) held.push({ main, help });
  else runAsProcess({ main, help }, process.argv.slice(2));
}

/**
 * Loads a `main.ts` without starting it, and returns the program that it gave to `run`. With this,
 * `kata` can run one program on many inputs. Load one file at a time.
 */
export async function holdProgram(loadMain: () => unknown): Promise<Program | undefined> {
  held = [];
  try {
    await loadMain();
    return held.at(-1);
  } finally {
    held = undefined;
  }
}

export async function runAsProcess(
  { main, help }: Program,
  args: readonly string[],
  style = IN_ENGLISH,
): Promise<void> {
  const output = new Output();
  try {
    if (args.includes("--help") || args.includes("-h")) {
      await printHelp({ main, help }, output);
    } else {
      const status = await runMain(main, connect(help, args, output, style));
      // Ctrl-C sets a status of its own, which must stay.
      if (status !== 0) process.exitCode = status;
    }
    await output.flush();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EPIPE") {
      // A reader such as `head -1` has all that it wants, so a closed pipe is not an error.
      process.exitCode = 0;
    } else {
      process.exitCode = error instanceof InputError ? BAD_INPUT : 1;
      output.tell(`${help.name}: ${message}`);
    }
    await output.flush();
  }
}

/** Runs `main`, reports any bad input, and returns the exit status. */
export async function runMain(main: Main, io: Io): Promise<number> {
  try {
    await main(io);
    return 0;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A file that ends early is broken. A person who leaves early is not.
    if (io.atTerminal) return 0;
    io.tell(`line ${io.input.lineNumber}: ${error.message}`);
    return BAD_INPUT;
  } finally {
    io.input.close();
  }
}

function connect(help: Help, args: readonly string[], output: Output, style: NoteStyle): Io {
  const flags = readFlags(help, args);
  // Node would read a folder as an empty file.
  if (fstatSync(0).isDirectory()) throw new InputError("text on standard input", "a folder");
  const input = process.stdin.isTTY
    ? new Keyboard(output)
    : new FileInput(process.stdin[Symbol.asyncIterator](), output);

  function explain(notes: readonly string[]): void {
    for (const line of style.show(notes, io.lineNumber)) output.tell(line);
  }
  const notes = args.includes("--explain") ? { explain, translation: style.translation } : {};
  const io = new Io(input, output, { flags, ...notes });
  return io;
}

/** Reads the program's own flags. We refuse any other argument ourselves, in our usual words. */
function readFlags(help: Help, args: readonly string[]): Record<string, number> {
  const fields = new Map(Object.entries(help.flags ?? {}));
  const names = [...fields.keys()];
  const options = Object.fromEntries(names.map((name) => [name, { type: "string" } as const]));
  const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });

  const flags: Record<string, number> = {};
  for (const token of tokens) {
    const argument = args[token.index] ?? "";
    if (argument === "--explain") continue;
    const field = token.kind === "option" && fields.get(token.name);
    if (!field) {
      const expected = orList([...names, "explain", "help"].map((name) => `--${name}`));
      const reason = argument.startsWith("-") ? "unknown flag" : "to read a file, put < before it";
      throw new InputError(expected, quote(argument), reason);
    }
    const value = new Line(token.value ?? "");
    flags[token.name] = field.read(value);
    value.expectEnd();
  }
  return flags;
}

async function printHelp({ main, help }: Program, output: Output): Promise<void> {
  const flags = Object.keys(help.flags ?? {}).map((flag) => ` [--${flag} N]`);
  const rest = `${flags.join("")} [--explain]`;
  const indent = (line: string): void => output.print(`  ${line}`);

  output.print(`Usage: tsx exercises/${help.name}/main.ts${rest} < input.txt`);
  output.print(`   or: kata run ${help.name}${rest} [--case input.txt]`);
  output.print(`\n${help.text}`);
  output.print("\n--explain writes notes on each answer to standard error.");
  output.print("\nExample input:");
  help.example.forEach(indent);
  output.print("\nIts output:");
  const example = new FileInput([Buffer.from(help.example.join("\n"))].values());
  await runMain(main, new Io(example, { print: indent, tell: (line) => output.tell(line) }));
}
