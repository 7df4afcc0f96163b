// C and C++: their dialects, and the arguments that their compilers get.

import { dirname, join, sep } from "node:path";
import { split } from "shlex";
import { Refusal, tryOrUndefined } from "../../base/refusal.ts";
import { findProgram } from "../../process/find-program.ts";
import { STACK_KIB } from "../../process/start.ts";
import type { Dialect, Language } from "../language.ts";
import { type Arguments, compileAndLink } from "./c-linking.ts";

const FLAGS = ["-O2", "-DONLINE_JUDGE", "-Wall", "-Wno-sign-compare", "-Wno-unused"];

/**
 * These flags allow code that was only warned of before GCC 14 and Clang 16. Clang ignores
 * `-fpermissive`.
 */
const OLD_STYLE = [
  "-fpermissive",
  "-fcommon",
  "-Wno-error=implicit-function-declaration",
  "-Wno-error=implicit-int",
  "-Wno-error=int-conversion",
  "-Wno-error=incompatible-pointer-types",
];

// C17 only corrects C11, and older compilers know it by that name alone.
const C_DIALECTS: readonly Dialect[] = [
  { name: "GNU C17", flags: ["-std=gnu11"] },
  // C23 comes before the old style, which would take its `auto` for an `int`.
  { name: "GNU C23", flags: ["-std=gnu2x"] },
  { name: "GNU C17 -fpermissive", flags: ["-std=gnu11", ...OLD_STYLE] },
  // In ISO C, a program may have a `getline` or an `index` of its own.
  { name: "ISO C17 -fpermissive", flags: ["-std=c11", ...OLD_STYLE] },
  { name: "ISO C89", flags: ["-std=c89", "-fcommon"] },
];

// g++ 9 knows C++20 only as `2a`. GNU's dialects have `typeof`, but they also define `linux` and
// `unix` as macros, which a program may want as names.
const CPP_DIALECTS: readonly Dialect[] = [
  { name: "GNU C++20", standard: "2a" },
  { name: "GNU C++17", standard: "17" },
  { name: "GNU C++23", standard: "2b" },
  { name: "GNU C++14", standard: "14" },
  { name: "GNU C++11", standard: "11" },
].map(({ name, standard }) => ({ name, flags: [`-std=gnu++${standard}`, "-Ulinux", "-Uunix"] }));

/** The standard headers that an older compiler may lack. */
const NEW_C_HEADERS = "stdbit.h stdckdint.h";
const NEW_CPP_HEADERS = `charconv execution filesystem memory_resource barrier bit
  compare concepts coroutine format latch numbers ranges semaphore source_location span stop_token
  syncstream version expected flat_map flat_set generator mdspan print spanstream stacktrace stdfloat`;

export const C: Language = {
  name: "C",
  extensions: [".c"],
  starter: "main.c",
  wrongVersion: matchMissingHeader(NEW_C_HEADERS),
  ...describeCompiler("CC", "CFLAGS", ["cc", "gcc", "clang"], C_DIALECTS),
};

export const CPP: Language = {
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  starter: "main.cpp",
  wrongVersion: matchMissingHeader(NEW_CPP_HEADERS),
  ...describeCompiler("CXX", "CXXFLAGS", ["c++", "g++", "clang++"], CPP_DIALECTS),
};

/**
 * Returns what the rows of C and C++ share. The user may name a compiler and its flags in the two
 * environment variables.
 */
