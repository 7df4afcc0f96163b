import type { comparing as english } from "../en/comparing.ts";
import type { Translation } from "../message.ts";

export const comparing: Translation<typeof english> = {
  "compare-needs-solution": "ادخل مجلد التمرين الذي بدأته، أو اكتب اسم ذلك المجلد في آخر الأمر.",
  "compare-example": "لأي حل آخر، اكتب اسم تمرينه أيضًا، مثل:\n  kata compare score main.py",
  "no-generator": "يحتاج هذا إلى مولّد مدخلات التمرين {name}، وهو غير موجود.",

  shrinking: "نصغّر مدخلات {name}. جرّبنا حتى الآن: {count|input}",
  timing: "نقيس الزمن",

  "no-difference": "لم نجد أي فرق. ما جرّبناه: {runs|input} (البذرة {seed}).",
  "a-difference": "وجدنا فرقًا. ما جرّبناه: {runs|input} (البذرة {seed}).",
  "nothing-compared": "لم نقارن شيئًا (البذرة {seed}).",
  "both-agree": "حلّك وحلّنا متفقان في كل المدخلات التي جرّبناها.",
  "result-agrees": "يطابق",
  "result-differs": "يختلف",
  "result-no-build": "لم يُبنَ",
  "result-not-run": "لم يُشغَّل",
  "column-result": "النتيجة",
  "column-start-up": "بدء التشغيل",
  "column-large-input": "مدخلات كبيرة",
  "column-lines": "الأسطر",
  "agrees-means": "معنى «يطابق» أنه طبع في كل مرة ما يطبعه برنامجنا المرجعي.",
  "ratio-means": "العدد 2.0 بجانب الزمن يعني ضِعف زمن أسرع حل.",
  "result-slow": "بطيء",
  "peak-means": "العمود MiB هو أكبر ذاكرة شغلها الحل. والشَّرطة تعني أننا لم نقِسها.",
  "page-peak": "أكبر ذاكرة شغلها: {mib} ميبيبايت",

  "page-title": "{count|solution}: {name}",
  "page-your-cases": "حالاتك",
  "page-solution": "الحل",
  "page-passed": "اجتاز",
  "page-all-pass": "اجتازها كلها",
  "page-failures": "الإخفاقات الأولى",
  "page-next-failures": "الإخفاقات التالية: {count} من {total}",
  "page-sources": "الشيفرة",
  "page-lines": "{count|line} من الشيفرة",
  "page-is-cut": "لم نعرض الباقي، لتبقى الصفحة صغيرة.",
  "page-speed": "السرعة",
  "page-start-up": "بدء التشغيل",
  "page-large": "مدخلات كبيرة",
  "page-differences": "أين يختلف الحلّان",
  "page-diff-legend":
    "السطر الذي بجانبه − في الحل الأول وحده، والذي بجانبه + في الثاني وحده. وللبرنامج الواحد طرق صحيحة كثيرة.",
  "page-same-lines": "أسطر مشتركة: {count}",
};
