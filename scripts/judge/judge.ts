import type { Run } from "../process/launch.ts";

export type Verdict = "pass" | "wrong-output" | "wrong-exit" | "timeout" | "output-limit";

export interface Expected {
  readonly stdout: Buffer;
  /** Absent when standard error is not checked. */
  readonly stderr?: Buffer;
  readonly exitCode: number;
}

export interface Comparison {
  readonly ignoreWhitespace?: boolean;
}

export function judge(expected: Expected, run: Run, comparison: Comparison): Verdict {
  if (run.stoppedFor) return run.stoppedFor;
  if (run.exit !== expected.exitCode) return "wrong-exit";
  if (!sameText(expected.stdout, run.stdout, comparison)) return "wrong-output";
  if (expected.stderr && !sameText(expected.stderr, run.stderr, comparison)) return "wrong-output";
  return "pass";
}

export function sameText(one: Buffer, other: Buffer, comparison: Comparison): boolean {
  return one.equals(other) || normalize(one, comparison).equals(normalize(other, comparison));
}

/** The bytes that count. Latin-1 gives each byte a character of its own, so none is lost. */
export function normalize(bytes: Buffer, { ignoreWhitespace }: Comparison): Buffer {
  if (!ignoreWhitespace && !bytes.includes("\r\n")) return bytes;
  let text = bytes.toString("latin1").replaceAll("\r\n", "\n");
  if (ignoreWhitespace) {
    // Each look-behind lets a run be tried once, not once from each of its characters.
    text = `${text}\n`.replace(/(?<![ \t])[ \t]+\n/g, "\n").replace(/(?<!\n)\n+$/, "\n");
    if (text === "\n") text = "";
  }
  return Buffer.from(text, "latin1");
}
