import { showFailure } from "./failure.ts";
import { count, type Report } from "./result.ts";
import { plain } from "./style.ts";

export function json({ results }: Report): string {
  const cases = results.map(({ name, solution, verdict, ms, failure, updated }) => ({
    name,
    solution,
    verdict,
    ms: Math.round(ms * 10) / 10,
    summary: failure?.summary,
    hint: failure?.hint,
    details: failure && showFailure(failure, plain).join("\n"),
    updated,
  }));
  return toJson({ ...count(results), cases });
}

/** Also escapes what JSON allows but a terminal or a CI log would act on. It parses the same. */
export function toJson(value: object): string {
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const active = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|(?<=##)\[/g;
  return `${JSON.stringify(value, undefined, 2).replace(active, escaped)}\n`;
}
