// A crash and a rejection can have the same exit status. These are the real runtimes' reports.

import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, makeCases, read, testWith } from "../dev/testing/helpers.ts";
import { checkCat, readRefusal } from "../dev/testing/in-process.ts";

const java = (body) => `public class Judge { public static void main(String[] a) { ${body} } }`;
const go = (body) => `package main\nimport "os"\nfunc main() { ${body} }`;

// biome-ignore format: one language a row: what crashes, and what rejects
for (const [tool, file, crashes, rejects] of [
  ["python3", "judge.py", ["int('x')", "import no_such_module"], ["assert 1 == 2, 'too far'", "raise SystemExit('ValueError: too far')"]],
  ["node", "judge.js", ["null.x"], ["require('node:assert').equal(1, 2)", "console.error('Error: no'); process.exit(1)"]],
  ["node", "judge.ts", ["JSON.parse('{')"], ["process.exit(2)"]],
  ["ruby", "judge.rb", ["nil.x"], ["abort 'too far'"]],
  ["perl", "judge.pl", ["require No::Such;"], ["print STDERR 'too far'; exit 1;"]],
  ["javac", "Judge.java", [java('Integer.parseInt("x");')], [java("throw new AssertionError();")]],
  ["go", "judge.go", [go("println(os.Args[9])")], [go("os.Exit(2)")]],
  ["bash", "judge", ["#!/bin/bash\nif", "#!/bin/sh\nif", "#!/bin/bash\nset -u; echo $typo"], ['#!/bin/sh\n[ "$(cat "$2")" -eq 5 ]']],
]) {
  testWith([tool], `${file}: a crash is the checker's fault, and a rejection is not`, async () => {
    const withJudge = (code) => {
      const folder = folderWith({ ...makeCases(["new", "old"]), [file]: code });
      return [folder, { checker: join(folder, file), update: true }];
    };
    for (const code of crashes) {
      const [folder, flags] = withJudge(code);
      assert.match(await readRefusal(folder, flags), `the checker ${file} crashed on cases/0.in`, code);
      assert.is(read(folder, "cases/0.out"), "old");
    }
    for (const code of rejects)
      assert.equal((await checkCat(...withJudge(code))).verdicts, ["wrong-output"], code);
  });
}

testWith(["c++"], "a Kattis package's validator in C++, with a header beside it", async () => {
  const folder = folderWith({
    "cases/problem.yaml": "validation: custom",
    "cases/output_validators/v/validate.h": "enum { AC = 42, WA };",
    "cases/output_validators/v/validate.cc":
      '#include <cstdio>\n#include "validate.h"\nint main() { return getchar() == 97 ? AC : WA; }',
    "cases/data/secret/1.in": "a",
    "cases/data/secret/1.ans": "",
    "cases/data/secret/2.in": "b",
    "cases/data/secret/2.ans": "b",
  });
  assert.equal((await checkCat(folder)).verdicts, ["pass", "wrong-output"]);
});

test.run();
