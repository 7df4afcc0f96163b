import type { help as english } from "../en/help.ts";
import type { Translation } from "../message.ts";

export const help: Translation<typeof english> = {
  "help-kata": "أداة تفحص البرامج التي تقرأ من الإدخال القياسي وتطبع نصًّا محدّدًا.",
  "help-list": "اعرض التمارين",
  "help-start": "أنشئ مجلدًا فيه مهمة التمرين وملف البداية",
  "help-check": "افحص حلًّا، واعرض أول ما يجب إصلاحه",
  "help-run": "شغّل حلّك أو حلّنا على ما تكتبه، أو على ملف مدخلات",
  "help-compare": "جرّب الحلول على مدخلات مولَّدة، وقارن أزمنتها",
  "help-answer": "اطبع الحل النموذجي",
  "help-status": "اعرض إلى أين وصلت في كل تمرين",
  "help-grade": "صحّح حلول صف كما نزّلتها، واكتب صفحة لكل طالب",
  "help-help": "اعرض مساعدة أمر",

  "argument-exercise": "اسم من قائمة التمارين، أو مجلد تمرين",
  "argument-language": "إحدى لغات البرمجة هذه:\n{choices:all}",
  "argument-folder": "إن لم تذكره، فاسمه من اسم التمرين واسم اللغة",
  "argument-solution": "ملف شيفرة، أو مجلد، أو answer للحل النموذجي، أو reference للبرنامج المرجعي",
  "argument-words": "اسم التمرين وحده يشغّل حلّنا. والخيارات تُمرَّر إلى البرنامج",
  "argument-grade-exercise": "اسم من قائمة التمارين، أو مجلد تمرين",
  "argument-download": "ما نزّلته من Moodle أو Canvas، أو مجلد فيه مجلد لكل طالب",
  "argument-answer-exercise": "إن لم تذكره، فهو تمرين المجلد الذي أنت فيه",
  "argument-answer-language": "إن لم تذكرها، فهي لغتك إن كان لنا حل بها، وإلا فهي typescript",

  "title-usage": "طريقة الاستخدام:",
  "title-arguments": "الوسائط:",
  "title-options": "الخيارات:",
  "title-commands": "الأوامر:",
  "group-learning": "التعلّم:",
  "group-cases": "الحالات:",
  "group-inputs": "المدخلات:",
  "group-running": "التشغيل:",
  "group-comparing": "المقارنة (الأصل أن يتطابق النص تمامًا):",
  "group-reporting": "التقارير:",

  "--help": "اعرض هذه المساعدة",
  "--version": "اعرض رقم الإصدار",
  "--lang": "اللغة: {choices:or}. إن لم تذكرها، فلغة مجلدك، ثم لغة نظامك",
  "--plain": "أعطني ملف بداية يقرأ الأسطر فقط",
  "--watch": "أعد الفحص كلما حفظت ملفًا",
  "--stage": "شغّل هذه المرحلة فقط",
  "--all": "تابع بعد أن تخفق مرحلة",
  "--strict": "أضف حالات المدخلات غير المنسّقة والخاطئة",
  "--case": "شغّل فقط الحالات التي في اسمها هذا النص",
  "--fixtures": "استخدم مجلدك أنت من المدخلات والمخرجات",
  "--input": "ملفات المدخلات: امتداد، أو نمط فيه نجمة واحدة مكان اسم الحالة",
  "--expected": "ملفات المخرجات المتوقعة، بالطريقة نفسها",
  "--exit": "رمز الخروج للحالات التي ليس لها ملف يحدّده",
  "--update": "حدّث ملفات المخرجات المتوقعة لحالاتك، أو أنشئها",
  "--dry-run": "مع خيار التحديث: اعرض التغييرات، ولا تكتب شيئًا",
  "--bail": "توقف عند أول إخفاق",
  "--generator": "برنامج يأخذ بذرة ثم حجمًا، ويطبع مدخلات",
  "--reference": "الحل الذي يعطي المخرجات الصحيحة",
  "--runs": "عدد المدخلات التي نولّدها",
  "--seed": "البذرة نفسها تعطي المدخلات نفسها",
  "--save": "اكتب الملفات في هذا المجلد، دون استبدال أي ملف",
  "--out": "مجلد الدرجات وصفحات الطلاب",
  "--timeout": "مهلة كل تشغيل، بالثواني",
  "--max-output": "الحد الأقصى لكل مجرى إخراج",
  "--memory": "حد الذاكرة (القيمة الافتراضية في التمارين: 2048)",
  "--jobs": "عدد البرامج التي تعمل معًا (القيمة الافتراضية: برنامج لكل نواة تقريبًا)",
  "--isolate": "شغّل الأمر، أو المجلد الكبير جدًّا، في نسخ خاصة أيضًا",
  "--ignore-whitespace": "تجاهل المسافات في نهايات الأسطر، والأسطر الفارغة الأخيرة",
  "--ignore-case": "لا تفرّق بين الأحرف الكبيرة والصغيرة",
  "--tokens": "قارن الكلمات، مهما كانت الفراغات بينها",
  "--tolerance": "قارن الكلمات، واسمح للأعداد أن تختلف بهذا المقدار",
  "--checker": "اجعل الحكم لفاحص على طريقة testlib",
  "--validator": "اجعل الحكم لفاحص مخرجات على طريقة Kattis",
  "--reporter": "صيغة التقرير. كرّر الخيار لتكتب ملفات أيضًا:\n{choices:all}",
  "with-default": "{text} (القيمة الافتراضية: {value})",

  "unknown-option": "لا نعرف هذا الخيار:\n  {word}",
  "unknown-command": "لا نعرف هذا الأمر:\n  {word}",
  "did-you-mean": "لعلّك تقصد:{choices:lines}",
  "argument-is-missing": "ينقص الأمرَ هذا الوسيط:\n  <{word}>",
  "value-is-missing": "يحتاج هذا الخيار إلى قيمة:\n  {word}",
  "value-is-invalid": "قيمة هذا الخيار غير صالحة:\n  {word}: {other}\n{reason}",
  "options-conflict": "لا يجتمع هذان الخياران:\n  {word}\n  {other}",
  "too-many-arguments": "الوسائط أكثر مما يقبله هذا الأمر:\n  kata {word}",
  "expected-whole": "المطلوب عدد صحيح من {least} إلى {most}، مكتوب بالأرقام 0 إلى 9.",
  "expected-amount": "المطلوب عدد أكبر من 0، ولا يزيد على {most}.",
  "expected-margin": "المطلوب عدد لا يقل عن 0، مثل 0.001.",
  "expected-choice": "القيم المسموح بها: {choices:or}",
  "expected-pattern": "المطلوب امتداد مثل json، أو مسار داخل المجلد فيه نجمة واحدة.",
  "expected-file": "المطلوب اسم ملف بعد علامة المساواة.",
  powershell:
    'يحذف PowerShell الشرطتين إذا كانتا وحدهما. فاكتبهما قبل الأمر بين علامتي اقتباس:\n  "--"',

  "examples-kata": `لتبدأ:
  أنشئ مجلدًا فيه المهمة الأولى:
    kata start score python --lang ar
  ادخل المجلد، واقرأ task.html، واكتب حلّك في main.py:
    cd score-python
  اعرف الخطوة التالية:
    kata check`,
  "examples-grade": `أمثلة:
  صحّح ملفًا مضغوطًا نزّلته:
    kata grade rpg submissions.zip --out grades
  صحّح مجلدًا، بمهلة ثانيتين وبالعربية:
    kata grade rpg class --out grades --timeout 2 --lang ar`,
  "examples-check": `أمثلة:
  في مجلد التمرين الذي بدأته:
    kata check
  من خارج المجلد، وعند كل حفظ:
    kata check mine --watch
  أي حل، على كل حالات التمرين:
    kata check rpg main.py
  حالاتك أنت، وأي أمر:
    kata check --fixtures tests -- ./sum
  تمرين كتبته أنت:
    kata check ./sum
  عدة حلول، وجدول بنتائجها:
    kata check rpg class/* --reporter csv=grades.csv`,
  "examples-compare": `أمثلة:
  في مجلد التمرين الذي بدأته:
    kata compare
  ابحث عن مدخلات يخطئ فيها الحل:
    kata compare rpg main.py
  بلا تمرين:
    kata compare --generator gen.py --reference brute.py fast.cpp
  حلّك وحلّنا في صفحة:
    kata compare rpg mine answer --reporter html=compare.html`,
  "run-on-case": "أعطِه مدخلات هذه الحالة، أو هذا الملف",
  "help-open": "افتح صفحة فيها المهمة ونتيجة حلّك، تتجدّد كلما حفظت",
  "argument-started": "مجلد تمرين بدأته. إن لم تكتبه فالمجلد الذي أنت فيه",
};
