import { visible } from "./text.ts";

/** The word as a POSIX shell reads it back, with nothing in it that a terminal would act on. */
export function shellWord(word: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word)) return word;
  if (visible(word) === word && !word.includes("##[")) return `'${word.replaceAll("'", "'\\''")}'`;
  const bytes = Buffer.from(word).toString("latin1");
  const hex = (byte: string): string => `\\x${Buffer.from(byte, "latin1").toString("hex")}`;
  return `$'${bytes.replace(/[^\w ./-]/g, hex)}'`;
}

/** The word as cmd.exe passes it on. PowerShell agrees, unless it holds `%`, `$` or a quote. */
export function cmdWord(word: string): string {
  // PowerShell drops a bare `--`, and keeps a quoted one.
  if (word !== "--" && /^[\w+:./\\-]+$/.test(word)) return word;
  // Backslashes are special only before a quote, and `%` can be escaped only outside quotes.
  const inQuotes = (text: string): string =>
    `"${text.replace(/(\\*)("|$)/g, (_, slashes, quote) => slashes + slashes + quote + quote)}"`;
  return visible(word).split("%").map(inQuotes).join("^%");
}

/** The words as the user's shell must get them. Git Bash sets MSYSTEM. */
export function quoteCommand(words: readonly string[]): string[] {
  return words.map(process.platform === "win32" && !process.env.MSYSTEM ? cmdWord : shellWord);
}

/** A command as a line of its own, under the sentence that offers it. */
export function showCommand(words: readonly string[]): string {
  return `  ${quoteCommand(words).join(" ")}`;
}

export function toFlag(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Options as the words that ask for them: `{ maxOutput: 2 }` is `--max-output 2`. */
export function flagWords(options: object): string[] {
  return Object.entries(options).flatMap(([name, values]) =>
    [values ?? []]
      .flat()
      .flatMap((value) => (value === true ? toFlag(name) : [toFlag(name), String(value)])),
  );
}
