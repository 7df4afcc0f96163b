import type { page as english } from "../en/page.ts";
import { ACTIONS, counted, LINES, SOLUTIONS } from "./grammar.ts";

export const page: typeof english = {
  "page-title": ({ name, count }) => `${counted(count, SOLUTIONS)}: ${name}`,
  "page-your-cases": "حالاتك",
  "page-stages": "المراحل",
  "page-cases": "الحالات",
  "page-generated": "المدخلات المولَّدة",
  "page-solution": "الحل",
  "page-passed": "اجتاز",
  "page-first-failure": "أول إخفاق",
  "page-all-pass": "اجتازها كلها",
  "page-failures": "الإخفاقات الأولى",
  "page-next-failures": ({ count, total }) => `الإخفاقات التالية: ${count} من ${total}`,
  "page-sources": "الشيفرة",
  "page-lines": ({ count }) => `${counted(count, LINES)} من الشيفرة`,
  "page-is-cut": "لم نعرض الباقي، لتبقى الصفحة صغيرة.",
  "page-speed": "السرعة",
  "page-start-up": "بدء التشغيل",
  "page-start-up-method": "وسيط الأزمنة على مدخلات صغيرة، ولا شيء آخر يعمل.",
  "page-large": "مدخلات كبيرة",
  "page-large-method": ({ count }) => `وسيط الأزمنة على مدخلات فيها ${counted(count, ACTIONS)}.`,
  "page-case-time": "زمن الحالة الواحدة",
  "page-case-time-method":
    "وسيط أزمنة الحالات التي اجتازها. كانت حالات أخرى تعمل في الوقت نفسه، فالزمن تقريبي.",
};
