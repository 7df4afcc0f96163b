import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "no-such-exercise": "لا يوجد تمرين اسمه {word:quoted}. التمارين هي:\n  {choices:all}",
  "no-such-path-either": "ولا يوجد ملف أو مجلد بهذا الاسم.",
  "no-such-stage": "مراحل التمرين {name} من 1 إلى {stages}، وليس فيه مرحلة رقمها {stage}.",
  "no-such-case": "ليس بين الحالات التي سنشغّلها حالة يرد {words:or} في اسمها.",
  "name-its-exercise": "ليس مع {path} ملف kata.json، فاكتب اسم تمرينه قبله.",
  "two-exercises":
    "بعض هذه المجلدات للتمرين {one} وبعضها للتمرين {other}. اكتب اسم تمرين واحد أولًا.",
  "command-needs-exercise": "اكتب قبل الأمر اسم تمرين، أو هذا الخيار:\n  --fixtures",
  "manifest-names-no-exercise": "لا يذكر {path} أي تمرين، فلا نعرف ماذا نفحص.",
  "add-exercise-key": 'أضف إليه المفتاح "exercise"، أو اكتب اسم التمرين ثم المجلد، مثل:',
  "taken-as-this-folder": "أنت داخل {path}، فاستخدمنا هذا المجلد.",
  "no-answer": "ليس للتمرين {name} حل نموذجي.",
  "no-reference": "يحتاج هذا إلى البرنامج المرجعي للتمرين {name}، وهو غير موجود.",
  "no-stages": "لا يمكن اختيار مرحلة إلا في تمرين له مراحل.",
  "no-case-in": "ليس في {names:some} أي حالة نشغّلها.",
  "several-cases": "يرد هذا في اسم أكثر من حالة: {names:some}",
  "folder-holds": "في المجلد: {names:some}",
  "it-is-empty": "المجلد فارغ.",
  "ways-to-name-cases": `الحالة ملف للمدخلات وملف للمخرجات المتوقعة، ويسمَّيان بإحدى هذه الطرق:
  sum.in + sum.out
  input/input00.txt + output/output00.txt
  in1.txt + ans1.txt
  01 + 01.a
إن كانت الأسماء غير ذلك فحدّد المدخلات والمخرجات، مثل:
  --input json --expected parsed`,
  "no-file-fits": "يبدأ النمط من داخل ذلك المجلد، ولا يوجد ملف يطابق هذا:\n  {names:all}",
  "flag-needs-flag": "الخيار الأول يحتاج إلى الثاني:\n  {word}\n  {other}",
  "name-a-solution": "اكتب اسم الحل، أو اكتب أمرًا بعد:\n  --",
  "update-needs-fixtures":
    "المخرجات المتوقعة لتمرين تأتي من قواعده، فلا نحدّثها من حلّك. إن كان التمرين لك فاكتب اسم مجلده وحده. ولحالاتك الخاصة أضف:\n  --fixtures",
  "update-takes-one": "نحدّث المخرجات المتوقعة من حل واحد فقط، لأن الحلول قد تختلف.",
  "two-reports-shown":
    "يتسع الإخراج القياسي لتقرير واحد. اكتب غيره في ملف، مثل:\n  --reporter json=report.json",
  "nothing-to-check": "ليس هنا، ولا في أي مجلد تحته، ما نفحصه.",
  "passed-over":
    "لم نفحص هذه المجلدات، لأن ملف kata.json فيها لا يذكر تمرينًا ولا مجموعة حالات: {names:some}",
  "column-suite": "المجموعة",
  "run-case": "لترى كل ما يطبعه برنامجك في هذه الحالة:",
  building: "نبني {name}",
  "cases-done": "فحصنا {done} من {total}، وأخفق منها {failed}",
  watching: "نراقب ملفاتك، ونعيد الفحص إذا تغيّرت. اضغط Ctrl-C للتوقف.",
  interrupted: "أُوقف العمل قبل نهايته.",

  "at-stage": "المرحلة {stage} من {stages}، {name}: اجتزت {passed} من {total}",
  "stage-needs": "المطلوب في هذه المرحلة: {needs}. والتفاصيل في المهمة.",
  "all-stages-pass": "اجتزت المراحل كلها، وعددها {stages}. أحسنت!",
  "strict-cases-fail": "اجتزت المراحل كلها، لكن أخفقت {count|case} من الحالات الصارمة.",
  "other-cases-fail": "اجتزت المراحل كلها، لكن أخفقت {count|case} خارجها.",
  "more-failed": "وأخفقت أيضًا {count|case}: {names:some}",

  "strict-left-out": "تركنا الحالات الصارمة التي في المجلد strict. يضيفها هذا الخيار:\n  --strict",
  "stopped-at-first": "توقفنا عند أول إخفاق، وبقيت {count|case} دون تشغيل.",
  "wrote-page": "كتبنا الصفحة {path}. افتحها في المتصفح.",

  "column-solution": "الحل",
  "column-passed": "اجتاز",
  "column-stage": "المرحلة",
  "column-first-failure": "أول إخفاق",
  done: "اكتمل",
  "reached-cases": "اجتزت {passed} من {total}",
  "building-all": "نبني الحلول",

  comparing: "نقارن {name}. جرّبنا حتى الآن: {count|input}",
};
