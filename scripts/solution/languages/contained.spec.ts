// Projects build in the sandbox, where a toolchain's own folders are read-only. The starters and
// the model answers are tried in dev/toolchains/contained.spec.ts.

import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { walk } from "../../base/walk.ts";
import { check, ECHO, folderWith, hasSandbox, spawn, testWith } from "../../dev/testing/helpers.ts";
import { Builds } from "../build.ts";
import { runProgram } from "../run.ts";
import { fromPath } from "../solution.ts";

// A grading keeps Go's standard library inside this cache, which must not be the machine's own.
const GOCACHE = folderWith();
process.env.GOCACHE = GOCACHE;

const CALL = { limits: { timeout: 60, maxOutput: 1 }, input: Buffer.from("hello\n") };
const testContained = (tools, name, body) =>
  testWith(hasSandbox() ? tools : ["a sandbox"], name, body);

/** Builds the files, or the folder, as a submission, and returns the result of calling `use` with the program. */
async function withContained(files, use) {
  const builds = new Builds();
  const containment = { kind: "submission", isSandboxed: true };
  const folder = typeof files === "string" ? files : folderWith(files);
  try {
    const built = await builds.build({ ...fromPath(folder), containment });
    assert.not.instance(built, Error, built.message);
    return await use(built);
  } finally {
    await builds.dispose();
  }
}

async function runToEnd(built) {
  const { stdout, stderr, exit } = await runProgram(built, CALL);
  assert.is(exit, 0, String(stderr));
  return `${stdout}${stderr}`;
}

// biome-ignore format: one project a row
for (const [tool, what, files] of [
  ["cargo", "a Cargo workspace", { "Cargo.toml": '[package]\nname = "m"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\nword = { path = "word" }', "src/main.rs": 'fn main() { println!("{}", word::OK); }', "word/Cargo.toml": '[package]\nname = "word"\nversion = "0.1.0"', "word/src/lib.rs": 'pub const OK: &str = "ok";' }],
  ["go", "a Go module", { "go.mod": "module m\ngo 1.18", "main.go": 'package main\nimport "m/word"\nfunc main() { println(word.OK) }', "word/word.go": 'package word\nconst OK = "ok"' }],
  ["dart", "a Dart package", { "pubspec.yaml": "name: m\nenvironment:\n  sdk: ^3.0.0", "bin/m.dart": "import 'package:m/word.dart'; void main() { print(ok); }", "lib/word.dart": "const ok = 'ok';" }],
  [process.execPath, "TypeScript that needs tsx", { "main.ts": 'console.log(__filename && "ok")' }],
]) {
  testContained([tool], `${what} runs in the sandbox`, async () => {
    assert.is(await withContained(files, runToEnd), "ok\n");
  });
}

testContained(["go"], "Go builds files that are old enough to need its index", async () => {
  const folder = folderWith({
    "go.mod": "module m\ngo 1.18",
    "main.go": 'package main\nimport "m/word"\nfunc main() { println(word.OK) }',
    "word/word.go": 'package word\nconst OK = "ok"',
  });
  for (const path of walk(folder)) utimesSync(join(folder, path), 0, 1e9);
  assert.is(await withContained(folder, runToEnd), "ok\n");
});

testContained([process.execPath], "a submission's types are checked in the sandbox", async () => {
  const files = { "main.ts": "console.log(process.argv.lenght);" };
  const nothing = Buffer.alloc(0);
  const failed = { input: nothing, expected: nothing, run: { exit: 0, stdout: nothing } };
  assert.match(String(await withContained(files, (built) => built.advise(failed))), "'lenght'");
});

testContained(
  ["go"],
  "Go's submissions share the standard library, and nothing of their own",
  async () => {
    const files = {
      "main.go": 'package main\nimport "fmt"\nfunc main() { fmt.Println("ann only") }',
    };
    await withContained(files, runToEnd);
    // With -v, Go names each package that it compiles.
    const before = process.env.GOFLAGS;
    process.env.GOFLAGS = "-v";
    try {
      const error = await withContained(
        { "main.go": `${files["main.go"]}\nvar n int = ""` },
        runToEnd,
      ).catch((error) => error);
      assert.match(error.message, "command-line-arguments");
      assert.not.match(error.message, /^(fmt|runtime)$/m);
    } finally {
      if (before === undefined) delete process.env.GOFLAGS;
      else process.env.GOFLAGS = before;
    }
    const cache = join(GOCACHE, "kata-standard-library");
    assert.ok(walk(cache).length > 0);
    assert.not.ok(walk(cache).some((file) => readFileSync(join(cache, file)).includes("ann only")));
  },
);

testWith(
  ["ruby"],
  "Ruby finds the gems in the user's home folder, though a run has an empty one",
  async () => {
    const env = {
      HOME: folderWith(),
      XDG_DATA_HOME: undefined,
      GEM_HOME: undefined,
      GEM_PATH: undefined,
    };
    const { stdout: gems } = await spawn("ruby", ["-e", "print Gem.user_dir"], { env });
    folderWith(
      {
        "gems/greeting-1.0/lib/greeting.rb": 'GREETING = "hello"',
        "specifications/greeting-1.0.gemspec": 'Gem::Specification.new("greeting", "1.0")',
      },
      gems,
    );
    const folder = folderWith({ ...ECHO, "main.rb": 'require "greeting"\nputs GREETING' });
    const { stdout, exitCode } = await check(folder, ["main.rb"], { env });
    assert.is(exitCode, 0, stdout);
  },
);

test.run();
