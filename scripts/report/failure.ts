import { visible } from "../../exercises/shared/visible.ts";
import { showDiff } from "./diff.ts";
import type { Failure } from "./result.ts";
import type { Paint } from "./style.ts";

export function showHeading(title: string, verdict: string, paint: Paint): string {
  return `${paint("bold", paint("red", "FAIL"))} ${paint("bold", visible(title))}: ${verdict}`;
}

/** Users' text never starts a line, where a CI system might take it for a command. */
export function showFailure(failure: Failure, paint: Paint): string[] {
  const quoted = (title: string, lines: readonly string[] = []): string[] =>
    lines.length > 0
      ? [paint("bold", title), ...lines.map((line) => `  ${paint("dim", "│")} ${line}`)]
      : [];
  const { input, hint, rerun } = failure;
  const sections = [
    [paint("yellow", failure.summary)],
    quoted("Compiler", failure.compiler),
    input?.length === 0 ? [`${paint("bold", "Input")} is empty.`] : quoted("Input", input),
    showDiff("Output", failure.stdoutDiff, paint),
    showDiff("Standard error", failure.stderrDiff, paint),
    quoted("Standard error", failure.stderr),
    [
      ...(hint ? [`${paint("bold", "Hint:")} ${visible(hint)}`] : []),
      ...(rerun ? [`${paint("bold", "Rerun:")} ${rerun}`] : []),
    ],
  ];
  return sections
    .filter((section) => section.length > 0)
    .flatMap((section, index) => [
      ...(index > 0 ? [""] : []),
      ...section.map((line) => `  ${line}`.trimEnd()),
    ]);
}
