import { visible } from "./text.ts";

/** Quotes a word for a POSIX shell. Characters that a terminal would act on are escaped. */
export function quoteForShell(word: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word)) return word;
  // GitHub's runner would take `##[` in a log for a command, so that is escaped too.
  if (visible(word) === word && !word.includes("##[")) return `'${word.replaceAll("'", "'\\''")}'`;
  const bytes = Buffer.from(word).toString("latin1");
  const escapeByte = (byte: string): string => `\\x${Buffer.from(byte, "latin1").toString("hex")}`;
  return `$'${bytes.replace(/[^\w ./-]/g, escapeByte)}'`;
}

/**
 * Quotes a word for cmd.exe. The result works in PowerShell too, unless the word holds `%`, `$` or
 * a quote.
 */
export function quoteForCmd(word: string): string {
  // PowerShell drops a bare `--`, and keeps a quoted one.
  if (word !== "--" && /^[\w+:./\\-]+$/.test(word)) return word;
  // Backslashes are special only before a quote, and `%` can be escaped only outside quotes.
  const addQuotes = (text: string): string =>
    `"${text.replace(/(\\*)("|$)/g, (_, slashes, quote) => slashes + slashes + quote + quote)}"`;
  return visible(word).split("%").map(addQuotes).join("^%");
}

/** Quotes each word for the user's shell. On Windows, MSYSTEM shows that the shell is Git Bash. */
export function quoteCommand(words: readonly string[]): string[] {
  return words.map(
    process.platform === "win32" && !process.env.MSYSTEM ? quoteForCmd : quoteForShell,
  );
}

/** Returns a command as an indented line, to go under the sentence that offers it. */
export function showCommand(words: readonly string[]): string {
  return `  ${quoteCommand(words).join(" ")}`;
}

/** Turns an option's name into its flag: `maxOutput` becomes `--max-output`. */
export function toFlag(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Turns options into command-line words: `{ maxOutput: 2 }` becomes `--max-output 2`. */
export function toFlagWords(options: object): string[] {
  return Object.entries(options).flatMap(([name, values]) =>
    [values ?? []]
      .flat()
      .flatMap((value) => (value === true ? toFlag(name) : [toFlag(name), String(value)])),
  );
}
