import { InputError } from "../input-error.ts";
import type { Session } from "../session.ts";
import type { Output } from "./output.ts";

const INTERRUPTED = 130;

/** Prompts for each line, with editing and history. Ctrl-D and Ctrl-C both end the input. */
export async function readKeyboard(session: Session, output: Output): Promise<void> {
  await output.flush();
  if (session.finished) return;

  const { createInterface } = await import("node:readline");
  const keyboard = createInterface({ input: process.stdin, output: process.stderr });
  const lines = keyboard[Symbol.asyncIterator]();
  const interrupt = (): void => {
    session.exitCode = INTERRUPTED;
    keyboard.close();
  };
  // Ctrl-C is a key to readline, but a signal when standard error is redirected.
  keyboard.on("SIGINT", interrupt);
  process.once("SIGINT", interrupt);
  let closed = false;
  keyboard.on("close", () => {
    closed = true;
  });
  // Lines that were pasted together are already on the screen, and need no prompts.
  let unread = 0;
  keyboard.on("line", () => unread++);

  try {
    while (session.prompt !== undefined) {
      keyboard.setPrompt(session.prompt);
      if (!closed && unread === 0) keyboard.prompt(true);
      const line = await lines.next();
      unread--;
      if (line.done) leave(session, output);
      else session.answer(line.value);
      await output.flush();
      if (line.done) break;
    }
  } finally {
    keyboard.close();
  }
}

function leave(session: Session, output: Output): void {
  output.tell("");
  try {
    session.endInput();
  } catch (error) {
    // A file that ends early is broken. A person who leaves early is not.
    if (!(error instanceof InputError)) throw error;
  }
}
