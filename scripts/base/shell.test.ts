import { test } from "uvu";
import * as assert from "uvu/assert";
import { quoteForCmd } from "./shell.ts";

test("a word is quoted as cmd.exe and the program behind it read it", () => {
  for (const [word, quoted] of [
    ["C:\\work\\main.py", "C:\\work\\main.py"],
    ["my work", '"my work"'],
    ["it's", `"it's"`],
    ["a&b|c^d", '"a&b|c^d"'],
    ['say "a&b"', '"say ""a&b"""'],
    ["my work\\", '"my work\\\\"'],
    ['a\\"b', '"a\\\\""b"'],
    ["%PATH%", '""^%"PATH"^%""'],
    ["html=a.html", '"html=a.html"'],
    ["--", '"--"'],
    ["", '""'],
    ["a\nb", '"a<LF>b"'],
  ]) {
    assert.is(quoteForCmd(word), quoted);
  }
});

test.run();
