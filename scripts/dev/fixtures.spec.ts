import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { kata, lastLine } from "./testing/helpers.ts";

test("a bare check in the clone runs each reference on all of its fixtures, and they pass", async () => {
  const files = readdirSync(join(HOME, "fixtures"), { recursive: true });
  const cases = files.filter((file) => file.endsWith(".in")).length;
  const { stdout, stderr, exitCode } = await kata(HOME, ["check"]);
  assert.equal([lastLine(stdout), exitCode], [`${cases} passed, 0 failed`, 0], stdout + stderr);
});

test.run();
