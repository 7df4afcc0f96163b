import type { grading as english } from "../en/grading.ts";
import type { Translation } from "../message.ts";

export const grading: Translation<typeof english> = {
  "too-many-entries": "عدد الملفات والمجلدات فيه يزيد على الحد، وهو {count}",
  "too-large-unpacked": "حجمه بعد فك الضغط يزيد على الحد، وهو {mib} ميبيبايت",
  "zips-too-deep": "فيه ملفات مضغوطة بعضها داخل بعض، وعمقها يزيد على الحد، وهو {count}",
  "zip-is-broken": "الملف {name} تالف، أو ليس ملفًا مضغوطًا:\n  {reason}",
  "zip-has-password": "الملف {name} مقفل بكلمة مرور",
  "zip-method": "الملف {name} مضغوط بالطريقة {method}، ولا نستطيع فتحها. فك ضغطه بنفسك",
  "is-a-link": "الملف {name} رابط، فتركناه",
  "path-not-allowed": "في الملف المضغوط مسار غير مسموح به: {name}",
  "name-is-used-twice": "فيه ملفان باسم واحد، هو {name}",
  "several-solutions": "في المجلد {path} عدة حلول: {names:some}",
  "may-be-the-work":
    "لا يجتاز البرنامج كل الحالات، وقد يكون الحل المقصود في ملف لا يستخدمه: {names:some}",
  "needs-what-is-missing": "يحتاج البرنامج إلى {name}، وهو ليس في التسليم ولا مثبَّتًا هنا",
  "given-files-do-not-fit": "لا يتوافق البرنامج مع ملفات البداية التي أضفناها إليه",
  "may-belong-with-another":
    "هذا الملف لا يُبنى وحده، أو لا يفعل شيئًا وحده، فلعله جزء من برنامج مع ملف آخر. ضع ملفات كل طالب في مجلد واحد",
  "may-need-earlier-files":
    "التسليم الأخير ليس برنامجًا كاملًا، وفي تسليم سابق ملفات أخرى: {names:some}",
  "last-hand-in-unknown": "سُلّم أكثر من مرة، ولم نعرف أي هذه التواريخ هو الأخير: {names:some}",
  "output-right-status-wrong":
    "المخرجات صحيحة، لكن رمز الخروج ليس 0. الحالات التي حدث فيها ذلك: {count|case}. يحدث هذا إذا لم تُعِد الدالة main عددًا في لغة C، أو وقع خطأ بعد السطر الأخير",
  "is-another-format": "الملف {name} ليس شيفرة، بل حُفظ بصيغة {format}",
  "is-not-text": "الملف {name} ليس نصًّا عاديًّا، أو حُفظ بترميز لا نعرفه",
  "may-need-newer-python":
    "في البرنامج سطر يرفضه الإصدار المثبَّت هنا من Python، وقد يقبله الإصدار 3.12 أو أحدث",
  "may-need-other-compiler":
    "تعذّر بناء البرنامج هنا، وقد تقبله أدوات بناء أخرى: فالدالة main فيه لا تعيد عددًا، أو ينقصه تضمين ملف",
  "lacks-a-return":
    "في البرنامج دالة يجب أن تعيد قيمة ولا تعيدها، ومثل هذا البرنامج لا يعمل إلا مع بعض أدوات البناء",
  "may-start-another-way": "يستورد البرنامج ملفاته على أنها حزمة، فقد يلزم تشغيله بطريقة أخرى",
  "saved-in-code-page": "أحد الملفات غير محفوظ بترميز UTF-8. احفظه من جديد بهذا الترميز",
  "has-windows-line-ends":
    "نهايات الأسطر في الملف {name} على طريقة Windows، وقد يمنعه ذلك من العمل هنا",
  "own-file-not-found": "يفتح البرنامج ملفه {name} بمسار لا يوصل إليه هنا",
  "stopped-by-sandbox":
    "حاول البرنامج أن يكتب خارج مجلده أو أن يستخدم الشبكة، والبيئة المعزولة لا تسمح بذلك",
  "has-two-versions": "الاسم {name} معرَّف مرتين، فقد تكون في الملفات نسختان من الحل",
  "program-is-outside": "يذكر المشروع ملفًا رئيسيًّا ليس في التسليم",
  "any-program-fails": "حتى البرنامج الذي لا يفعل شيئًا بلغة {language} يخفق هنا:",
  "nobody-passes":
    "لم يجتز أي تسليم أي حالة، وعدد التسليمات {count}. فلعل الحالات لا توافق المهمة التي أُعطيت للصف",

  "not-graded": "تعذّر تصحيح هذا التسليم، لهذا السبب:",
  "nothing-handed-in": "التسليم فارغ.",
  "handed-in-late": "سُلّم بعد الموعد.",
  "last-hand-in-counts": "عدد مرات التسليم: {count}. صحّحنا الأخير، وتاريخه:\n  {date}",
  "not-used": "لم نصحّح هذه الملفات: {names:some}.",
  "unchanged-starter": "هذه شيفرة البداية، دون أي تغيير.",
  "only-silent-cases": "الحالة التي لا مخرجات لها لا تُحسب إلا إذا اجتاز البرنامج حالة أخرى.",
  "names-not-utf-8": "بعض أسماء الملفات ليست بترميز UTF-8، فقد تظهر حروفها هنا خاطئة.",
  "graded-no-build": "تعذّر بناء البرنامج.",
  "graded-too-slow": "انتهت مهلة البرنامج في حالة واحدة على الأقل.",
  "graded-too-much-memory": "أوقفنا البرنامج لأنه تجاوز حد الذاكرة.",
  "read-under-own-name": "قرأنا الملف {from} بالاسم {to}.",

  "given-files-added": "لم تُسلَّم هذه الملفات من ملفات البداية، فأضفناها: {names:some}",
  "part-other-cases": "حالات أخرى",
  "feedback-for": "نتيجتك في التمرين {name}",
  "feedback-score": "الحالات التي اجتازها برنامجك: {passed} من {total}.",
  "feedback-all-pass": "اجتاز برنامجك الحالات كلها، وعددها {total}. أحسنت!",
  "feedback-what-is-a-case": "الحالة هي مدخلات، ومعها مخرجاتها الصحيحة.",
  "feedback-needs": "المطلوب في هذه المرحلة: {needs}.",
  "feedback-generated": "مدخلات جديدة، ولّدناها عشوائيًّا بالقواعد نفسها. وهي نفسها لجميع الطلاب.",
  "feedback-ask-teacher":
    "اسأل معلّمك عن الخطوة التالية. قد تحتاج إلى تسليم ملفات شيفرة برنامجك من جديد.",
  "feedback-to-fix": "ما تصلحه أولًا",
  "feedback-other-failures": "إخفاقات أخرى: {count|case}",
  "feedback-source": "شيفرتك",

  "not-a-download": "المطلوب مجلد أو ملف مضغوط بصيغة zip، لكنك ذكرت {path}",
  "no-submissions": "لم نجد أي تسليم في {path}",
  "expected-submissions":
    "المطلوب ما نزّلته من {names:or}، أو مجلد أو ملف مضغوط أو ملف شيفرة لكل طالب",
  "grade-needs-out": "يحتاج التصحيح إلى مجلد يكتب فيه، كما في هذا المثال:",
  "out-is-read":
    "لا يغيّر التصحيح {other} أبدًا، فلا يمكنه أن يكتب في {path}. اختر مجلدًا آخر بهذا الخيار:\n  --out",
  "not-our-file": "الملف {path} موجود، ولم يكتبه تصحيح سابق",
  "out-holds-other": "في المجلد {path} درجات التمرين {name}",
  "cannot-replace": "تعذّرت الكتابة في {path}. إن كان مفتوحًا في برنامج مثل Excel فأغلقه",
  "move-or-choose": "انقله، أو اختر مجلدًا آخر بهذا الخيار:\n  --out",
  "grades-not-written": "لم نكتب أي درجة، ودرجات التصحيح السابق باقية كما هي",
  "grade-needs-sandbox":
    "يشغّل التصحيح برامج كتبها غيرك، وليست هنا بيئة معزولة تمنعها من الوصول إلى ملفاتك",
  "grade-with-trust": "إن كنت تثق بكل التسليمات، أو كان هذا الجهاز مؤقتًا لا يهمّك ما فيه، فنفّذ:",
  "changed-while-grading":
    "تغيّر الملف {path} أثناء التصحيح، ولعل أحد التسليمات غيّره. أعده كما كان، ثم أعد التصحيح",
  "graded-in-sandbox": "يعمل كل تسليم في بيئة معزولة.",
  "graded-on-trust": "لا بيئة معزولة: يستطيع كل تسليم أن يقرأ ملفاتك وأن يغيّرها.",
  "kept-edited-file": "كنت قد عدّلت الملف {path}. نسختك الآن هنا:\n  {kept}",
  "kept-earlier-grading": "التصحيح السابق، مع أي تعديل لك، صار هنا:\n  {path}",
  "download-is-from": "هذا تنزيل من {name}، وفيه {count|submission}.",
  "download-is-plain": "هذا تنزيل عادي، لكل طالب فيه مجلد أو ملف. وفيه {count|submission}.",

  "graded-on":
    "الحالات الثابتة لكل تسليم: {fixed|case}. والمدخلات المولَّدة: {generated|input} (البذرة {seed}).",
  "graded-on-fixed":
    "الحالات الثابتة لكل تسليم: {count|case}، ولا مدخلات مولَّدة. فقد يجتازها برنامج يطبع الإجابات المعروفة فقط.",
  "belong-to-nobody": "في التنزيل ملفات ليست من عمل أي طالب، فلم نصحّحها: {names:all}.",
  "grading-progress": "صحّحنا {done} من {total}.",
  "timing-out": "تنتهي المهلة عند: {names:some}",
  "how-many-graded": "التسليمات التي نالت درجة: {graded} من {total}.",
  "may-know-the-answers":
    "يجتاز كل الحالات الثابتة، لكنه يخفق في {failed} من {total} من المدخلات المولَّدة. لعله يطبع الإجابات المعروفة فقط.",
  "passes-nothing": "البرنامج يعمل، لكنه لا يجتاز أي حالة.",
  "has-own-command": "شغّلناه بأوامره الخاصة، المذكورة في ملفه kata.json.",
  "wrote-grades": "كتبنا جدولًا فيه سطر لكل طالب:\n  {path}",
  "wrote-class": "كتبنا صفحة تلخّص نتائج الصف. افتحها في متصفح:\n  {path}",
  "wrote-feedback": "كتبنا لكل طالب صفحة ترسلها إليه:\n  {path}",
  "offer-same-grading": "لتعيد التصحيح على المدخلات نفسها:",

  "class-title": "{count|submission} في التمرين {name}",
  "class-median": "وسيط الدرجات",
  "class-all-pass": "الدرجة الكاملة",
  "class-not-graded": "بلا درجة",
  "class-look": "راجع هذه قبل أن تعلن الدرجات",
  "class-mistakes": "أخطاء يشترك فيها الطلاب",
  "class-mistakes-method":
    "نحسب كل طالب مرة واحدة، عند أول حالة يخفق فيها. وطلاب المجموعة الواحدة يطبعون في تلك الحالة السطر الخاطئ نفسه، أو تظهر لهم رسالة الخطأ نفسها. والمثال من برنامج أولهم.",
  "class-own-mistakes": "أخطاء وقع في كل منها طالب واحد",
  "class-count": "{count|student}",
  "class-shared-notes": "ملاحظات تخص عدة طلاب",
  "class-see-above": "انظر أعلاه",
  "class-students": "الطلاب",
  "class-student": "الطالب",
  "class-grade": "الدرجة",
  "class-note": "ملاحظة",
  "class-method": "كيف صحّحنا",
};
