import { join } from "node:path";
import { readProc } from "../../process/tree.ts";
import type { BuildContext, Built, Language } from "../language.ts";

/** As on contest judges, where deep recursion and large local arrays are usual. */
const STACK_KIB = 256 * 1024;

/** Linux sets the size of the stack when a program starts. It is never lowered here. */
const WITH_LARGE_STACK = `ulimit -Ss ${STACK_KIB} 2>/dev/null || ulimit -Ss "$(ulimit -Hs)" 2>/dev/null; exec "$0" "$@"`;

/** Other systems take the size of the stack from the executable. */
const STACK_FLAGS: readonly string[] =
  {
    darwin: [`-Wl,-stack_size,${(STACK_KIB * 1024).toString(16)}`],
    win32: [`-Wl,--stack,${STACK_KIB * 1024}`],
  }[process.platform as string] ?? [];

export function executableIn({ out }: BuildContext): string {
  return join(out, process.platform === "win32" ? "main.exe" : "main");
}

export function withLargeStack(program: string): Built {
  if (process.platform !== "linux") return { program, args: [] };
  const limit = /^Max stack size +(\S+)/m.exec(readProc("self/limits"))?.[1];
  const isAmple = limit === "unlimited" || Number(limit) >= STACK_KIB * 1024;
  return isAmple
    ? { program, args: [] }
    : { program: "/bin/sh", args: ["-c", WITH_LARGE_STACK, program] };
}

const FLAGS = [
  "-O2",
  "-DONLINE_JUDGE",
  "-Wall",
  "-Wno-sign-compare",
  "-Wno-unused",
  ...STACK_FLAGS,
];

function compiledWith(
  ...flags: string[]
): Pick<Language, "mainPattern" | "compilesSiblings" | "build"> {
  return {
    mainPattern: /^(?:(?:int|void|auto|signed|int32_t)\s+)?main\s*\(/m,
    compilesSiblings: true,
    async build(context) {
      const program = executableIn(context);
      const headers = `-I${join(context.root, "include")}`;
      await context.run(["-o", program, ...FLAGS, headers, ...context.files, ...flags]);
      return withLargeStack(program);
    },
  };
}

export const C: Language = {
  name: "C",
  extensions: [".c"],
  tools: ["cc", "gcc", "clang"],
  starter: "main.c",
  printsNote: 'fprintf(stderr, "text\\n");',
  ...compiledWith("-lm"),
};

export const CPP: Language = {
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx"],
  tools: ["c++", "g++", "clang++"],
  starter: "main.cpp",
  printsNote: 'std::cerr << "text\\n";',
  // Every compiler knows C++20 by this name, and g++ 9 by no other.
  ...compiledWith("-std=c++2a"),
};
