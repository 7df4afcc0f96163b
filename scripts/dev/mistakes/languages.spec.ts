// Beginners' mistakes in each language, through its own tools, as the screen shows them.

import stringWidth from "string-width";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { findLanguage } from "../../solution/languages.ts";
import { BIN, inTerminal, readScreen, testWith } from "../testing/helpers.ts";
import { started } from "../toolchains/starters.ts";
import { LANGUAGE_MISTAKES } from "./by-language.ts";

for (const [mistake, exercise, sources, shown, hasHint = false] of LANGUAGE_MISTAKES) {
  const { name, tools } = findLanguage(Object.keys(sources)[0]);
  testWith(tools, `${name}: the screen says so when ${mistake}`, async () => {
    const command = [process.execPath, BIN, "check", "--bail"];
    const lines = readScreen(
      (await inTerminal(command, { cwd: started(exercise, sources) })).stdout,
    );
    // A sentence may be wrapped anywhere.
    const screen = lines.join("\n");
    assert.match(screen.replace(/\n {2}(?=[a-z])/g, " "), shown, screen);
    assert.is(screen.includes("Hint:"), hasHint, screen);
    assert.ok(lines.length <= 22 && lines.every((line) => stringWidth(line) <= 80), screen);
  });
}

test.run();
