// Recognises source that needs a newer Java than the installed one. An older javac reports a new
// feature as an ordinary mistake, and a correct program must not fail for that.

import { shortenPath } from "../../base/paths.ts";
import { readSource } from "../../base/read.ts";
import { Refusal } from "../../base/refusal.ts";
import type { Text } from "../../messages/message.ts";
import type { BuildContext, CompileError } from "../language.ts";

export const DOWNLOAD = "https://dev.java/download/";
export const TEXT_OR_COMMENT =
  /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\/\/.*|\/\*[\s\S]*?\*\//g;
/** Since this version, `main` needs no class around it, no `static` and no arguments. */
export const SIMPLE_MAIN_SINCE = 25;

/** A part of the language: the version that brought it, and how it looks in a line of code. */
const SYNTAX: readonly { since: number; pattern: RegExp }[] = [
  { since: 25, pattern: /^\s*import\s+module\s+\w/ },
  { since: 22, pattern: /[\w>\]]\s+_\s*[=:,)]|[(,]\s*_\s*(->|[,)])/ },
  { since: 21, pattern: /\bcase\s+(null\b|[A-Z][\w.<>]*\s*(\(|\s[a-z]\w*\s*(->|:|when\b)))/ },
  { since: 21, pattern: /\binstanceof\s+[A-Z][\w.<>]*\s*\(/ },
  { since: 17, pattern: /\bsealed\s+(abstract\s+)?(class|interface)\b/ },
  { since: 16, pattern: /\brecord\s+\w+\s*[(<]|\binstanceof\s+[\w.<>?]+\s+\w+/ },
  { since: 15, pattern: /"""\s*$/ },
  { since: 14, pattern: /\b(case\b.*|default\s*)->|(=|\breturn)\s*switch\s*\(/ },
  { since: 10, pattern: /\bvar\s+\w+\s*[=:]/ },
];

/** A part of the library: the version that brought it, its names, and the type that has them. */
// biome-ignore format: one version and type a row
const LIBRARY: readonly { since: number; names: string; owner: RegExp }[] = [
  { since: 25, names: "IO", owner: /./ },
  { since: 21, names: "getFirst getLast addFirst addLast removeFirst removeLast", owner: /\b(List|ArrayList|Vector|Stack|TreeSet|SortedSet|LinkedHashSet)\b/ },
  { since: 21, names: "reversed", owner: /\b(\w*List|\w*Deque|TreeSet|TreeMap|LinkedHash\w+)\b/ },
  { since: 21, names: "firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast", owner: /\bLinkedHashMap\b/ },
  { since: 21, names: "repeat", owner: /\bStringBu(ilder|ffer)\b/ },
  { since: 21, names: "clamp", owner: /\bMath\b/ },
  { since: 18, names: "ceilDiv ceilMod divideExact", owner: /\bMath\b/ },
  { since: 16, names: "toList mapMulti", owner: /\bStream\b/ },
  { since: 15, names: "formatted stripIndent", owner: /(class|type) String$/ },
  { since: 15, names: "isEmpty", owner: /\b(StringBuilder|CharSequence)\b/ },
  { since: 11, names: "isBlank strip stripLeading stripTrailing repeat lines", owner: /(class|type) String$/ },
  { since: 11, names: "isEmpty", owner: /\bOptional/ },
  { since: 10, names: "copyOf", owner: /interface (List|Set|Map)\b/ },
  { since: 9, names: "of ofEntries entry", owner: /interface (List|Set|Map)\b/ },
  { since: 9, names: "readAllBytes", owner: /InputStream\b/ },
];

/** javac's first error: its file, the number and the code of its line, and the lines that follow. */
const FIRST_ERROR = /^(.*\.java):(\d+): error: .*\r?\n(.*)((?:\r?\n[\s^].*)*)/m;
const MISSING_SYMBOL = /symbol: +\w+ (\w+).*\r?\n +location: (.*)/;

/** Throws a refusal if javac's first error is at something that only a newer Java has. */
export async function refuseIfNewer(error: CompileError, context: BuildContext): Promise<void> {
  const [, file = "", line = "", code = "", rest = ""] = FIRST_ERROR.exec(error.message) ?? [];
  if (!file || !context.mayRead(file)) return;
  const [, symbol = "", owner = ""] = MISSING_SYMBOL.exec(rest) ?? [];
  const bare = code.replace(TEXT_OR_COMMENT, (text) => (/"""\s*$/.test(code) ? text : '""'));
  const versions = [
    ...SYNTAX.filter(({ pattern }) => pattern.test(bare)),
    ...LIBRARY.filter((one) => one.names.split(" ").includes(symbol) && one.owner.test(owner)),
  ].map(({ since }) => since);
  if (isCompact(readSource(file))) versions.push(SIMPLE_MAIN_SINCE);
  if (versions.length === 0) return;

  const needed = Math.max(...versions);
  const installed = await askVersion(context);
  if (installed < needed)
    throw refuseVersion(
      { kind: "java-too-old", file: shortenPath(file), line, needed, installed },
      `  ${code.trim()}`,
    );
}

export function refuseVersion(...reasons: Text[]): Refusal {
  return new Refusal(...reasons, { kind: "install-toolchain", language: "Java" }, DOWNLOAD);
}

/** Whether the source has a `main` outside of any class, and not because a brace is misplaced. */
function isCompact(source: string): boolean {
  let outline = source.replace(TEXT_OR_COMMENT, "");
  const innermostBlock = /\{[^{}]*\}/g;
  while (outline.search(innermostBlock) >= 0) outline = outline.replace(innermostBlock, ";");
  return /\bvoid\s+main\s*\(/.test(outline) && !/[{}]|^\s*package\s/m.test(outline);
}

/** Returns javac's major version. Java 8 calls itself 1.8, and prints that on standard error. */
async function askVersion({ attempt }: BuildContext): Promise<number> {
  const { stdout, stderr } = await attempt(["-version"]);
  return Number(/^javac (?:1\.)?(\d+)/m.exec(stdout + stderr)?.[1]);
}
