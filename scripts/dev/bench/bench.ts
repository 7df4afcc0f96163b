// `npm run bench [-- part…]`: measures each figure, and fails if one misses its target.

import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { shellWord } from "../../base/shell.ts";
import { install, pack } from "../package/install.ts";
import { exerciseFigures } from "./exercises.ts";
import type { Figure } from "./measure.ts";
import { checkFigures, startFigures } from "./runner.ts";

let installed: string | undefined;

async function installedKata(): Promise<string> {
  installed ??= await install(await pack());
  return shellWord(join(installed, "node_modules", ".bin", "kata"));
}

const PARTS: Record<string, () => Promise<AsyncGenerator<Figure>>> = {
  exercises: async () => exerciseFigures(),
  check: async () => checkFigures(await installedKata()),
  start: async () => startFigures(await installedKata()),
};

function show({ what, value, unit, target, from = "" }: Figure): void {
  const met = "atMost" in target ? value <= target.atMost : value >= target.atLeast;
  const goal = "atMost" in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`;
  const figure = `${value.toFixed(unit === "×" ? 2 : 0)} ${unit}`;
  console.log(
    `${met ? "ok  " : "MISS"} ${what.padEnd(46)} ${figure.padEnd(9)} ${goal.padEnd(7)} ${from}`.trimEnd(),
  );
  if (!met) process.exitCode = 1;
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`expected one of ${Object.keys(PARTS).join(", ")}, got ${name}`);
  for await (const figure of await part()) show(figure);
}
