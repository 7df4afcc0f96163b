import { visible } from "../../../exercises/shared/visible.ts";
import { plural } from "../../base/words.ts";
import type { Stage } from "../../catalog/stages.ts";
import { cutEnd, wrap } from "../layout.ts";
import { isDone, type Score, type Standing } from "../standings.ts";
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

export function showProgress(standing: Standing, stages: readonly Stage[], view: View): string[] {
  const { stage: number = 0 } = standing;
  const [stage, score] = [stages[number - 1], standing.stages[number - 1]];
  // A typo says nothing of how far the learner had come.
  if (!stage || !score || score.passed + score.failed === 0) return [];
  const { paint, columns } = view;
  const bar = showStages(standing.stages, paint);
  const room = columns - stages.length - "[] ".length;
  if (hasFinished(standing))
    return [
      `${bar} ${paint("green", cutEnd(`All ${plural(stages.length, "stage")} pass. Well done!`, room))}`,
    ];

  const passes = `${score.passed} of ${plural(score.total, "case")} passed`;
  const line = `Stage ${number} of ${stages.length}, ${visible(stage.name)}: ${passes}`;
  const justPassed = isDone(score) ? number : number - 1;
  const passed = standing.stages[justPassed - 1];
  const praise = passed && isDone(passed) && stages[justPassed - 1]?.praise;
  return [
    ...(praise ? wrap(visible(praise), columns).map((line) => paint("green", line)) : []),
    `${bar} ${cutEnd(line, room)}`,
  ];
}
