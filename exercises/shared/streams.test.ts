import { rejects } from "node:assert";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FileInput } from "./streams.ts";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  utf16,
  (text) => utf16(text).swap16(),
];

async function readAll(...chunks) {
  const input = new FileInput(chunks.values());
  const lines = [];
  for (let line = await input.readLine(); line !== undefined; line = await input.readLine())
    lines.push(line);
  return lines;
}

/** An input whose writer has sent this much, and has not ended it. */
function* stillOpen(text) {
  yield Buffer.from(text);
  assert.unreachable("it waits for more");
}

test("no cut between chunks changes the lines, even inside a mark, a character or a CRLF", async () => {
  const expected = ["é🧙", "", "ਊ", "b", "c"];
  for (const bytes of ENCODINGS.map((encode) => encode("é🧙\r\n\r\nਊ\rb\nc"))) {
    for (let cut = 0; cut <= bytes.length; cut++) {
      assert.equal(await readAll(bytes.subarray(0, cut), bytes.subarray(cut)), expected);
    }
    assert.equal(await readAll(...[...bytes].map((byte) => Buffer.of(byte))), expected);
  }
});

test("a line is given out as soon as it ends, however short", async () => {
  for (const text of ["q\n", "q\r"])
    assert.is(await new FileInput(stillOpen(text)).readLine(), "q");
});

test("a line may have 65,536 bytes, and no more", async () => {
  for (const [at, encode] of ENCODINGS.entries()) {
    const fits = (at < 2 ? "é" : "a").repeat(32_768);
    assert.equal(await readAll(encode(`${fits}\r\n`)), [fits]);
    await rejects(readAll(encode(`${fits}a\n`)), /at most 65,536 bytes/);
  }
});

test("an endless line is refused without waiting for its end", async () => {
  const input = new FileInput(stillOpen(`a\n${"b".repeat(65_537)}`));
  assert.is(await input.readLine(), "a");
  await rejects(input.readLine(), /at most 65,536 bytes/);
  assert.is(input.lineNumber, 2);
});

test("half a byte order mark is not UTF-8", async () => {
  await rejects(readAll(Buffer.of(0xef, 0xbb)), /not valid UTF-8/);
});

test("a bad byte is blamed on its own line, wherever the chunks are cut", async () => {
  const before = "\ufffd🧙\r\nb\n";
  for (const bytes of [
    Buffer.concat([Buffer.from(before), Buffer.from("Zo\xeb\nd\n", "latin1")]),
    utf16(`${before}Zo\ud83e\nd\n`),
    utf16(`${before}Zo\ud83e\nd\n`).swap16(),
  ])
    for (let cut = 0; cut <= bytes.length; cut++) {
      const input = new FileInput([bytes.subarray(0, cut), bytes.subarray(cut)].values());
      assert.equal([await input.readLine(), await input.readLine()], ["\ufffd🧙", "b"]);
      await rejects(input.readLine(), /got "Zo<(0xEB|U\+D83E)>": these bytes are not valid/);
      assert.is(input.lineNumber, 3);
    }
});

test("a file that really holds U+FFFD is valid text", async () => {
  for (const encode of ENCODINGS) assert.equal(await readAll(encode("a\ufffd🧙")), ["a\ufffd🧙"]);
});

test.run();
