// One sample of each thing that users keep. Each JSON file here maps the paths of a folder to their
// texts, and its name starts with the version of the formats that first had it. Never edit a sample.
// They are not real folders, because `kata check` would find the started ones in a clone.

import { type Files, folderWith, read } from "../testing/helpers.ts";

export function readStoredFiles(sample: string): Files {
  return JSON.parse(read(import.meta.dirname, `${sample}.json`));
}

/** Returns a new temporary folder that holds the sample. */
export function storedFolder(sample: string): string {
  return folderWith(readStoredFiles(sample));
}
