// Each runtime reports a crash in its own way.

import { test } from "uvu";
import * as assert from "uvu/assert";
import { BIN, folderWith, inTerminal, makeCases, testWith } from "../testing/helpers.ts";

const CASES = makeCases(["", "a\nb\nc\n"]);
/** Filling Go's usual 1 GB can take longer than a case may. */
const SMALL_STACK =
  'package main; import "runtime/debug"; func init() { debug.SetMaxStack(1 << 20) }';

// biome-ignore format: one crash a row
for (const [tool, file, code, cause] of [
  ["go", "main.go", `${SMALL_STACK}\nfunc f(n int) int { return f(n+1) + 1 }\nfunc main() { f(1) }`, /crashed .*: fatal error: stack overflow\n.*main\.go:2/s],
  ["go", "main.go", "package main\nfunc main() { var a []int; println(a[1]) }", /: panic: runtime error: index out of\s+range.*main\.go:2/s],
  ["javac", "Main.java", "class Main { static void f() { f(); } public static void main(String[] a) { f(); } }", /: java\.lang\.StackOverflowError\n.*Main\.java:1/s],
  ["python3", "main.py", "def f(): f()\nf()", /: RecursionError: maximum.*"main\.py", line 1/s],
  ["dart", "main.dart", "void main() { int.parse('x'); }", /: FormatException: Invalid.*main\.dart/s],
  ["rustc", "main.rs", "fn main() { let a: Vec<i32> = vec![]; println!(\"{}\", a[a.len()]); }", /: (thread .*)?index out of bounds.*main\.rs:1/s],
  ["c++", "main.cpp", "#include <vector>\nint main() { return std::vector<int>().at(1); }", /SIGABRT\. Before that, it said:\s+vector::_M_range_check/],
  ["perl", "main.pl", 'print STDERR "a note\\n"; my $n = 0; print 1 / $n;', /: Illegal division by zero at main\.pl\s+line 1/],
  ["ruby", "main.rb", "def f = 1 / 0\nf", /: divided by 0 \(ZeroDivisionError\).*main\.rb:1/s],
  ["python3", "main.py", 'print("a")\nprint("b")\nwhile True: pass', /^(?!.*differs).*buffer\s+is\s+lost/s],
  ["cc", "main.c", '#include <stdio.h>\nint main(void) { puts("a\\nb"); *(volatile int *)0 = 1; }', /^(?!.*differs).*SIGSEGV\..*used memory.*buffer\s+is\s+lost/s],
  ["c++", "main.cpp", "#include <iostream>\nint show(int a){ std::cout << a; }\nint main() { show(1); }", /Compiler warnings.*no return statement/s],
]) {
  testWith([tool], `${file}: the screen names the cause of ${JSON.stringify(code.slice(-30))}`, async () => {
    const cwd = folderWith({ ...CASES, [file]: code });
    // On a busy machine, Java takes long to fill its stack.
    const limit = ["--timeout", code.includes("while") ? "1" : "60"];
    const command = [process.execPath, BIN, "check", "--fixtures", "cases", ...limit, file];
    const screen = (await inTerminal(command, { cwd, env: { NO_COLOR: "1" } })).stdout.replaceAll("\r\n", "\n");
    assert.match(screen, cause, screen);
    assert.ok(screen.split("\n").length <= 23, screen);
  });
}

test.run();
