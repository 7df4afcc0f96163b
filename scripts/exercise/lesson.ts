// An exercise's `solution.md`, which a learner reads after passing.

import MarkdownIt from "markdown-it";
import { findLanguageByName, getLanguageId } from "../solution/languages.ts";
import { choosePage, type Exercise, type Page } from "./exercise.ts";

/** A fenced block of code. `start` is its first line and `end` the line after it, counted from 0. */
interface CodeBlock {
  readonly language: string;
  readonly start: number;
  readonly end: number;
}

/**
 * Reads the lesson in the human language `lang`, with its code in the first of `languages` that the
 * lesson has.
 */
export function readLesson(
  exercise: Exercise,
  lang: string,
  languages: readonly string[],
): Page | undefined {
  const page = choosePage(exercise.lessons, lang);
  return page && { ...page, text: keepOneLanguage(page.text, languages) };
}

/**
 * Keeps one version of each piece of code. Code blocks that follow one another, each in another
 * programming language, are versions of the same code. The version that is kept is in the first of
 * `languages` that is available, or else it is the first version.
 */
export function keepOneLanguage(markdown: string, languages: readonly string[]): string {
  const unwanted = groupVersions(markdown).flatMap((versions) => {
    const wanted = languages.flatMap((id) => versions.filter(({ language }) => language === id));
    const kept = wanted[0] ?? versions[0];
    return versions.filter((block) => block !== kept);
  });
  return markdown
    .split(/\r\n?|\n/)
    .filter((_, line) => !unwanted.some(({ start, end }) => start <= line && line < end))
    .join("\n");
}

function groupVersions(markdown: string): CodeBlock[][] {
  const groups: CodeBlock[][] = [];
  let group: CodeBlock[] = [];
  for (const { type, info, map } of new MarkdownIt().parse(markdown, {})) {
    const [label = ""] = info.trim().split(/\s/);
    const known = type === "fence" ? findLanguageByName(label) : undefined;
    if (!known || !map) {
      group = [];
      continue;
    }
    const language = getLanguageId(known);
    if (group.some((block) => block.language === language)) group = [];
    if (group.length === 0) groups.push(group);
    group.push({ language, start: map[0], end: map[1] });
  }
  return groups;
}
