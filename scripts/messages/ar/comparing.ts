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
  "both-agree-with-cases": "حلّك يجتاز حالات التمرين، ويتفق مع حلّنا في كل المدخلات التي جرّبناها.",
  "fails-own-case":
    "أصاب الحل في المدخلات المولّدة، لكنه يخفق في هذه الحالة من حالات التمرين: {name}",
  "how-many-agree-with-cases":
    "الحلول التي أعطت المخرجات الصحيحة: {passed} من {total}. حالات التمرين: {cases}، والمدخلات المولّدة: {runs} (البذرة {seed}).",
  "how-many-agree":
    "الحلول التي أعطت المخرجات الصحيحة: {passed} من {total}. ما جرّبناه: {runs|input} (البذرة {seed}).",
  "not-repeatable":
    "نتيجة الحل غير ثابتة: فقد أصاب في هذه المدخلات في محاولة أخرى. ابحث عن أعداد عشوائية، " +
    "أو قراءة للوقت، أو قيمة لم تُعيَّن، أو ملف تشترك فيه مرات التشغيل. لم نحفظ لها حالة.",
  "out-of-time": "انتهى وقت التصغير، فقد توجد مدخلات أصغر.",
  "saved-as": "حفظناها في الملف {path}",
  "too-slow-to-time": "أوقفه أحد الحدود عند المدخلات الضخمة التي نقيس بها الزمن. هذا لا يُحسب عليه.",

  "result-agrees": "يطابق",
  "result-differs": "يختلف",
  "result-no-build": "لم يُبنَ",
  "result-not-run": "لم يُشغَّل",
  "column-result": "النتيجة",
  "column-small-time": "بدء التشغيل",
  "column-large-time": "مدخلات كبيرة",
  "column-lines": "الأسطر",
  "agrees-means": "معنى «يطابق» أنه طبع في كل مرة ما يطبعه برنامجنا المرجعي.",
  "ratio-means":
    "العدد 2.0 بجانب الزمن يعني ضِعف زمن أسرع حل. والزمن الذي لا عدد بجانبه ليس أبطأ إلا بقدر تذبذب القياس.",
  "small-time-tie": "لا فرق واضح في زمن بدء التشغيل، فهو يتغيّر من تشغيل إلى آخر.",
  "large-time-tie": "لا فرق واضح على المدخلات الكبيرة، فالزمن يتغيّر من تشغيل إلى آخر.",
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
  "page-verdict": "النتيجة",
  "page-lesson": "الدرس",
  "page-programs": "البرامج",
  "page-study": "قارن برنامجك ببرنامجنا",
  "page-side-by-side": "جنبًا إلى جنب",
  "page-yours": "برنامجك",
  "page-seed-means":
    "البذرة هي العدد الذي تُصنع منه المدخلات المولّدة. لتحصل على المدخلات نفسها مرة أخرى، أضف:\n  --seed {seed}",
  "page-none-in": "لم نكتب هذا البرنامج بلغة {wanted}، فعرضناه بلغة {shown}. ولم نميّز أي سطر.",
  "page-snippet-none-in": "بلغة {shown}، إذ لم نكتبه بلغة {wanted}",
  "page-range-method": "يتغيّر زمن البرنامج من تشغيل إلى آخر. هذان زمنا أسرع تشغيل وأبطئه.",
  "page-median-method": "كل زمن هو الأوسط بين عدة مرات تشغيل.",
  "page-answer": "حلّنا النموذجي",
  "page-approach": "طريقة أخرى: {label}",
  "page-answer-folded": "هذا يكشف الحل. حاول أن تصلح برنامجك أولًا.",
  "page-marked-lines": "هذه الأسطر من الشيفرة تختلف بين البرنامجين. واختلاف السطر لا يعني أنه خطأ.",
  "page-same-code": "شيفرة البرنامجين واحدة، إلا التعليقات والمسافات والترتيب.",
  "page-two-languages": "البرنامجان بلغتين مختلفتين، فلم نميّز أي سطر.",
  "page-too-different": "الأسطر المختلفة أكثر من أن نميّزها.",
  "page-given-lines": "{count|line} من ملف البداية",
  "page-time-and-length": "الزمن والطول",
  "page-small-time": "بدء التشغيل",
  "page-small-time-method": "المدخلات صغيرة.",
  "page-large-time": "مدخلات كبيرة",
  "page-large-time-method": "عدد الإجراءات في المدخلات: {count:grouped}.",
  "page-tie": "لا فرق واضح.",
  "page-length": "الطول",
  "page-lines": "{count|line}",
  "page-length-method":
    "لا نعدّ الأسطر الفارغة ولا التعليقات ولا ملفات البداية الجاهزة. والبرنامج الأقصر ليس دائمًا الأوضح.",
  "page-is-cut": "لم نعرض الباقي، لتبقى الصفحة صغيرة.",
};
