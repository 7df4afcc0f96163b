// Looks for a mistake of the program itself, the surest signs first.

import type { Run } from "../base/run.ts";
import { findError } from "../judge/errors.ts";
import type { Failure } from "../judge/explain.ts";
import { findMark, findPrompt } from "../judge/marks.ts";
import type { Finding, Scene } from "../judge/scene.ts";
import { findEchoLoop, findLoop, findOpenStep, findTodo } from "../judge/starter.ts";
import { findSuspect } from "../judge/suspects.ts";
import { type Lines, type Step, stepFor } from "../judge/variants.ts";
import { findLostState, findShortLoop, findWrongOrder, type Trial, textOf } from "./experiments.ts";

export interface Patient {
  readonly scene: Scene;
  /** What one run shows by itself. */
  readonly failure: Failure;
  readonly steps: readonly Step[];
  /** Where there is a reference to ask, and the input is short. */
  readonly trial?: Trial;
  isPlainStarter(): boolean;
  run(input: Lines): Promise<Run>;
  /** The output that the program gives for each of several of an exercise's inputs, if it has one. */
  fixedOutput(): Promise<string | undefined>;
}

/** The first is the mistake, and any other its likely cause. */
export async function diagnose(patient: Patient): Promise<Finding[]> {
  const { scene, failure } = patient;
  const todo = findTodo(scene);
  if (todo) return [todo];
  const file = findSuspect(scene, "ignores-input");
  if (file && (await ignoresInput(patient))) return [file];
  if (failure.isCrash) return ofCrash(scene);
  const mark = findMark(scene);
  if (mark) return [mark];
  if (!failure.isOnTopic || scene.wrongLine === undefined) return [];
  return scene.actual.before + scene.actual.rest === "" ? ofSilence(patient) : ofAnswer(patient);
}

/** A program may open a file for other reasons, so it must also do the same with no input. */
async function ignoresInput({ scene, run }: Patient): Promise<boolean> {
  const again = await run([]);
  const isSame = textOf(again).startsWith(scene.actual.text);
  return isSame && (scene.actual.text !== "" || textOf(again) === "") && scene.input.length > 0;
}

function ofCrash(scene: Scene): Finding[] {
  const error = findError(scene);
  if (!error) return [];
  const loop = /past-the-end|absent|empty/.test(error.says.kind) && findEchoLoop(scene);
  if (loop) return [loop];
  const isMisread = /^error-(not-a-number|empty-number|wrong-|past-the-end|index)/;
  const cause = (isMisread.test(error.says.kind) && findSuspect(scene, "bad-number")) || error;
  return [findPrompt(scene) ?? [], cause].flat();
}

/** The output is right as far as it goes. */
async function ofSilence({ scene, steps, trial, isPlainStarter }: Patient): Promise<Finding[]> {
  const { wrongLine = 0, actual } = scene;
  if (isPlainStarter()) return [{ says: { kind: "plain-starter" }, place: findLoop(scene) }];

  const { step, from } = stepFor(steps, wrongLine) ?? {};
  // An answer that has begun and lacks its end is about a rule.
  if (actual.text !== "" && from !== wrongLine - 1) return [];
  const line = step?.line;
  const silence: Finding = line
    ? { says: { kind: actual.text ? "unanswered" : "unanswered-at-all", line }, inputLine: line }
    : { says: { kind: "nothing-printed" } };
  const cause =
    (trial && (await findShortLoop(trial))) ??
    findError(scene) ??
    findSuspect(scene, "no-answer") ??
    findEchoLoop(scene);
  if (cause) return [silence, cause];
  return line ? [silence, { says: { kind: "check-it-prints" } }] : [];
}

async function ofAnswer({ scene, steps, trial, fixedOutput }: Patient): Promise<Finding[]> {
  if (scene.input.length > 0 && (await fixedOutput()) === scene.actual.text) {
    const cause = findEchoLoop(scene) ?? { says: { kind: "use-the-input" }, idiom: "readLine" };
    return [{ says: { kind: "same-output" } }, cause];
  }
  const order = trial && (await findWrongOrder(trial));
  if (order) return [order];
  const lost = trial && (await findLostState(trial));
  if (lost) return [lost, findSuspect(scene, "lost-state") ?? { says: { kind: "keep-state" } }];
  // Perl only warns of what would end another language's program.
  const cause = findError(scene) ?? findSuspect(scene, "wrong-answer");
  const open = isWrongToTheEnd(scene) ? findOpenStep(scene) : undefined;
  return [cause ?? open ?? findSkipped(scene, steps) ?? []].flat();
}

/** The output lacks the whole answer to one line, and goes on rightly. */
function findSkipped(scene: Scene, steps: readonly Step[]): Finding | undefined {
  const { step, from = 0 } = stepFor(steps, scene.wrongLine ?? 0) ?? {};
  if (!step?.line) return undefined;
  const without = scene.expected.text.split("\n").toSpliced(from, step.printed).join("\n");
  const { line } = step;
  return without === scene.actual.text
    ? { says: { kind: "skipped", line }, inputLine: line }
    : undefined;
}

/** A step that is left out spoils all that comes after it. */
function isWrongToTheEnd({ expected, actual, wrongLine = 1 }: Scene): boolean {
  const printed = actual.text.split("\n");
  const lines = expected.text.trimEnd().split("\n");
  return lines.every((line, at) => at < wrongLine - 1 || line !== printed[at]);
}
