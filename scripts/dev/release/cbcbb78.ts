// What release cbcbb78 wrote or read, for its quick tests and its slow ones.

import { type Files, folderWith, kata, read } from "../testing/helpers.ts";

export const stored = (name: string) => JSON.parse(read(import.meta.dirname, name));
export const { tasks, starters, answer } = stored("cbcbb78/started.json");
export const STAGES = stored("cbcbb78/stages.json");

export const run = (cwd: string, words: string) => kata(cwd, words.split(" "));
export const failLines = (text: string) => text.match(/^FAIL .*/gm);
export const pick = (object: Record<string, unknown>, keys: string) =>
  keys.split(" ").map((key) => object[key]);
export const inFolder = (folder: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
export const started = (exercise: string, language: string): Files => ({
  ...tasks[exercise],
  ...starters[language],
});

/** One solution is wrong, one is right, and one does not compile. */
export const aClass = () =>
  folderWith({
    ...inFolder("mine", started("score", "javascript")),
    "right/main.ts": answer,
    "bad/main.js": ")\n",
  });
