// This file translates Commander's own help and errors.

import { Help, type HelpConfiguration } from "commander";
import type { Message, Phrase, Text, Words } from "../messages/message.ts";
import { wrap } from "../report/layout.ts";

const TITLES: Readonly<Record<string, Phrase>> = {
  "Usage:": "title-usage",
  "Arguments:": "title-arguments",
  "Options:": "title-options",
  "Commands:": "title-commands",
};

export function configureHelp(words: Words): HelpConfiguration {
  const isRightToLeft = words.dir === "rtl";
  return {
    subcommandTerm: (subcommand) => subcommand.name(),
    styleTitle(title) {
      const kind = TITLES[title];
      return kind ? words[kind] + (isRightToLeft && kind === "title-usage" ? "\n " : "") : title;
    },
    // A terminal would reorder a flag that shared its line with right-to-left text.
    formatItem(term, termWidth, description, helper) {
      if (!isRightToLeft) return Help.prototype.formatItem(term, termWidth, description, helper);
      const lines = wrap(description, (helper.helpWidth ?? 80) - 6);
      return [`  ${term}`, ...lines.map((line) => `      ${line}`)].join("\n");
    },
  };
}

const ERRORS = {
  "unknown-option": /^error: unknown option '(.*)'/s,
  "unknown-command": /^error: unknown command '(.*)'/s,
  "argument-is-missing": /^error: missing required argument '(.*)'/,
  "value-is-missing": /^error: option '(.*)' argument missing/,
  "value-is-invalid": /^error: option '(.*?)' argument '(.*)' is invalid\. (.*)/s,
  "options-conflict": /^error: option '(.*)' cannot be used with option '(.*)'/,
  "too-many-arguments": /^error: too many arguments for '(.*)'/,
} satisfies Partial<Record<Message["kind"], RegExp>>;

/** Translates an error from Commander, which reports errors only as English text. */
export function translateUsageError(output: string): Text[] {
  const [text = "", suggestions] = output.trimEnd().split(/\n\(Did you mean (?:one of )?(.*)\?\)$/);
  const offer: Text[] = suggestions
    ? [{ kind: "did-you-mean", choices: suggestions.split(", ") }]
    : [];
  for (const [kind, pattern] of Object.entries(ERRORS)) {
    const [, word, other = "", reason = ""] = pattern.exec(text) ?? [];
    if (word !== undefined) return [{ kind, word, other, reason } as Message, ...offer];
  }
  return [text];
}
