import type { running as english } from "../en/running.ts";
import type { Translation } from "../message.ts";

export const running: Translation<typeof english> = {
  "run-needs-solution": "يحتاج هذا الأمر إلى تمرين أو حل، مثل:\n  kata run wumpus",
  "run-in-folder": "وفي مجلد التمرين الذي بدأته، يشغّل حلّك.",
  "type-input": "برنامجك يعمل الآن. اكتب مدخلاته كما في الملف input.txt، ثم اضغط {keys} لإنهائها.",
  "run-input-file": "لتجعل ملفًا مدخلاتٍ للبرنامج، اكتبه هكذا:\n  kata run --case input.txt",

  "no-such-path": "لا يوجد ملف أو مجلد اسمه {path}",
  "not-a-source-file": "المسار {path} ليس ملفًا عاديًّا.",
  "unknown-extension": `لا نعرف لغة الملف {path}. يجب أن ينتهي اسمه بأحد هذه الامتدادات:
  {extensions:words}
أو أن يبدأ نصه بهذين المحرفين:
  #!`,
  "no-toolchain":
    "يحتاج البرنامج إلى أدوات لغة {language}، ولم نجد {names:or} في مسارات PATH عندك.",
  "toolchain-does-not-work": "أدوات لغة {language} لا تعمل هنا، وهذا ما قالته:",
  "toolchain-cannot-build":
    "أدوات لغة {language} لا تستطيع أن تبني حتى برنامجًا صغيرًا صحيحًا، وهذا ما قالته:",
  "toolchain-version": "يحتاج هذا المشروع إلى إصدار من {language} غير الإصدار المثبّت:",
  "install-toolchain": "ثبّت {language} من هذه الصفحة، ثم افتح طرفية جديدة:",
  "empty-command": "المطلوب أمر بعد الشرطتين، ولم نجد شيئًا.",
  "command-not-found": "لا يمكن تشغيل هذا الأمر، لأنه غير موجود:\n  {name}",
  "command-not-executable":
    "لا يمكن تشغيل هذا الأمر. إما أنه غير قابل للتنفيذ، وإما أن اسمه يحتاج قبله إلى نقطة وشرطة مائلة:\n  {name}",
  "dashes-before-command": "لتشغّل أمرًا، اكتب قبله شرطتين:\n  --",
  "dashes-in-powershell": 'يحذف PowerShell الشرطتين إذا كانتا وحدهما، فاكتبهما فيه هكذا:\n  "--"',

  "package-not-installed": "يحتاج {label} إلى الحزمة {name}، وهي غير مثبّتة.",
  "some-package-not-installed": "يحتاج {label} إلى حزمة غير مثبّتة.",
  "fetch-in-folder": "لتنزيلها، ادخل المجلد {path} ونفّذ هذا الأمر:",
  "build-disk-full": "القرص الذي عليه المجلد المؤقت {path} ممتلئ، فلا يمكن بناء شيء.",
  "make-room-to-build": "أفرغ مساحة فيه، أو اجعل المتغير TMPDIR يشير إلى مجلد آخر.",

  "tool-failed": "أخفق البرنامج {name}.",
  "name-the-folder":
    "بنينا هذا الملف وحده. لنبني معه الملفات التي بجانبه، اكتب اسم المجلد:\n  {path}",

  "entry-point": "يبدأ البرنامج من الملف {file}",
  "files-left-out": "لم تدخل هذه الملفات في البناء: {names:some}",
  "cannot-start": "تعذّر تشغيل البرنامج {name}\n  {reason}",
  "too-few-open-files":
    "عدد الملفات التي يُسمح بفتحها قليل جدًّا: {count}. ارفع الحد بهذا الأمر:\n  ulimit -n",
  "too-large-to-copy":
    "المجلد {path} أكبر من أن يُنسخ، ففيه أكثر من {files} ملف أو {mib} ميبيبايت. لذلك يعمل البرنامج في المجلد نفسه، ويستطيع تغيير ملفاته. لتجنّب ذلك، ضع البرنامج في مجلد خاص به.",
  "name-or-folder":
    "الاسم {name} لأحد تماريننا، وهو أيضًا اسم مجلد تمرين هنا. إن أردت تمريننا فانتقل إلى مجلد آخر. وإن أردت هذا المجلد فاكتب:",
  "no-exercise-file": "ليس في {path} ملف exercise.json، وبه نعرف مجلد التمرين.",
  "exercise-has-gone": "بحثنا عن التمرين في هذا المجلد، فلم نجد فيه ملف exercise.json:\n  {path}",
  "mend-exercise-path": "أعد مجلد التمرين إلى مكانه، أو صحّح مساره في الملف {file}.",
  "works-without-reference":
    "إذا وُزِّع التمرين من دونه، فما زال يمكنك أن تبدأه، وأن تفحص حلّك على حالاته.",

  "reference-rejects-input": "يرفض البرنامج المرجعي مدخلات مولَّدة، وهذا خطأ في التمرين لا في حلّك.",
  "generated-input-was": "كانت المدخلات:",
  "offer-to-solve": "فحصنا التمرين نفسه. لتحلّه كما يفعل المتعلّم:",
  "handed-out": "ليس في {path} برنامج مرجعي ولا حل نموذجي، فلم نفحص التمرين نفسه.",
  "--trust": "شغّل التعديلات والتسليمات دون بيئة معزولة",
  "server-lost": "أوقف شيءٌ ما إحدى عمليات kata، فلا نتيجة لهذا التشغيل",
  "sandbox-needs-linux":
    "لا توجد بيئة معزولة في هذا النظام. هي متاحة في Linux، وكذلك في WSL 2 أو في آلة افتراضية",
  "no-bubblewrap":
    "لا توجد هنا بيئة معزولة، لأن البرنامج bubblewrap غير مثبّت. في Debian أو Ubuntu، ثبّته هكذا:",
  "sandbox-refused": "لا توجد هنا بيئة معزولة، لأن البرنامج bubblewrap لا يعمل؛ وهذا ما يقوله:",
  "allow-sandbox":
    "يحتاج bubblewrap إلى نطاقات أسماء المستخدمين، وأغلب الحاويات تمنعها. في Ubuntu 24.04، اسمح بها هكذا:\n  sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0",
  "fails-in-sandbox":
    "حدث ذلك داخل البيئة المعزولة. إن كنت تثق بالبرامج، فشغّلها دونها بهذا الخيار:\n  --trust",
};
