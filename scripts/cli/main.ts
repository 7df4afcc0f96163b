import { load } from "../base/bundles.cjs";
import { STARTED_BY_OWN_SCRIPT } from "../base/home.ts";
import { becomeProgram } from "../catalog/code.ts";
import { exerciseNamed } from "../catalog/exercises.ts";
import { refuse } from "./complain.ts";
import { list } from "./list.ts";

/** `list` and a reference's `run` have nothing to parse, and the rest takes longer to load than they do. */
async function kata(words: readonly string[]): Promise<void> {
  const [command, name, ...flags] = words;
  if (command === "list" && name === undefined) return list();
  const exercise = command === "run" && (flags[0] ?? "-").startsWith("-") && exerciseNamed(name);
  if (exercise) return becomeProgram(exercise, flags);
  const { parse } = (await load("scripts/cli/parser.ts")) as typeof import("./parser.ts");
  return parse(words);
}

if (STARTED_BY_OWN_SCRIPT && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

kata(process.argv.slice(2)).catch(refuse);
