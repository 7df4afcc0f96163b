// The task is in README.md.
// Print your answer with console.log.
// Print notes with console.error: standard error is not checked.

import { createInterface } from "node:readline";

const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
const lines = reader[Symbol.asyncIterator]();

// This returns the next line of input, or undefined at the end. Call it with await.
async function nextLine(): Promise<string | undefined> {
  return (await lines.next()).value;
}

async function main(): Promise<void> {
  // Replace this loop with your solution.
  while (true) {
    const line = await nextLine();
    if (line === undefined) break;
    console.error(`read: ${line}`);
  }
}

main().finally(() => reader.close());
