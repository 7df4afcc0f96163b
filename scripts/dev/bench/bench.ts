// `npm run bench [-- part…]`: measures each figure, and fails if one misses its target.

import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { quoteForShell } from "../../base/shell.ts";
import { install, pack } from "../package/install.ts";
import { caseFigures } from "./cases.ts";
import { exerciseFigures } from "./exercises.ts";
import { generatedFigures } from "./generated.ts";
import { gradingFigures } from "./grading.ts";
import type { Figure } from "./measure.ts";
import { releaseFigures } from "./release.ts";
import { sizeFigures, startFigures } from "./runner.ts";
import { savingFigures } from "./saving.ts";
import { stepsFigures } from "./steps.ts";
import { whyFigures } from "./why.ts";

let installed: string | undefined;

async function installedKata(): Promise<string> {
  installed ??= await install(await pack());
  return join(installed, "node_modules", ".bin", "kata");
}

const PARTS: Record<string, () => Promise<AsyncGenerator<Figure>>> = {
  // This part comes first. Its times are so short that the files left by other parts would change
  // them.
  start: async () => startFigures(quoteForShell(await installedKata())),
  exercises: async () => exerciseFigures(),
  check: async () => caseFigures(quoteForShell(await installedKata())),
  generated: async () => generatedFigures(quoteForShell(await installedKata())),
  size: async () => sizeFigures(quoteForShell(await installedKata())),
  grading: async () => gradingFigures(quoteForShell(await installedKata())),
  saving: async () => savingFigures(await installedKata()),
  release: async () => releaseFigures(await installedKata()),
  steps: async () => stepsFigures(quoteForShell(await installedKata())),
  why: async () => whyFigures(await installedKata()),
};

function judge(value: number, target: Figure["target"]): { word: string; bound: string } {
  if (!target) return { word: "", bound: "" };
  return "atLeast" in target
    ? { word: value >= target.atLeast ? "ok" : "MISS", bound: `≥ ${target.atLeast}` }
    : { word: value <= target.atMost ? "ok" : "MISS", bound: `≤ ${target.atMost}` };
}

function show({ what, value, unit, target, from = "" }: Figure): void {
  const { word, bound } = judge(value, target);
  const figure = `${value.toFixed(unit === "×" ? 2 : 0)} ${unit}`;
  console.log(
    `${word.padEnd(4)} ${what.padEnd(48)} ${figure.padEnd(9)} ${bound.padEnd(7)} ${from}`.trimEnd(),
  );
  if (word === "MISS") process.exitCode = 1;
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`expected one of ${Object.keys(PARTS).join(", ")}, got ${name}`);
  for await (const figure of await part()) show(figure);
}