function describeCompiler(
  compilerVariable: string,
  flagsVariable: string,
  tools: string[],
  dialects: readonly Dialect[],
): Omit<Language, "name" | "extensions"> {
  const [compiler, ...compilerWords] = tryOrUndefined(() => readWords(compilerVariable)) ?? [];
  const getLeadingWords = (tool: string): string[] =>
    compiler && findProgram(compiler) === tool ? compilerWords : [];
  const readUsersFlags = (): string[] => ["CPPFLAGS", flagsVariable].flatMap(readWords);

  return {
    // If the variable names a compiler that is not installed, the usual tools are tried.
    tools: compiler ? [compiler, ...tools] : tools,
    download:
      process.platform === "darwin"
        ? "https://developer.apple.com/xcode/resources/"
        : "https://gcc.gnu.org/install/binaries.html",
    variables:
      /^(CC|CXX|(C|CXX|CPP|LD)FLAGS|LDLIBS|CPATH|C(PLUS)?_INCLUDE_PATH|(LD_)?LIBRARY_PATH|LD_RUN_PATH|GCC_EXEC_PREFIX|COMPILER_PATH|SDKROOT|DEVELOPER_DIR|INCLUDE|LIB)$/,
    mainPattern: /^(?:(?:int|void|auto|signed|int32_t)\s+)?main\s*\(|\bint\s+main\s*\(/m,
    choosesMain: true,
    compilesSiblings: true,
    needsStack: true,
    dialects: ({ tool }) => obeyFlags(dialects, [...getLeadingWords(tool), ...readUsersFlags()]),
    async build(context) {
      const { root, tool, dialect, run } = context;
      const leadingWords = getLeadingWords(tool);
      const flags = [
        ...FLAGS,
        ...(dialect?.flags ?? []),
        ...listIncludes(root),
        ...readUsersFlags(),
      ];
      const compile: Arguments = (output, inputs) => [
        ...leadingWords,
        "-o",
        output,
        ...flags,
        ...inputs,
      ];
      // On Windows, a compiler may work with either of two linkers.
      const isWindows = process.platform === "win32";
      const target = isWindows ? await run([...leadingWords, "-dumpmachine"]) : process.platform;
      const trailingFlags = [
        ...["LDFLAGS", "LDLIBS"].flatMap(readWords),
        ...listLinkerFlags(target),
      ];
      const link: Arguments = (output, inputs) => [...compile(output, inputs), ...trailingFlags];
      const program = await compileAndLink(context, compile, link);
      // Before version 14, GCC says that this flag of ours is only for C++.
      return { ...program, warnings: program.warnings?.replace(/^cc1: .*-fpermissive.*\n/gm, "") };
    },
  };
}

/** Returns a pattern for how GCC and Clang say that one of these headers is missing. */
function matchMissingHeader(headers: string): RegExp {
  const name = headers.split(/\s+/).join("|");
  return new RegExp(`fatal error: '?(${name})(: No such file|' file not found)`);
}

/** Returns the dialects that do not go against the user's own flags. */
function obeyFlags(dialects: readonly Dialect[], usersFlags: string[]): readonly Dialect[] {
  const isStandard = (flag: string): boolean => /^(--?std=|-ansi$)/.test(flag);
  if (usersFlags.some(isStandard))
    return dialects
      .slice(0, 1)
      .map(({ name, flags }) => ({ name, flags: flags.filter((flag) => !isStandard(flag)) }));
  const wantsErrors = usersFlags.some((flag) => /^-(Werror|pedantic-errors)/.test(flag));
  return wantsErrors ? dialects.filter(({ flags }) => !flags.includes("-fcommon")) : dialects;
}

/** Returns the flags that say where headers are. A project keeps `include/` beside `src/`. */
function listIncludes(root: string): string[] {
  const folders = root.split(sep);
  const sources = folders.slice(0, folders.lastIndexOf("src") + 1).join(sep);
  const projects = sources ? [root, dirname(sources)] : [root];
  return projects.flatMap((project) => [`-I${join(project, "include")}`, "-iquote", project]);
}

/** Splits an environment variable into words, as a Makefile's shell would. */
function readWords(variable: string): string[] {
  const text = process.env[variable] ?? "";
  // On Windows, a backslash is part of a path.
  const words = tryOrUndefined(() =>
    split(process.platform === "win32" ? text.replaceAll("\\", "/") : text),
  );
  if (!words) throw new Refusal({ kind: "variable-unclosed-quote", name: variable, text });
  return words;
}

/**
 * Returns the flags that link the maths library, and that set the stack's size on systems where the
 * executable holds that size.
 */
export function listLinkerFlags(target: string): string[] {
  const bytes = STACK_KIB * 1024;
  if (/msvc/.test(target)) return [`-Wl,/STACK:${bytes}`];
  if (/mingw|cygwin|msys|windows/.test(target)) return [`-Wl,--stack,${bytes}`, "-lm"];
  return target === "darwin" ? [`-Wl,-stack_size,${bytes.toString(16)}`, "-lm"] : ["-lm"];
}
