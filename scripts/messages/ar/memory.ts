import type { memory as english } from "../en/memory.ts";
import { apart } from "./grammar.ts";

export const memory: typeof english = {
  "out-of-memory-limit": ({ mib }) => `استهلك من الذاكرة أكثر من ${mib} ميبيبايت، فأوقفناه.`,
  "keeps-growing":
    "الأسباب المرجّحة: قائمة أو نص يكبر في حلقة لا تنتهي، أو مصفوفة أكبر مما يلزم بكثير.",
  "in-short-memory": ({ name }) => `تجاوز حد الذاكرة: ${name}`,
  "cannot-measure-memory": `لا يستطيع هذا النظام قياس الذاكرة. يعمل هذا الخيار على Linux فقط:${apart("--memory")}`,
  "peak-means": "العمود MiB هو أكبر ذاكرة شغلها الحل. ولا يمكن قياس البرنامج السريع جدًّا.",
  "page-peak": ({ mib }) => `أكبر ذاكرة شغلها: ${mib} ميبيبايت`,
};
