// Which parts of a program the starter gave, and which of its lines differ from another program.
// Only code counts. Comments may be translated, and indentation is a matter of taste.

import { diffArrays } from "diff";
import { hasTodo } from "../../../exercise/starter.ts";
import { makeCodeTest, type SourceFile } from "../../../solution/code.ts";

export interface Line {
  /** Lines are numbered from 1. */
  readonly number: number;
  readonly text: string;
  /** The text with its spacing evened out. It is empty for a blank line or a comment. */
  readonly code: string;
}

/** One thing at the top level of a file, such as a class or a function, with its comments. */
export type Block = readonly Line[];

export interface SplitFile extends SourceFile {
  readonly blocks: readonly Block[];
}

/** Programs that are further apart than this many lines take too long to compare. */
const MOST_EDITS = 2000;
const CLOSING = /^[})\]]+[;,]?$/;

/** A block starts at a line that is not indented, and that follows a blank line. */
export function splitFile(file: SourceFile): SplitFile {
  const isCode = makeCodeTest(file);
  const texts = file.text.replace(/\r?\n$/, "").split(/\r?\n/);
  const blocks: Line[][] = [];
  for (const [index, text] of texts.entries()) {
    const followsBlank = texts[index - 1]?.trim() === "";
    if (index === 0 || (followsBlank && /^[^\s})\]]/.test(text))) blocks.push([]);
    const code = isCode(text) ? text.trim().replace(/\s+/g, " ") : "";
    blocks.at(-1)?.push({ number: index + 1, text, code });
  }
  return { ...file, blocks };
}

/** Finds the blocks that are still as the starter gave them. A block with a TODO was not ready. */
export function findGivenBlocks(
  program: readonly SplitFile[],
  starter: readonly SplitFile[],
): Set<Block> {
  const isReady = (block: Block): boolean => !block.some(({ text }) => hasTodo({ name: "", text }));
  const given = new Set(listBlocks(starter).filter(isReady).map(joinCode));
  return new Set(listBlocks(program).filter((block) => given.has(joinCode(block))));
}

/**
 * Finds the lines of both programs that differ. A block that has only moved does not differ.
 * Returns undefined if the programs are too far apart to compare.
 */
export function findDifferingLines(
  one: readonly SplitFile[],
  other: readonly SplitFile[],
): Set<Line> | undefined {
  const changes = diffArrays(listUnsharedLines(one, other), listUnsharedLines(other, one), {
    comparator: (left, right) => left.code === right.code,
    maxEditLength: MOST_EDITS,
  });
  if (!changes) return undefined;
  const differing = new Set(
    changes.flatMap(({ added, removed, value }) => (added || removed ? value : [])),
  );
  for (const block of listBlocks([...one, ...other])) markClosingLines(block, differing);
  return differing;
}

/**
 * Marks a line of closing brackets if its opening line differs. The two lines have the same indent.
 */
function markClosingLines(block: Block, differing: Set<Line>): void {
  const latestByIndent = new Map<number, Line>();
  for (const line of block.filter(({ code }) => code !== "")) {
    const indent = line.text.search(/\S/);
    const opening = latestByIndent.get(indent);
    if (CLOSING.test(line.code) && opening && differing.has(opening)) differing.add(line);
    latestByIndent.set(indent, line);
  }
}

/** Closing brackets are left out, since any of them would match any other. */
function listUnsharedLines(program: readonly SplitFile[], other: readonly SplitFile[]): Line[] {
  const shared = new Set(listBlocks(other).map(joinCode));
  return listBlocks(program)
    .filter((block) => !shared.has(joinCode(block)))
    .flat()
    .filter(({ code }) => code !== "" && !CLOSING.test(code));
}

export function hasCode(block: Block): boolean {
  return block.some(({ code }) => code !== "");
}

function listBlocks(files: readonly SplitFile[]): Block[] {
  return files.flatMap(({ blocks }) => blocks).filter(hasCode);
}

function joinCode(block: Block): string {
  return block.flatMap(({ code }) => code || []).join("\n");
}
