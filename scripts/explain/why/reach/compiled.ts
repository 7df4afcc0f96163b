// For each compiled language, the rule that finds code which may do more than read and print.

import { basename, dirname, join, resolve } from "node:path";
import { findNearest, listNames } from "../../../base/paths.ts";
import { readSource } from "../../../base/read.ts";
import {
  anyOf,
  either,
  oneOf,
  QUOTED,
  type ReachRule,
  SLASH_COMMENT,
  TRIPLE_QUOTED,
  wholeWords,
} from "./rule.ts";

const { raw } = String;

/** Matches the name in a definition such as `int count = 0` or `vector<int> rooms(20)`. */
const AFTER_TYPE = raw`(?<=(?:\w|[\w\]]>+|\])[&*]?[ \t]+)(?<!\b${anyOf(`return else do new throw throws
  case extends implements instanceof and or not define`)}\s+)(\w+)(?=\s*[(={;,):])`;

const C_KEYWORDS = `if for while switch return sizeof else do case defined alignof typeof void int
  long short char float double bool unsigned signed const static_assert`;
const C_LIBRARY = raw`v?(?:f|s|sn)?printf v?[fs]?scanf f?(?:get|put)[cs] (?:get|put)char ungetc
  (?:get|put)(?:c|char)_unlocked getline fflush feof ferror fread fwrite perror setv?buf setlocale
  exit abort assert malloc calloc realloc free qsort bsearch s?rand time clock va_\w+ __builtin_(?:popcount|clz|ctz)l*
  ato(?:i|l|ll|f) strto(?:d|f|u?ll?|k|k_r) strn?(?:len|cpy|cat|cmp|casecmp|dup) strr?chr strstr
  strc?spn strpbrk strsep mem(?:set|cpy|move|cmp|chr) to(?:lower|upper)
  is(?:alnum|alpha|blank|cntrl|x?digit|graph|lower|upper|print|punct|space|nan|inf)
  (?:l|ll|f)?abs[fl]? l?div (?:sqrt|cbrt|pow|exp|log|log2|log10|floor|ceil|l*round|trunc|fmod|modf)[fl]?
  (?:fmin|fmax|hypot|a?sin|a?cos|a?tan|atan2)[fl]?`;
const CPP_LIBRARY = raw`catch operator decltype noexcept constexpr string vector pair min max
  minmax clamp swap move begin end size (?:stable_)?sort reverse unique rotate fill iota copy
  find(?:_if)? count(?:_if)? remove_if replace transform accumulate for_each (?:all|any|none)_of
  (?:min|max)_element (?:lower|upper)_bound binary_search (?:next|prev)_permutation next prev
  distance back_inserter make_(?:pair|tuple) tie to_string sto(?:i|l|ll|ul|ull|f|d) (?:__)?gcd lcm
  setw setfill setprecision sync_with_stdio [io]?stringstream \w+_error invalid_argument out_of_range`;

