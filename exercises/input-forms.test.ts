import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { loadProgram, runInMemory } from "../scripts/dev/testing/programs.ts";

const SEEDED = { seed: 1, numRuns: 150 };
const NAME_LINE = { rpg: 0, characters: 1, score: undefined, wumpus: undefined };
const MARKS = [..."\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"];
const SHORT_FORMS = {
  castSpell: "cast",
  Nothing: "-",
  move: "m",
  shoot: "s",
  look: "l",
  quit: "q",
};
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

/** The clean input in a mix of all the forms that must not matter. */
function untidy(input, nameLine, pick) {
  const mark = () => pick(["", "", pick(MARKS)]);
  const space = () => pick([" ", "  ", "\t", "\xa0"]);
  const edge = () => mark() + pick(["", space()]) + mark();
  const lineEnd = () => pick(["\n", "\r\n", "\r"]);
  function respell(word) {
    const [, minus, digits] = /^(-?)(\d+)$/.exec(word) ?? [];
    if (!digits)
      return pick([word, word.toUpperCase(), word.toLowerCase(), SHORT_FORMS[word] ?? word]);
    const zero = pick([0x30, 0x660, 0x6f0, 0xff10]);
    const padded = pick(["", "00"]) + digits;
    return (
      (minus || pick(["", "+"])) +
      padded.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)))
    );
  }
  function retype(line) {
    const isList = /^(shoot|pits|bats)/.test(line);
    const gap = (at) => (isList && at > 1 ? pick([space(), ",", ", "]) : space());
    return line
      .split(" ")
      .map((word, at) => (at > 0 ? mark() + gap(at) + mark() : "") + respell(word))
      .join("");
  }
  const lines = input
    .trimEnd()
    .split("\n")
    .map((line, at) => {
      const text = at === nameLine && line !== "Nothing" ? line : retype(line);
      return pick(["", edge() + lineEnd()]) + edge() + text + edge();
    });
  return pick(ENCODINGS)(
    lines.reduce((text, line) => text + lineEnd() + line) + pick(["", lineEnd()]),
  );
}

function inChunks(bytes, size) {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
}

for (const [name, nameLine] of Object.entries(NAME_LINE)) {
  const program = await loadProgram(name);
  const { inputs } = await import(`./${name}/inputs.ts`);

  test(`${name}: no mix of the accepted forms changes the output`, async () => {
    const choices = fc.infiniteStream(fc.noBias(fc.nat()));
    await fc.assert(
      fc.asyncProperty(
        fc.noShrink(inputs),
        choices,
        fc.integer({ min: 1, max: 50 }),
        async (input, choices, size) => {
          const bytes = untidy(
            input,
            nameLine,
            (items) => items[choices.next().value % items.length],
          );
          const clean = await runInMemory(program, input);
          assert.is(clean.exitCode, 0);
          assert.equal(await runInMemory(program, ...inChunks(bytes, size)), clean);
        },
      ),
      SEEDED,
    );
  });

  test(`${name}: any bytes give exit 0 or one line of error`, async () => {
    const noise = fc
      .oneof(fc.uint8Array(), fc.string(), fc.constantFrom("\n", " 9e99", " -", "\x1b[2J"))
      .map((noise) => Buffer.from(noise));
    // Bytes put into a valid input get much further than bytes alone.
    const damaged = fc
      .tuple(inputs, fc.constantFrom(...ENCODINGS), fc.nat(), noise)
      .map(([input, encode, at, noise]) => {
        const bytes = encode(input);
        return Buffer.concat([
          bytes.subarray(0, at % bytes.length),
          noise,
          bytes.subarray(at % bytes.length),
        ]);
      });
    await fc.assert(
      fc.asyncProperty(fc.oneof(noise, damaged, damaged), async (bytes) => {
        const { stdout, stderr, exitCode } = await runInMemory(program, bytes);
        assert.not.match(stdout, /NaN|undefined|Infinity/);
        if (exitCode === 0) return;
        assert.is(exitCode, 2);
        assert.match(
          stderr.replace(/^warning: .*\n/gm, ""),
          /^line \d+: expected [^\p{Cc}]{1,150}, got [^\p{Cc}]+\n$/u,
        );
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
}

test.run();
