import type { cases as english } from "../en/cases.ts";
import type { Translation } from "../message.ts";

export const cases: Translation<typeof english> = {
  layout: "وجدنا الحالات بهذا الترتيب: المدخلات في {input} والمخرجات في {output}",
  "left-out-inputs": "تركنا هذه الملفات، إذ ليس لها مخرجات متوقعة: {files:some}",
  "left-out-others": "تركنا هذه الملفات، إذ ليس لها مدخلات: {files:some}",
  "left-out-spares": "تركنا هذه الملفات، لأن للحالة ملفًا آخر من نوعها: {files:some}",
  "left-out-settings": "لم نستخدم هذه الملفات، لأن الحالة لا يمكنها أن تحدّد متغيرات: {files:some}",
  "other-layout": "تبدو هذه الملفات مدخلات بترتيب آخر: {files:some}\nتقرؤها هذه الخيارات:",
  "offer-readings": "حدّد ما تقصده بأحد هذه السطور:",
  "status-only": "ليس في {path} مخرجات متوقعة، فلم نفحص الإخراج القياسي هناك.",
  "left-out-of-package": "تركنا هذه الملفات، لأن حزمة Kattis لا تشغّل الحلول عليها: {files:some}",

  "case-has-no-input": "ليس بجانب {path} ملف مدخلات.",
  "case-has-no-output":
    "ليس للملف {input} مخرجات متوقعة. اكتب {output}، أو أنشئه بهذا الخيار:\n  --update",
  "two-expected-files": "للملف {input} ملفان من المخرجات المتوقعة، هما {one} و{other}. أبقِ أحدهما.",
  "expected-file-taken":
    "مخرجات {input} المتوقعة مكانها {output}، وله استخدام آخر. غيّر اسم أحدهما.",
  "expected-file-is-input":
    "الملف {output} هو نفسه ملف المدخلات {input}، فالتحديث سيكتب فوق المدخلات.",
  "input-or-output": "قد يكون {path} المخرجات المتوقعة للملف {input}، وقد يكون مدخلات لحالة أخرى.",
  "not-all-cases-read": "بعض الحالات مسمّاة بطريقة لا تعرفها الأداة، فلن تُشغَّل.",
  "two-readings": "يصلح الملف {path} لحالتين.",
  "not-arguments": "لا يمكن تقسيم {file} إلى وسائط. أغلق كل علامة اقتباس، ولا تستخدم المحرف NUL.",
  "args-too-long": "الملف {file} كبير جدًّا. أقصى حجم لوسائط الحالة 64 كيبيبايت.",
  "is-link": "الملف {file} رابط، وقد تعتمد حالة أخرى على الملف الذي يؤدي إليه.",
  "is-shared": "الملف {file} هو أيضًا الملف المتوقع لحالة أخرى، عن طريق رابط.",
  "name-not-utf-8": "اسم الملف {path} ليس بترميز UTF-8 صحيح. غيّر اسمه.",
  "link-leads-nowhere": "لا يمكن قراءة {path}. ربما هو رابط لا يؤدي إلى شيء.",
  "not-a-file": "المسار {path} ليس ملفًا عاديًّا، بل أنبوب مسمّى أو مقبس أو جهاز.",
  "no-folder-of-cases": "لا يوجد مجلد حالات في {path}",
  "not-an-exit-status": "يجب أن يحوي {file} رمز خروج من 0 إلى 255، لكن فيه:\n  {text:quoted}",
  "expected-file-too-large":
    "الملف {file} كبير جدًّا. أقصى حجم لملف المخرجات المتوقعة {mib} ميبيبايت.",
  "is-read-only": "الملف {file} للقراءة فقط.",
  "is-compiled-program": "الملف {file} برنامج مبنيّ.",
  "stage-case-twice": "يذكر {file} الحالة {name} مرتين.",
  "stage-case-unknown": "يذكر {file} الاسم {name}، ولا توجد حالة بهذا الاسم.",
  "names-of-cases": "هذه أسماء الحالات: {names:some}",
  "more-faults": "وأخطاء أخرى عددها {count}.",

  "not-yaml": "الملف {file} ليس بصيغة YAML صحيحة:\n  {reason}",
  "expected-keys": "يجب أن يحوي {file} مفاتيح مع قيمها.",
  "missing-key": "ينقص الملفَّ {file} هذا المفتاح:\n  {key}",
  "unknown-key": "في الملف {file} مفتاح لا تعرفه الأداة:\n  {key}",
  "keys-allowed": "المفاتيح المعروفة هي:\n  {choices:all}",
  "keys-conflict": "في الملف {file}، لا يجتمع هذان المفتاحان في مجموعة واحدة:\n  {one}\n  {other}",
  "suite-needs-program":
    "في الملف {file}، تحتاج المجموعة {name} إلى واحد فقط من هذين المفتاحين:\n  command\n  solution",
  "suites-share-file":
    "المجموعتان {one} و{other} ستكتبان كلتاهما في {path}. اختر إحداهما بهذا الخيار:\n  --case",
  "wrong-value": "في الملف {file} قيمة غير صحيحة لهذا المفتاح:\n  {key}",

  "kattis-default": "المجلد {path} حزمة Kattis، فنقارن المخرجات كما يفعل فاحصها الافتراضي.",
  "kattis-own": "المجلد {path} حزمة Kattis، فالحكم لفاحصها: {names:some}",
  "kattis-overruled":
    "المجلد {path} حزمة Kattis، لكننا نحكم على المخرجات كما طلبت:\n  {flags:words}",
  "kattis-flags": "خيارات الفاحص هي:\n  {flags:words}",
  "kattis-flags-vary": "تختلف خيارات الفاحص من حالة إلى أخرى، ومنها:{flags:lines}",
  "kattis-limits": "حدودها هي نفسها هذه الخيارات:\n  {flags:words}",
  "kattis-memory-unmeasured":
    "حدّ ذاكرتها {mib} ميبيبايت، لكننا لا نفحصه، لأن هذا النظام لا يستطيع قياس الذاكرة.",
  "kattis-no-score": "هذه الحزمة تعطي نقاطًا، لكن الحالة هنا إما تنجح وإما تخفق.",
  "kattis-no-include": "لا نضيف الشيفرة التي في {path} إلى الحلول.",
  "kattis-unknown-format":
    "يذكر {file} الصيغة {text:quoted}، والصيغ المعروفة هي:\n  legacy, 2023-07, 2025-09",
  "kattis-unknown-validation":
    "يذكر {file} طريقة الفحص {text:quoted}، والطريقتان المعروفتان هما:\n  default, custom",
  "kattis-no-validator":
    "يطلب {file} فاحصًا خاصًّا، ولا يوجد فاحص في هذا المجلد:\n  output_validators/",
  "kattis-unknown-flag": "تطلب الحزمة {path} خيارًا لا يعرفه الفاحص الافتراضي:\n  {word}",
  "kattis-needs-number": "في الحزمة {path}، يجب أن يأتي عدد لا يقل عن 0 بعد هذا الخيار:\n  {word}",
  "kattis-needs-files": "تعطي الحالة {path} الحلَّ ملفات خاصة بها، والأداة لا تستطيع ذلك.",
  "kattis-unsupported":
    "يذكر {file} أن نوع المسألة {text}، والأداة لا تستطيع إلا أن تعطي البرنامج مدخلات مرة واحدة وتحكم على مخرجاته.",

  "checker-does-not-compile": "تعذّر بناء الفاحص {name}:",
  "checker-crashed": "انهار الفاحص {name} عند {input}، فلا يمكن الحكم على هذه الحالة.",
  "checker-failed": "أخفق الفاحص {name} عند {input}، فلا يمكن الحكم على هذه الحالة.",
  "checker-statuses": "يجب أن يكون رمز خروجه {accepts} ليقبل، وأن يكون {rejects:or} ليرفض.",

  "answer-is-no-output":
    "لم نحدّث {path}، لأن الفاحص لا يقبله هو نفسه، فقد يكون فيه أكثر من المخرجات. لتكتبه من جديد، احذفه.",

  "disk-full": "القرص الذي عليه {path} ممتلئ.",
  "quota-full": "حصّتك من القرص الذي عليه {path} ممتلئة.",
  "file-too-large": "بلغ {path} الحد الأقصى لحجم الملف.",
  "no-permission": "لا تملك إذنًا باستخدام {path}",
  "disk-read-only": "القرص الذي عليه {path} للقراءة فقط.",
  "link-loop": "الرابط {path} يعود إلى نفسه.",
  "too-many-open-files":
    "الملفات المفتوحة كثيرة جدًّا. شغّل برامج أقل في وقت واحد، أو ارفع هذا الحد:\n  ulimit -n",
  "path-too-long": "هذا المسار أطول مما يسمح به النظام:\n  {path:quoted}",
  "utf-16-cut-short": "يبدأ {file} بترميز UTF-16، لكنه مبتور.",
  "not-json": "الملف {file} ليس بصيغة JSON صحيحة:\n  {reason}",
  "already-exists": "الملف {path} موجود من قبل.",
  "nothing-written": "لم نكتب شيئًا. اختر مجلدًا آخر.",
  "report-replaces": "لا يمكن كتابة التقرير في {path}، فهو جزء من حل أو حالة، أو تقرير آخر.",
  "report-is-named": "لا يمكن كتابة التقرير في {path}، لأن شيفرة أحد البرامج تذكر هذا الملف.",
  "report-has-no-folder": "لا يمكن كتابة التقرير في {path}. يجب أن يكون ملفًا في مجلد موجود.",
  "case-changed": "تغيّر {path} أثناء الفحص، فلا يمكن الحكم على حالته.",
  "case-removed": "حُذف {path} أثناء الفحص، فلا يمكن الحكم على حالته.",
  "restore-case": "إن كان الحل قد كتب فيه، فأعد الملف كما كان، واجعل الحل يطبع جوابه فقط.",
  "not-updated": "لم نحدّث الملف {path}",
  updated: "حدّثنا الملف {path}",
  "too-many-files": "في {path} أكثر من مليون ملف ومجلد.",
};
