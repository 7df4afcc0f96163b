// The task is in README.md.
// Print your answer with console.log.
// Print notes with console.error: standard error is not checked.

// Unlike import and require, this works in every kind of Node project.
const { createInterface } = process.getBuiltinModule("node:readline");

const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
const lines = reader[Symbol.asyncIterator]();

// This returns the next line of input, or undefined at the end. Call it with await.
async function nextLine() {
  return (await lines.next()).value;
}

async function main() {
  // Replace this loop with your solution.
  while (true) {
    const line = await nextLine();
    if (line === undefined) break;
    console.error(`read: ${line}`);
  }
}

main().finally(() => reader.close());
