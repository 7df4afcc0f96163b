import { visible } from "../../base/text.ts";
import { plural } from "../../base/words.ts";
import type { Stage } from "../../catalog/stages.ts";
import { cutEnd, wrap } from "../layout.ts";
import { firstFailure, isDone, type Score, type Standing } from "../standings.ts";
import type { Paint, View } from "../view.ts";

/** A sign for each stage, which reads as well without colour. */
export function showStages(stages: readonly Score[], paint: Paint): string {
  const sign = (score: Score): string =>
    isDone(score) ? paint("green", "✓") : score.failed > 0 ? paint("red", "✗") : paint("dim", "·");
  return `[${stages.map(sign).join("")}]`;
}

export function hasFinished({ stages }: Standing): boolean {
  return stages.length > 0 && stages.every(isDone);
}

/** What the last stage that was passed has to say, if the learner has come no further. */
export function showPraise(standing: Standing, stages: readonly Stage[], view: View): string[] {
  if (hasFinished(standing) && firstFailure(standing)) return [];
  const { stage = 0 } = standing;
  const isPassed = (number: number): boolean =>
    standing.stages.some((score, at) => at + 1 === number && isDone(score));
  const passed = [stage, stage - 1].find(isPassed) ?? 0;
  const praise = stages[passed - 1]?.praise;
  return praise ? wrap(visible(praise), view.columns).map((line) => view.paint("green", line)) : [];
}

export function showProgress(standing: Standing, stages: readonly Stage[], view: View): string[] {
  const { stage: number = 0 } = standing;
  const [stage, score] = [stages[number - 1], standing.stages[number - 1]];
  // A typo says nothing of how far the learner had come.
  if (!stage || !score || score.passed + score.failed === 0) return [];
  const { paint, columns } = view;
  const bar = showStages(standing.stages, paint);
  const beside = (text: string): string => cutEnd(text, columns - stages.length - "[] ".length);
  const failure = firstFailure(standing);

  if (hasFinished(standing)) {
    const all = `All ${plural(stages.length, "stage")} pass`;
    if (!failure) return [`${bar} ${paint("green", beside(`${all}. Well done!`))}`];
    const isStrict = failure.testCase?.isStrict;
    const where = isStrict ? ['The task explains strict cases under "Beyond clean input".'] : [];
    const others = plural(standing.failed, isStrict ? "strict case" : "other case");
    return [
      `${bar} ${beside(`${all}, but ${others} failed.`)}`,
      ...where.flatMap((line) => wrap(line, columns)),
    ];
  }
  const passes = `${score.passed} of ${plural(score.total, "case")} passed`;
  // A crash gets no hint, and is often the first sign that a stage asks for something new.
  const needs =
    failure?.failure?.isCrash && stage.needs
      ? wrap(`This stage needs: ${visible(stage.needs)}. The task says more.`, columns)
      : [];
  return [
    `${bar} ${beside(`Stage ${number} of ${stages.length}, ${visible(stage.name)}: ${passes}`)}`,
    ...needs,
  ];
}
