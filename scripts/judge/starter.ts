// What is left of a starter.

import { findCode, type Place } from "./place.ts";
import type { Finding, Scene } from "./scene.ts";

/** A starter prints this, or stops with it, where the learner has something to write. */
const TODO = /TODO: ([\w.]+)/;
const REPLACE = /Replace this (loop )?with your solution/;
/** The plain starter's note for each line that it reads. */
const ECHO = /^read: /m;

export function findTodo({ cause, actual, expected, code }: Scene): Finding | undefined {
  const [marker, name] = TODO.exec(actual.line) ?? TODO.exec(cause) ?? [];
  if (!marker || !name || expected.text.includes(marker)) return undefined;
  const place = code.find(({ text }) => TODO.exec(text)?.[0] === marker);
  return { says: { kind: "fill-in", name }, place };
}

/** A TODO in a comment cannot show in the output. It is still open if no code follows it at once. */
export function findOpenStep({ code }: Scene): Finding | undefined {
  const place = code.find(
    ({ text, isIdle }, at) =>
      isIdle && TODO.test(text) && code.slice(at).find((line) => !line.isIdle)?.text === "",
  );
  return place && { says: { kind: "fill-in-step" }, place };
}

/** The plain starter's loop, if it still runs. */
export function findEchoLoop({ stderr, code }: Scene): Place | undefined {
  if (!ECHO.test(stderr)) return undefined;
  return code.find(({ text }) => REPLACE.test(text)) ?? findCode(code, /["']read\b/);
}
