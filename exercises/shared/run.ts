import { fstatSync } from "node:fs";
import { InputError } from "./input-error.ts";
import { helpText, readArguments } from "./internal/arguments.ts";
import { readKeyboard } from "./internal/keyboard.ts";
import { Output } from "./internal/output.ts";
import { type Explain, Io, type Program } from "./io.ts";
import { BAD_INPUT, Session } from "./session.ts";

/** Connects a program to this process: its arguments, its streams and its exit status. */
export async function run(program: Program, lang = "en"): Promise<void> {
  const output = new Output();
  try {
    process.exitCode = await converse(program, process.argv.slice(2), output, lang);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A reader such as `head -1` has all that it wants.
    if (code === "EPIPE") return;
    output.tell(`${program.help.name}: ${message}`);
    process.exitCode = error instanceof InputError ? BAD_INPUT : 1;
    await output.flush();
  }
}

async function converse(
  program: Program,
  args: string[],
  output: Output,
  lang: string,
): Promise<number> {
  if (args.includes("--help") || args.includes("-h")) {
    output.print(helpText(program));
    await output.flush();
    return 0;
  }
  const { flags, wantsNotes } = readArguments(program, args);
  // Node would read a folder as an empty file.
  if (fstatSync(0).isDirectory()) throw new InputError("text on standard input", "a folder");

  const atTerminal = process.stdin.isTTY === true;
  const translation = program.translations?.[lang];
  const explain: Explain = (notes) => {
    // A note may be a line of code, which right-to-left text beside it would reorder.
    if (translation)
      return output.tell([translation.heading(io.lineNumber), ...notes].join("\n  "));
    const where = io.lineNumber > 0 ? ` on line ${io.lineNumber}` : "";
    for (const note of notes) output.tell(`note${where}: ${note}`);
  };
  const io = new Io(output, atTerminal, wantsNotes ? explain : undefined, translation);
  const session = new Session(program, io, flags);
  await (atTerminal ? readKeyboard(session, output) : readStream(session, output));
  return session.exitCode;
}

/** Answers all that has arrived before waiting for more, so that a peer can take turns. */
async function readStream(session: Session, output: Output): Promise<void> {
  async function feed(chunk?: Buffer): Promise<void> {
    for (const _pause of session.feed(chunk)) if (output.isFull) await output.flush();
    await output.flush();
  }

  await output.flush();
  for await (const chunk of process.stdin) {
    await feed(chunk);
    if (session.finished) return;
  }
  await feed();
}
