import type { steps as english } from "../en/steps.ts";
import type { Translation } from "../message.ts";

export const steps: Translation<typeof english> = {
  "--steps": "اعرض كل خطوات البرنامج",
  "offer-steps": "لعرض كل الخطوات:",

  "steps-for-line": "ما فعله برنامجك عند هذا السطر من المدخلات:\n  {text}",
  "steps-for-lines": "ما فعله برنامجك عند أسطر المدخلات من {first} إلى {last}، وآخرها:\n  {text}",
  "steps-for-case": "ما فعله برنامجك في هذه الحالة:\n  {name}",
  "steps-show-all": "اعرض كل الخطوات",
  "steps-earlier": "بعض ما فعله برنامجك قبل ذلك:",
  "steps-our-state": "في حلّنا:",
  "steps-printed": "طبع البرنامج:\n  {printed}\nوالمتوقع:\n  {expected}",
  "steps-printed-apart": "طبع البرنامج:\n  {printed}\nوالمتوقع:\n  {expected}",
  "steps-printed-extra": "طبع البرنامج سطرًا زائدًا:\n  {printed}",
  "steps-printed-no-more": "لم يطبع البرنامج السطر المتوقع:\n  {expected}",

  "steps-folded": "… خطوات أخرى: {count}",
  "steps-passed-over": "… خطوات أخرى",
};
