import type { failures as english } from "../en/failures.ts";
import { counted, LINES } from "./grammar.ts";

type Difference = Parameters<(typeof english)["output-differs-at"]>[0];

/** A quoted value would be reordered here, and the diff shows it. One that has a name is named. */
function where({ line, column, expected, actual }: Difference): string {
  const named = (title: string, value: string): string =>
    value.startsWith('"') ? "" : ` ${title}: ${value}.`;
  const values = named("المتوقع هناك", expected) + named("وعندك هناك", actual);
  return `السطر ${line}، العمود ${column} (✓ الصحيح، ✗ ما طبعته).${values}`;
}

export const failures: typeof english = {
  input: "المدخلات",
  output: "المخرجات",
  stderr: "مجرى الخطأ القياسي",
  compiler: "رسالة أداة البناء",
  warnings: "تحذيرات أداة البناء",
  "checker-says": "يقول الفاحص",
  "in-our-solution": "في حلّنا",
  hint: "تلميح:",
  rerun: "لتعيد هذا الفحص:",

  "input-is-empty": "المدخلات فارغة.",
  "marks-wrong-line": "العلامة عند السطر الذي أخطأت في جوابه",
  "marks-that-line": "العلامة عند ذلك السطر",
  "marks-line-end": "الرمز ↵ نهاية سطر",
  // This stands among the input's own lines, so it has no word.
  "more-lines": ({ count }) => (count === Infinity ? "…" : `… (+${count})`),
  "some-lines": ({ shown, total }) => `${counted(shown, LINES)} من ${total}`,

  "output-is-empty": "المخرجات فارغة. وهذا هو المتوقع:",
  "stderr-is-empty": "مجرى الخطأ القياسي فارغ. وهذا هو المتوقع:",
  "output-differs-at": (values) => `المخرجات تختلف أولًا في ${where(values)}`,
  "stderr-differs-at": (values) => `مجرى الخطأ القياسي يختلف أولًا في ${where(values)}`,
  "expected-label": "✓",
  "actual-label": "✗",
  "the-end": "نهاية المخرجات",
  "a-line-end": "نهاية سطر",
  "a-double-quote": "علامة اقتباس مزدوجة",
  "a-space": "مسافة",

  "in-short-no-build": "تعذّر بناؤه",
  "in-short-timeout": ({ name }) => `انتهت المهلة: ${name}`,
  "in-short-flood": ({ name }) => `مخرجات كثيرة جدًّا: ${name}`,
  "in-short-exit": ({ name }) => `انتهى بخطأ: ${name}`,
  "in-short-no-output": ({ name }) => `لا مخرجات: ${name}`,
};
