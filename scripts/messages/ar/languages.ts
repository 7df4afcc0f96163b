import type { languages as english } from "../en/languages.ts";
import type { Translation } from "../message.ts";

export const languages: Translation<typeof english> = {
  "question-loses-lines":
    "تنبيه: ينتظر السطر {line} من الملف {file} الدالة question، وهي لا تصلح إلا مع لوحة المفاتيح. فإذا جاءت المدخلات من ملف أضاعت أسطرًا منها، وإذا لم يبقَ سطر انتهى البرنامج عندها. اقرأ الأسطر هكذا:\n  for await (const line of rl) console.log(line);",
  "no-cargo": "المجلد {path} مشروع Cargo، ولم نجد cargo في مسارات PATH عندك.",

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

  "module-not-installed": "لم نجد الوحدة {module}، وفي {file} حزم غير مثبّتة: {names:some}",
  "elm-no-project":
    'الملف {file} ليس في تطبيق بلغة Elm، إذ لا يوجد في مجلده ولا فوقه ملف elm.json فيه قائمة "source-directories" بمجلدات الشيفرة.',
  "elm-no-main": "ليس في {file} الدالة main، فلا يعمل وحده.",
  "elm-no-ports": "لا يستطيع {file} أن يطبع. برنامج Elm يقرأ ويطبع عبر هذين المنفذين:",
  "elm-use-starter": "أنشئ مشروع Elm بهذا الأمر، ثم انسخ شيفرتك إلى المجلد src فيه:\n  kata start",

  "no-main-method": "ليس في {file} صنف فيه الدالة main.",
  "no-cargo-program": "ليس في مشروع Cargo برنامج يمكن بناؤه.",
  "main-class": "يبدأ البرنامج من الصنف {name}",
  "virtual-environment": "شغّلنا Python في البيئة الافتراضية {path}",

  "java-not-utf-8":
    "الملف {file} غير محفوظ بترميز UTF-8. قد يكون بأحد ترميزات Windows، والملف لا يذكر أيها. احفظه بترميز UTF-8.",
  "java-too-old":
    "يحتاج السطر {line} من {file} إلى الإصدار {needed} من Java أو أحدث، والإصدار المثبّت هو {installed}:",
  "java-main-too-new":
    "تحتاج الدالة main في {file} إلى الإصدار {needed} من Java أو أحدث، والإصدار المثبّت هو {installed}. هذه الصيغة تعمل في كل الإصدارات:",

  "other-dialect": "تعذّر بناء البرنامج وفق {usual} فبنيناه وفق {name}",
  "variable-unclosed-quote": "في المتغير {name} علامة اقتباس غير مغلقة: {text}",
};
