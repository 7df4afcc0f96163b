import type { programs as english } from "../en/programs.ts";
import type { Translation } from "../message.ts";

export const programs: Translation<typeof english> = {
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
  "question-loses-lines":
    "تنبيه: ينتظر السطر {line} من الملف {file} الدالة question، وهي لا تصلح إلا مع لوحة المفاتيح. فإذا جاءت المدخلات من ملف أضاعت أسطرًا منها، وإذا لم يبقَ سطر انتهى البرنامج عندها. اقرأ الأسطر هكذا:\n  for await (const line of rl) console.log(line);",
  "no-cargo": "المجلد {path} مشروع Cargo، ولم نجد cargo في مسارات PATH عندك.",

  "empty-command": "المطلوب أمر بعد الشرطتين، ولم نجد شيئًا.",
  "command-not-found": "لا يمكن تشغيل هذا الأمر، لأنه غير موجود:\n  {name}",
  "command-not-executable":
    "لا يمكن تشغيل هذا الأمر. إما أنه غير قابل للتنفيذ، وإما أن اسمه يحتاج قبله إلى نقطة وشرطة مائلة:\n  {name}",
  "dashes-before-command": "لتشغّل أمرًا، اكتب قبله شرطتين:\n  --",
  "dashes-in-powershell": 'يحذف PowerShell الشرطتين إذا كانتا وحدهما، فاكتبهما فيه هكذا:\n  "--"',

  "folder-is-empty": "لم نجد برنامجًا: المجلد {path} فارغ.",
  "folder-has-no-program": "لم نجد برنامجًا في {path}. الملفات التي فيه: {names:some}",
  "expected-one-main-file":
    "المطلوب ملف رئيسي واحد، مثل main.py. ويمكنك أيضًا أن تكتب اسم ملف الشيفرة نفسه.",
  "other-language": 'لأي لغة أخرى، اكتب أمرًا بعد شرطتين، أو أضف المفتاح "command" إلى kata.json',
  "several-programs": "وجدنا أكثر من برنامج في {path}: {names:some}",
  "choose-a-program": "لتختار برنامجًا، نفّذ أحد هذه الأوامر:",
  "several-main-classes": "في {file} أكثر من صنف فيه الدالة main، وهي: {names:some}",
  "name-the-main-class": "لتختار صنفًا، سمِّ الملف باسمه.",
  "defined-twice": "يحتاج البرنامج إلى {symbol}، وهو معرَّف في أكثر من ملف: {names:some}",
  "remove-a-definition": "أخرج من المجلد الملفات التي لا تستخدمها.",

  "package-not-installed": "يحتاج {label} إلى الحزمة {name}، وهي غير مثبّتة.",
  "some-package-not-installed": "يحتاج {label} إلى حزمة غير مثبّتة.",
  "module-not-installed": "لم نجد الوحدة {module}، وفي {file} حزم غير مثبّتة: {names:some}",
  "fetch-in-folder": "لتنزيلها، ادخل المجلد {path} ونفّذ هذا الأمر:",
  "build-disk-full": "القرص الذي عليه المجلد المؤقت {path} ممتلئ، فلا يمكن بناء شيء.",
  "make-room-to-build": "أفرغ مساحة فيه، أو اجعل المتغير TMPDIR يشير إلى مجلد آخر.",

  "elm-no-project":
    'الملف {file} ليس في تطبيق بلغة Elm، إذ لا يوجد في مجلده ولا فوقه ملف elm.json فيه قائمة "source-directories" بمجلدات الشيفرة.',
  "elm-no-main": "ليس في {file} الدالة main، فلا يعمل وحده.",
  "elm-no-ports": "لا يستطيع {file} أن يطبع. برنامج Elm يقرأ ويطبع عبر هذين المنفذين:",
  "elm-use-starter": "أنشئ مشروع Elm بهذا الأمر، ثم انسخ شيفرتك إلى المجلد src فيه:\n  kata start",

  "tool-failed": "أخفق البرنامج {name}.",
  "no-main-method": "ليس في {file} صنف فيه الدالة main.",
  "no-cargo-program": "ليس في مشروع Cargo برنامج يمكن بناؤه.",
  "name-the-folder":
    "بنينا هذا الملف وحده. لنبني معه الملفات التي بجانبه، اكتب اسم المجلد:\n  {path}",

  "entry-point": "يبدأ البرنامج من الملف {file}",
  "files-left-out": "لم تدخل هذه الملفات في البناء: {names:some}",
  "main-class": "يبدأ البرنامج من الصنف {name}",
  "virtual-environment": "شغّلنا Python في البيئة الافتراضية {path}",

  "cannot-start": "تعذّر تشغيل البرنامج {name}\n  {reason}",
  "deputy-lost": "أوقف شيءٌ ما إحدى عمليات kata، فلا نتيجة لهذا التشغيل",
  "too-few-open-files":
    "عدد الملفات التي يُسمح بفتحها قليل جدًّا: {count}. ارفع الحد بهذا الأمر:\n  ulimit -n",
  "too-large-to-copy":
    "المجلد {path} أكبر من أن يُنسخ، ففيه أكثر من {files} ملف أو {mib} ميبيبايت. لذلك يعمل البرنامج في المجلد نفسه، ويستطيع تغيير ملفاته. لتجنّب ذلك، ضع البرنامج في مجلد خاص به.",
  "java-not-utf-8":
    "الملف {file} غير محفوظ بترميز UTF-8. قد يكون بأحد ترميزات Windows، والملف لا يذكر أيها. احفظه بترميز UTF-8.",

  "name-or-folder":
    "الاسم {name} لأحد تماريننا، وهو أيضًا اسم مجلد تمرين هنا. إن أردت تمريننا فانتقل إلى مجلد آخر. وإن أردت هذا المجلد فاكتب:",
  "no-exercise-file": "ليس في {path} ملف exercise.json، وبه نعرف مجلد التمرين.",
  "exercise-has-gone": "بحثنا عن التمرين في هذا المجلد، فلم نجد فيه ملف exercise.json:\n  {path}",
  "mend-exercise-path": "أعد مجلد التمرين إلى مكانه، أو صحّح مساره في الملف {file}.",
  "no-task": "ليس للتمرين {name} مهمة، لأن ملفه README.md غير موجود.",

  "works-without-reference":
    "إذا وُزِّع التمرين من دونه، فما زال يمكنك أن تبدأه، وأن تفحص حلّك على حالاته.",

  "generated-with": "طبع المولّد هذه المدخلات للبذرة {seed} والحجم {size}.",
  "generator-ignores-seed":
    "تنبيه: يبدو أن {path} يتجاهل بذرته، وهي أول ما يُمرَّر إليه. عند الحجم {size}، طبع المدخلات نفسها لكل البذور التي جرّبناها، وعددها {count}.",
  "generator-not-repeatable":
    "تنبيه: طبع {path} مدخلات مختلفة للبذرة نفسها والحجم نفسه، فلا يمكن تكرار النتيجة. يجب أن تأتي أعداده العشوائية من بذرته، وهي أول ما يُمرَّر إليه.",
  "generator-fails": "أخفق المولّد {path} عند البذرة {seed} والحجم {size}.",
  "reference-fails": "أخفق البرنامج المرجعي {path} في مدخلات البذرة {seed} والحجم {size}.",
  "reference-rejects-input": "يرفض البرنامج المرجعي مدخلات مولَّدة، وهذا خطأ في التمرين لا في حلّك.",
  "no-inputs-file": "تأتي المدخلات المولَّدة من الملف {path}، وهو غير موجود.",
  "main-never-runs": "يجب أن ينتهي الملف {path} بهذا الاستدعاء: run(main, help)",
  "part-does-not-compile": "تعذّر بناء {path}:",
  "generated-input-was": "كانت المدخلات:",
  "fault-of-exercise": "هذا خلل في التمرين، وليس حكمًا على أي حل.",

  "exercise-passes": "ما اجتازه {path}: {count|case}.",
  "starter-is-sound": "يُبنى {path} ولا يجتاز الفحص، وهذا هو المطلوب من ملف البداية.",
  "reference-accepts":
    "ما يقبله البرنامج المرجعي من المدخلات المولَّدة: {count|input}، بأحجام من 1 إلى {size}.",
  "cases-in-no-stage": "هذه الحالات ليست في أي مرحلة، فتأتي في الآخر: {names:some}.",
  "exercise-leaves-out": "هذه ليست من أجزاء التمرين: {names:some}.",
  "offer-to-solve": "فحصنا التمرين نفسه. لتحلّه كما يفعل المتعلّم:",
  "stages-misplaced": "لا نقرأ الملف stages.json من مكانه هذا. انقله إلى {path}",
  "starter-has-no-language": "اسم المجلد {path} ليس اسم لغة نعرفها.",
  "starter-holds-our-file": "في {path} ملف اسمه {name}، ونحن نكتب ملفًا بهذا الاسم. غيّر اسمه.",
  "starter-passes": "يجتاز {path} كل الحالات، فلا يبقى للمتعلّم ما يكتبه.",
  "two-parts": "يصلح {one} و {other} كلاهما لدور {name}. أبقِ واحدًا.",
  "two-languages": "المجلدان {one} و {other} كلاهما للغة {name}. أبقِ واحدًا.",
  "setting-beside-checker":
    "يضبط {file} المفتاح {key}، لكن {path} هو الذي يحكم على المخرجات. أبقِ واحدًا.",
  "settings-allowed":
    "قيمة timeout عدد من الثواني، فوق 0 وحتى {most}. وقيمة tolerance عدد لا يقل عن 0. وقيمة كل مفتاح مما يلي true أو false:\n  tokens, ignoreWhitespace, ignoreCase",
  "handed-out": "ليس في {path} برنامج مرجعي ولا حل نموذجي، فلم نفحص التمرين نفسه.",
};
