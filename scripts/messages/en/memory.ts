// The limit on memory, and what is said of a program's peak.

type Mib = { mib: number };

export const memory = {
  "out-of-memory-limit": ({ mib }: Mib) =>
    `It used more than ${mib} MiB of memory, and was stopped.`,
  "keeps-growing":
    "Likely causes: a list or a text that grows in a loop that never ends, or an array that is far too large.",
  "in-short-memory": ({ name }: { name: string }) => `too much memory: ${name}`,
  "cannot-measure-memory": "--memory works only on Linux: this system cannot measure memory",
  "peak-means": "MiB is the most memory that it held. A very quick program cannot be measured.",
  "page-peak": ({ mib }: Mib) => `at most ${mib} MiB of memory`,
};
