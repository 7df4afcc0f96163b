import type { learning as english } from "../en/learning.ts";
import type { Translation } from "../message.ts";

export const learning: Translation<typeof english> = {
  "no-such-language": "لا نعرف لغة برمجة اسمها {word:quoted}. اللغات هي:\n  {choices:all}",
  "answer-needs-exercise":
    "ادخل مجلد التمرين الذي بدأته، أو اكتب اسم تمرين، مثل:\n  kata answer score",
  "answer-leaves-out": "بقية الملفات كما هي في ملفات البداية:{names:lines}",
  "no-sample": "ليس للتمرين {name} حالة تصلح مثالًا للمدخلات.",
  "inside-cases": "المجلد {folder} يقع بين حالات تمرين. اختر مجلدًا خارج هذا المجلد:\n  {path}",
  "no-answer-in": "ليس للتمرين {name} حل بلغة {word:quoted}. له حل بهذه اللغات:\n  {choices:all}",
  "no-approaches": "ليس للتمرين {name} طريقة حل أخرى",
  "no-such-approach": "ليس للتمرين {name} طريقة اسمها {word:quoted}. طرقه هي:\n  {choices:all}",
  "no-approach-in":
    "الطريقة {name} غير مكتوبة بلغة {word:quoted}. هي مكتوبة بهذه اللغات:\n  {choices:all}",
  "other-approaches": "لتقرأ طريقة جيدة أخرى للحل، أضف إلى الأمر:\n  {choices:or}",
  wrote: "كتبنا الملف {path}",
  "wrote-task": "كتبنا {path}: المهمة",
  "wrote-english-task": "كتبنا {path}: المهمة، كما كتبها صاحبها دون ترجمة",
  "wrote-task-page": "كتبنا {path}: المهمة نفسها، لتقرأها في المتصفح",
  "wrote-given": "كتبنا {path}: جزء جاهز من البرنامج",
  "wrote-for-editor": "كتبنا {path}: يساعد محرّرك على كشف الأخطاء",
  "wrote-solution": "كتبنا {path}: حلّك",
  "wrote-input": "كتبنا {path}: مثال للمدخلات",
  "wrote-expected": "كتبنا {path}: المخرجات الصحيحة لهذا المثال",
  "wrote-manifest": "كتبنا {path}: تعرف منه الأداة تمرينك ولغتك",
  "go-into": ({ folder }) =>
    `${folder === "." ? "افتح" : "ادخل المجلد {folder}، وافتح"} task.html في المتصفح لتقرأ المهمة. ثم اكتب حلّك في: {names:some}`,
  adopted: "برنامجك {file} كان هنا من قبل، فهو حلّك. لم نغيّر أي ملف من ملفاتك.",
  "not-checked": "لم نفحص {file}، لأن هذا المجلد لا يذكر تمرينه.",
  "offer-adopt": "لتحدّد التمرين، نفّذ الأمر الخاص به. لن يغيّر أي ملف من ملفاتك:",
  "offer-own": "فحصنا برنامجنا المرجعي، لا حلّك. لتفحص حلّك:",
  "offer-compare": "جرّبه الآن على مدخلات مولَّدة:",
  "offer-answer": "اقرأ حلّنا النموذجي:",
  "offer-page": "شاهد الحلّين جنبًا إلى جنب في صفحة:",
  "offer-next": "ابدأ التمرين التالي:",
  "offer-go-on": "لتتابع:",
  "offer-start": "لتبدأ التمرين {name} بلغة Python أو بغيرها:",
  "offer-to-begin": "لتبدأ تمرينًا:",
  "offer-next-plain":
    "ملف البداية للتمرين التالي بلغة {name} يقرأ الأسطر فقط. وإن أردت ملف بداية الدرس فاكتب {choices:or} مكانها في هذا الأمر:",
  "offer-check": "يخبرك هذا الأمر بالخطوة التالية، في الطرفية:",
  "offer-open": "يفتح هذا الأمر صفحة فيها المهمة ونتيجة حلّك، وتتجدّد كلما حفظت:",
  checking: "نفحص {name}",
  "column-exercise": "التمرين",
  "column-folder": "المجلد",
  "column-stages": "المراحل",
  "column-reached": "أين وصلت",
  "could-not-check": "تعذّر فحصه",
  "not-started": "لم تبدأه",
  "reached-stage": "المرحلة {stage} من {stages}: {name}",
  "cannot-check": "لا يمكن فحص {folder}:",
  "no-task": "ليس للتمرين {name} مهمة، لأن ملفه README.md غير موجود.",

  "generated-with": "طبع المولّد هذه المدخلات للبذرة {seed} والحجم {size}.",
  "generator-ignores-seed":
    "تنبيه: يبدو أن {path} يتجاهل بذرته، وهي أول ما يُمرَّر إليه. عند الحجم {size}، طبع المدخلات نفسها لكل البذور التي جرّبناها، وعددها {count}.",
  "generator-not-repeatable":
    "تنبيه: طبع {path} مدخلات مختلفة للبذرة نفسها والحجم نفسه، فلا يمكن تكرار النتيجة. يجب أن تأتي أعداده العشوائية من بذرته، وهي أول ما يُمرَّر إليه.",
  "generator-fails": "أخفق المولّد {path} عند البذرة {seed} والحجم {size}.",
  "reference-fails": "أخفق البرنامج المرجعي {path} في مدخلات البذرة {seed} والحجم {size}.",
  "no-inputs-file": "تأتي المدخلات المولَّدة من الملف {path}، وهو غير موجود.",
  "main-never-runs": "يجب أن ينتهي الملف {path} بهذا الاستدعاء: run(main, help)",
  "part-does-not-compile": "تعذّر بناء {path}:",
  "fault-of-exercise": "هذا خلل في التمرين، وليس حكمًا على أي حل.",

  "exercise-passes": "ما اجتازه {path}: {count|case}.",
  "starter-is-sound": "يُبنى {path} ولا يجتاز الفحص، وهذا هو المطلوب من ملف البداية.",
  "reference-accepts":
    "ما يقبله البرنامج المرجعي من المدخلات المولَّدة: {count|input}، بأحجام من 1 إلى {size}.",
  "cases-in-no-stage": "هذه الحالات ليست في أي مرحلة، فتأتي في الآخر: {names:some}.",
  "exercise-leaves-out": "هذه ليست من أجزاء التمرين: {names:some}.",
  "stages-misplaced": "لا نقرأ الملف stages.json من مكانه هذا. انقله إلى {path}",
  "starter-has-no-language": "اسم المجلد {path} ليس اسم لغة نعرفها.",
  "approach-has-no-language":
    "يحتاج المجلد {path} إلى مجلد لكل لغة برمجة. انقل ملفاته إلى مجلد باسم لغتها، مثل python",
  "starter-holds-our-file": "في {path} ملف اسمه {name}، ونحن نكتب ملفًا بهذا الاسم. غيّر اسمه.",
  "starter-passes": "يجتاز {path} كل الحالات، فلا يبقى للمتعلّم ما يكتبه.",
  "two-parts": "يصلح {one} و {other} كلاهما لدور {name}. أبقِ واحدًا.",
  "two-languages": "المجلدان {one} و {other} كلاهما للغة {name}. أبقِ واحدًا.",
  "setting-beside-checker":
    "يضبط {file} المفتاح {key}، لكن {path} هو الذي يحكم على المخرجات. أبقِ واحدًا.",
  "settings-allowed":
    "قيمة timeout عدد من الثواني، فوق 0 وحتى {most}. وقيمة tolerance عدد لا يقل عن 0. وقيمة كل مفتاح مما يلي true أو false:\n  tokens, ignoreWhitespace, ignoreCase",
  "--approach": "طريقة جيدة أخرى للحل، باسمها",
};
