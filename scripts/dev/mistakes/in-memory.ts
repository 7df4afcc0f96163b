import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import type { Transcript } from "../../../exercises/shared/runner/reference.ts";
import { HOME } from "../../base/home.ts";
import { editedSource, type WrongSolution } from "./wrong-solutions.ts";

export type Solve = (input: string) => Promise<Transcript>;

const ENTRY = `
import { holdProgram, runInMemory } from "../shared/runner/reference.ts";
const program = holdProgram(() => require("./main.ts"));
export const solve = async (input) => runInMemory(await program, input);`;

/** Loads the wrong solution as a function. Thousands of runs then need no process and no file. */
export async function loadWrongSolution(wrong: WrongSolution): Promise<Solve> {
  const folder = join(HOME, "exercises", wrong.exercise);
  const filter = new RegExp(`${wrong.exercise}.${wrong.file}$`);
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: folder },
    bundle: true,
    platform: "node",
    write: false,
    plugins: [
      {
        name: "mistake",
        setup: (build) =>
          build.onLoad({ filter }, () => ({ contents: editedSource(wrong), loader: "ts" })),
      },
    ],
  });
  const module = { exports: {} as { solve: Solve } };
  new Function("module", "require", outputFiles[0]?.text ?? "")(
    module,
    createRequire(import.meta.url),
  );
  return module.exports.solve;
}
