import { STARTED_BY_OWN_SCRIPT } from "../base/home.ts";

/** `list` and `run` have no options to parse, and loading the parser takes longer than they do. */
async function kata(words: readonly string[]): Promise<void> {
  const [command, exercise, ...flags] = words;
  if (command === "list" && exercise === undefined) return (await import("./list.ts")).list();
  if (command === "run" && exercise && !exercise.startsWith("-")) {
    return (await import("./run.ts")).run(exercise, flags);
  }
  return (await import("./parser.ts")).parse(words);
}

if (STARTED_BY_OWN_SCRIPT && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

kata(process.argv.slice(2)).catch(async (error: unknown) => {
  (await import("./complain.ts")).refuse(error);
});