/** Matches a call, but not of a method or in `std::`. The unsafe ones are forbidden words. */
const PLAIN_CALL = /(?<!\.|->|\bstd::)\b([A-Za-z_]\w*)(?=\s*\()/g;
/** Matches a function's definition. A declaration without a body might name a system function. */
const C_DEFINITION = either(
  /\b(\w+)(?=\s*\((?:[^(){};]|\([^(){};]*\))*\)\s*\{)/,
  /\bdefine +(\w+)\(|\(\*(\w+)\)(?=\s*\()/,
);

/** C lets a program call any function of the system without a header, so each call is looked at. */
export const C: ReachRule = {
  prose: either(SLASH_COMMENT, QUOTED),
  forbidden: either(
    wholeWords(raw`include include_next import embed extern _*asm_* __attribute__ system popen
      f(?:re|d)?open\w* tmpfile mk[sd]temp remove rename unlink rmdir syscall \w*fstream filebuf
      filesystem`),
    /##|\\\r?$/,
  ),
  harmless: /(?<=\.|->)remove\b/g,
  imports: {
    pattern: /\binclude\s*(?:<([^>\s,]+)>|"([^"\s,]+)")/g,
    allowed: oneOf(raw`bits/stdc\+\+\.h
      c?(?:assert|ctype|errno|float|inttypes|limits|locale|math|stdarg|stdbool|stddef|stdint|stdio|stdlib|strings?|time)(?:\.h)?
      algorithm array bitset deque exception functional iomanip ios [io]stream iostream iterator list
      (?:unordered_)?(?:map|set) memory numeric optional queue random ranges sstream stack stdexcept
      string_view tuple utility variant vector`),
    locate: (name, importer, { root }) =>
      [dirname(importer), root, join(root, "include")].map((folder) => resolve(folder, name)),
  },
  globals: { pattern: PLAIN_CALL, allowed: oneOf(`${C_KEYWORDS} ${C_LIBRARY}`) },
  definitions: C_DEFINITION,
};

/**
 * C++ cannot link to a function of the system that the program declares itself, without `extern`.
 */
export const CPP: ReachRule = {
  ...C,
  globals: { pattern: PLAIN_CALL, allowed: oneOf(`${C_KEYWORDS} ${C_LIBRARY} ${CPP_LIBRARY}`) },
  definitions: either(C_DEFINITION, AFTER_TYPE),
};

const JAVA_SYSTEM = anyOf(`in out err setOut setErr exit arraycopy lineSeparator nanoTime
  currentTimeMillis`);
const JAVA_WRITER = anyOf("PrintWriter PrintStream");

export const JAVA: ReachRule = {
  prose: either(SLASH_COMMENT, TRIPLE_QUOTED, QUOTED),
  forbidden: either(
    wholeWords(raw`import native System forName getClassLoader getDeclared\w+ getMethods?
      getConstructors? (?:javax?|jdk|sun)(?=\.)`),
    // `PrintWriter` and `PrintStream` open a file if they are given a file's name.
    raw`\b(?:new|extends)\s+${JAVA_WRITER}\b|\b${JAVA_WRITER}\s*::|\\u`,
  ),
  harmless: either(
    raw`\bSystem\.${JAVA_SYSTEM}\b`,
    raw`\bnew ${JAVA_WRITER}\((?=(?:new \w+\()*System\.(?:out|err)\s*[,)])`,
    /\bjava(?=\.(?:io|util|math|lang)\.[A-Z])/,
  ),
  imports: {
    // Each class is looked at where it is used, so an import of a whole package is harmless.
    pattern: /\bimport +(?:static +)?([\w.]+?)(?:\.\*)? *;/g,
    allowed: oneOf(raw`java\.(?:io|util|util\.(?:function|regex|stream)|math|text)(?:\.[A-Z]\w*)?
      java\.lang\.Math(?:\.\w+)? java\.nio\.charset\.StandardCharsets(?:\.\w+)?`),
    locate: (name, _importer, { root }) => [join(root, `${name.replaceAll(".", "/")}.java`)],
  },
  globals: {
    pattern: /\b([A-Z]+[a-z]\w*)/g,
    allowed: oneOf(raw`Object String StringBuilder StringBuffer CharSequence Character Boolean Byte
      Short Integer Long Float Double Number Math System Comparable Iterable Runnable Throwable
      \w*Exception \w*Error Override SuppressWarnings FunctionalInterface Scanner StringTokenizer
      StringJoiner (?:Array|Linked)?List (?:Hash|LinkedHash|Tree|Enum|Sorted)?(?:Map|Set) Entry
      BitSet (?:Array)?Deque (?:Priority)?Queue Stack Vector Arrays Collections? Comparator Iterator
      Objects Optional\w* Random Locale (?:Int|Long|Double)?Stream Collectors (?:Bi)?Function
      (?:Bi)?Consumer Supplier Predicate (?:Unary|Binary)Operator Pattern Matcher BigInteger
      BigDecimal RoundingMode DecimalFormat Buffered(?:Reader|Writer|InputStream|OutputStream)
      InputStream(?:Reader)? OutputStream(?:Writer)? StreamTokenizer ${JAVA_WRITER} StandardCharsets`),
    locate: (name, importer, { root }) =>
      [dirname(importer), root].map((folder) => join(folder, `${name}.java`)),
  },
  definitions: either(AFTER_TYPE, /\b(?:class|interface|enum|record) +(\w+)/),
};

export const GO: ReachRule = {
  prose: either(SLASH_COMMENT, QUOTED, /`[^`]*`/),
  forbidden: either(wholeWords("import os")),
  harmless: /\bos\.(?:Stdin|Stdout|Stderr|Exit|Args)\b/g,
  imports: {
    pattern: /\bimport\s*(?:("[^"\s]+")|\(((?:\s*"[^"\s]+")*)\s*\))/g,
    allowed: oneOf(`bufio bytes cmp container/(?:heap|list|ring) errors fmt io iter log maps math
      math/(?:big|bits|rand|rand/v2) os regexp slices sort strconv strings sync time unicode
      unicode/utf8`),
    locate(name, importer) {
      const manifest = findNearest("go.mod", dirname(importer));
      const module = manifest && /^module +(\S+)/m.exec(readSource(manifest))?.[1];
      if (!manifest || !name.startsWith(`${module}/`)) return [];
      const folder = join(dirname(manifest), name.slice(`${module}/`.length));
      const sources = listNames(folder).filter((file) => /(?<!_test)\.go$/.test(file));
      return sources.map((file) => join(folder, file));
    },
  },
};

const RUST_MODULE = anyOf(raw`io collections fmt cmp str string vec iter ops mem num char convert
  error hash rc cell boxed borrow default option result slice time [iuf](?:\d+|size) process::exit`);
const RUST_IMPORT = raw`${RUST_MODULE}(?:::(?:\w+|\*|\{[^{}]*\}))*`;

export const RUST: ReachRule = {
  // A single quote may start a lifetime, which has no end.
  prose: either(SLASH_COMMENT, /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/),
  forbidden: either(
    wholeWords(raw`std mod unsafe extern \w*asm include(?:_\w+)?(?=!)`),
    /\bpath(?=\s*=\s*r?#*")/,
  ),
  harmless: either(
    raw`\bstd::${RUST_MODULE}\b`,
    raw`\bstd::\{\s*(?:${RUST_IMPORT}\s*,?\s*)+\}`,
    /\bmod +\w+\s*\{/,
  ),
  imports: {
    pattern: /\bmod +(\w+);/g,
    allowed: oneOf(""),
    locate(name, importer) {
      const folders = [dirname(importer), join(dirname(importer), basename(importer, ".rs"))];
      return folders.flatMap((folder) => [
        join(folder, `${name}.rs`),
        join(folder, name, "mod.rs"),
      ]);
    },
  },
  projectFiles: {
    "Cargo.toml": /^\s*build\s*=|^\[lib\]|dependencies(?:\.|\s*=|\]\s*(?:#.*\s*)*[\w"'])/m,
    "build.rs": /\S.*/,
  },
};

export const DART: ReachRule = {
  prose: either(SLASH_COMMENT, TRIPLE_QUOTED, QUOTED),
  // A program needs `dart:io` for its input, so the rest of that library is named here.
  forbidden: either(
    wholeWords(raw`(?:import|export|part)(?=\s*r?["']) external File\w* RandomAccessFile Directory
      Link Process\w* \w*Socket\w* Http\w* InternetAddress NetworkInterface IOOverrides Platform`),
  ),
  imports: {
    pattern: /\b(?:import|export|part) +["']([^"'\s,]+)["'](?=[\w\s,]*;)/g,
    allowed: oneOf("dart:(?:async|collection|convert|core|io|math|typed_data)"),
    locate(name, importer) {
      const manifest = findNearest("pubspec.yaml", dirname(importer));
      const own = `package:${manifest && /^name: *(\w+)/m.exec(readSource(manifest))?.[1]}/`;
      if (!manifest || !name.startsWith(own)) return [resolve(dirname(importer), name)];
      return [join(dirname(manifest), "lib", name.slice(own.length))];
    },
  },
  projectFiles: { "hook/build.dart": /\S.*/ },
};

/** An Elm program can act only through its packages, and through our ports for input and output. */
export const ELM: ReachRule = {
  prose: either(/--.*|\{-[\s\S]*?-\}/, TRIPLE_QUOTED, QUOTED),
  forbidden: /^import\b/gm,
  imports: {
    pattern: /^import +([\w.]+)/gm,
    allowed: oneOf(raw`Array Basics Bitwise Char Debug Dict Json\.Decode Json\.Encode List Maybe
      Parser Platform Platform\.Cmd Platform\.Sub Process Random Regex Result Set String Task Tuple`),
    locate: (name, _importer, { root, main }) =>
      [dirname(main), join(root, "src")].map((folder) =>
        join(folder, `${name.replaceAll(".", "/")}.elm`),
      ),
  },
};
