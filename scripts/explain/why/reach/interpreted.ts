// For each interpreted language, the rule that finds code which may do more than read and print.

import { dirname, join, resolve } from "node:path";
import { walk } from "../../../base/walk.ts";
import {
  anyOf,
  either,
  HASH_COMMENT,
  oneOf,
  QUOTED,
  type ReachRule,
  SLASH_COMMENT,
  TRIPLE_QUOTED,
  wholeWords,
} from "./rule.ts";

const { raw } = String;

const PYTHON_SYS = anyOf(`stdin stdout stderr exit argv maxsize float_info version_info
  [gs]etrecursionlimit set_int_max_str_digits`);
const PYTHON_SPECIAL = anyOf(`name main init post_init new str repr format doc slots future all
  eq ne lt le gt ge hash bool len iter next reversed contains call enter exit missing
  [gs]etitem delitem [ri]?(?:add|sub|mul|truediv|floordiv|mod|pow|and|or|xor) neg abs int float`);

export const PYTHON: ReachRule = {
  prose: either(/#.*/, TRIPLE_QUOTED, QUOTED),
  // An allowed module holds the modules that it imports itself, as in `random._os`.
  forbidden: either(
    wholeWords(raw`import open eval exec compile breakpoint help globals locals vars [gs]etattr
      delattr __\w+__ _?os _?sys builtins bltns inspect codecs attrgetter methodcaller
      get_type_hints ForwardRef f_builtins f_globals`),
  ),
  harmless: either(
    raw`\bsys\.${PYTHON_SYS}\b`,
    raw`\bfrom sys import ${PYTHON_SYS}(?:, *${PYTHON_SYS})*(?= *(?:#|;|\r?$))`,
    raw`\b__${PYTHON_SPECIAL}__\b`,
    /\b__class__\.__name__|\bre\.compile\b|\bopen\(0[,)]|\b[gs]etattr\(self,/,
  ),
  imports: {
    pattern: either(
      /\bfrom +(?!sys\b)([\w.]+) +import\b/,
      /(?<=^[ \t]*|[;:] *)import +([\w.]+(?: *, *[\w.]+)*)(?= *(?:#|;|\r?$))/,
      /(?<=^[ \t]*|[;:] *)import +(?!sys\b)([\w.]+) +as\b/,
    ),
    allowed: oneOf(raw`__future__ abc array bisect cmath collections collections\.abc copy
      dataclasses datetime decimal enum fractions functools heapq itertools json math numbers
      operator pprint queue random re statistics string sys textwrap time typing unicodedata`),
    locate(name, importer, { main }) {
      if (name.startsWith("..")) return [];
      // `from package import module` can load any file of the package, so all of them count.
      const [top = ""] = name.split(".");
      const path = top === "" ? dirname(importer) : join(dirname(main), top);
      const inPackage = walk(path, { lenient: true }).filter((file) => file.endsWith(".py"));
      return [`${path}.py`, ...inPackage.map((file) => join(path, file))];
    },
  },
};

const NODE_FS = `["'](?:node:)?fs["']`;
const NODE_LOAD = raw`(?:require|process\.getBuiltinModule)`;
const NODE_STREAM_NAME = anyOf("readFileSync readSync writeFileSync writeSync");
const NODE_STREAM_NAMES = raw`\{\s*(?:${NODE_STREAM_NAME}\s*,?\s*)+\}`;
const NODE_STREAM_CALL = anyOf(raw`
  read(?:File)?Sync\(\s*(?:0|["']/dev/stdin["']|process\.stdin\.fd)\s*[,)]
  write(?:File)?Sync\(\s*(?:[12]|process\.std(?:out|err)\.fd)\s*,`);
const NODE_PROCESS = anyOf("stdin stdout stderr exit exitCode argv on hrtime nextTick");

export const NODE: ReachRule = {
  prose: either(SLASH_COMMENT, QUOTED, /`(?:\\.|[^`\\])*`/),
  forbidden: either(
    wholeWords(`import require module arguments process global globalThis eval Function
      constructor __proto__ Reflect fetch WebSocket EventSource WebAssembly localStorage fs`),
    wholeWords(NODE_STREAM_NAME),
    /\bfrom(?=\s*["'])|\\u/,
  ),
  // The module `fs` must be imported under the name `fs`, so that each use can be seen.
  harmless: either(
    raw`\b(?:(?:fs|${NODE_LOAD}\(${NODE_FS}\))\s*\.)?${NODE_STREAM_CALL}`,
    raw`\bimport (?:(?:\* as )?fs|${NODE_STREAM_NAMES}) from ${NODE_FS}`,
    raw`\b(?:const|let|var) (?:fs|${NODE_STREAM_NAMES}) *= *${NODE_LOAD}\(${NODE_FS}\)(?=[;,]|\r?$(?!\s*[.[]))`,
    raw`\bimport (?:(?:\* as )?process|\{\s*(?:${NODE_PROCESS}(?: as \w+)?\s*,?\s*)+\}) from ["'](?:node:)?process["']`,
    raw`\bprocess\.${NODE_PROCESS}\b`,
    // Node's `process` cannot be called, so this is a function of the program's own.
    /\bprocess\(|(?<!\.\s*)\bconstructor\s*\(|\bconstructor\.name\b/,
    /\bmodule\.exports\b|\brequire\.main ===? module\b|\bimport\.meta\.(?:main|url)\b/,
  ),
  imports: {
    pattern: either(
      raw`\b(?:import|export)\b[\w\s,{}*$]*?\bfrom\s*["'](?!(?:node:)?(?:fs|process)["'])([^"'\s,]+)["']`,
      raw`\b${NODE_LOAD}\(["'](?!(?:node:)?(?:fs|process)["'])([^"'\s,]+)["']\)`,
      /\bimport\s*["']([^"'\s,]+)["']/,
    ),
    allowed: oneOf(
      `(?:node:)?${anyOf("assert assert/strict events readline readline/promises string_decoder util")}`,
    ),
    locate(name, importer) {
      if (!name.startsWith(".")) return [];
      const path = resolve(dirname(importer), name);
      const endings = ["", ".ts", ".js", ".json", "/index.ts", "/index.js"];
      // TypeScript names a source by the file that it would be compiled to.
      const paths = [...endings.map((ending) => path + ending), path.replace(/js$/, "ts")];
      // Node can also load machine code, which cannot be read here.
      return paths.filter((file) => /\.([cm]?[jt]s|json)$/.test(file));
    },
  },
};

const PERL_BUILT_IN = anyOf(`use no require eval evalbytes do open sysopen opendir dbmopen glob
  unlink remove rename link symlink mkdir rmdir chdir chroot chmod chown utime truncate creat mkfifo
  system exec fork kill qx readpipe syscall pipe socket socketpair ioctl fcntl dump tie
  setpriority (?:msg|sem|shm)(?:get|ctl)`);

export const PERL: ReachRule = {
  prose: either(HASH_COMMENT, QUOTED),
  forbidden: either(
    // After a sigil, the word is the name of a variable.
    raw`(?<![$@%])\b${PERL_BUILT_IN}\b`,
    // `<>` opens the files in `@ARGV`, and `s///ee` runs a text as code.
    /`|\b(?:ARGV|INC)\b|\b(?:IO|CORE)::|(?<=[/}|!])[msixpodualngcr]*e[msixpodualngcr]*e[a-z]*\b/,
  ),
  harmless: either(
    /\b(?:eval|do)\s*\{|\buse +v?5[\d._]*;|\buse +parent +-norequire\b/,
    /\buse +lib +(?:"?\$FindBin::(?:Real)?Bin(?:\/lib)?"?|["'](?:\.|lib)["']);/,
  ),
  imports: {
    pattern: /\b(?:use|no|require) +(?!v?5|lib\b|parent\b)([\w:]+)/g,
    allowed: oneOf(`strict warnings feature experimental utf8 open integer constant bigint bignum
      overload Carp Data::Dumper Exporter FindBin List::Util Math::BigInt POSIX Scalar::Util`),
    locate(name, _importer, { root, main }) {
      const folders = [root, dirname(main)].flatMap((folder) => [folder, join(folder, "lib")]);
      return folders.map((folder) => join(folder, `${name.replaceAll("::", "/")}.pm`));
    },
  },
};

export const RUBY: ReachRule = {
  prose: either(HASH_COMMENT, QUOTED),
  forbidden: either(
    wholeWords(raw`require require_relative load autoload gem open reopen test system exec spawn
      fork syscall trap \w*eval \w*send __send__ \w*method const_get binding ARGV`),
    /`|%x|\$[*:]|\$LOAD_PATH|\.class\.(?!name\b|new\b)/,
  ),
  imports: {
    pattern: /\brequire[ (]+["']([\w/]+)["']|\brequire_relative[ (]+["']([\w./-]+)["']/g,
    allowed: oneOf("set json prime bigdecimal date"),
    locate: (name, importer) => [resolve(dirname(importer), name.replace(/(\.rb)?$/, ".rb"))],
  },
  globals: {
    pattern: /(?<![\w$@]|(?<!:):)([A-Z]\w*)/g,
    allowed: oneOf(raw`STDIN STDOUT STDERR ARGF Array BigDecimal Comparable Complex Data Date
      Encoding UTF_8 Enumerable Enumerator Float INFINITY Hash Integer JSON Math PI Numeric Prime
      Random Range Rational Regexp Set String Struct Symbol Time Exception StopIteration \w+Error`),
  },
  // A program can reopen a class such as `File`, and that does not count as defining the class.
  definitions:
    /\b(?:class|module) +(?!(?:File|Dir|IO|Kernel|Process)\b)([A-Z]\w*)|\b([A-Z]\w*) *=(?![=~>])/g,
};
