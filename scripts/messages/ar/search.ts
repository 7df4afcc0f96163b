import type { search as english } from "../en/search.ts";
import type { Translation } from "../message.ts";

export const search: Translation<typeof english> = {
  "--show": "اعرض التغيير نفسه، لا سطره فقط",
  "--for": "مدة تجربة التغييرات",

  "why-trying": "نجرّب تغييرات صغيرة في نسخة. ما جرّبناه: {count}. الثواني الباقية: {seconds}",
  "why-line": "بتغيير صغير في هذا السطر يجتاز برنامجك حالات كان يخفق فيها: {mended} من {total}.",
  "why-lines":
    "بتغيير صغير في أي سطر من هذه الأسطر يجتاز برنامجك حالات كان يخفق فيها: {mended} من {total}.",
  "why-not-all": "هذا التغيير لا يصلح كل شيء. عدد الحالات التي تخفق بعده: {count}.",
  "why-nothing-fails": "لا تخفق أي حالة، فليس هناك سطر نبحث عنه.",
  "why-build-line": "تعذّر بناء البرنامج. رسالة الخطأ تذكر هذا السطر.",
  "why-no-build": "تعذّر بناء البرنامج. رسالة الخطأ لا تذكر أي سطر منه.",

  "why-no-line": "لم نجد السطر. عدد التغييرات الصغيرة التي جرّبناها في نسخة من برنامجك: {count}.",
  "why-tried-operator": "عامل آخر: {count}",
  "why-tried-number": "عدد آخر: {count}",
  "why-tried-name": "اسم آخر أو قيمة أخرى: {count}",
  "why-tried-text": "نص مطبوع آخر: {count}",
  "why-tried-order": "ترتيب آخر: {count}",
  "why-tried-dropped": "حذف جزء: {count}",
  "why-tried-added": "إضافة جزء صغير: {count}",
  "why-cut-by-time": "انتهى الوقت قبل أن نجرّب كل التغييرات.",
  "why-cut-by-cancel": "أُوقف البحث قبل أن نجرّب كل التغييرات.",
  "why-cannot-find": "هذا البحث لا يجد شيفرة ناقصة، ولا خطأً يقع في عدة مواضع.",

  "offer-show": "حاول أن تصلحه بنفسك أولًا. ولترى التغيير:",
  "offer-whole-error": "لقراءة رسالة الخطأ:",
  "offer-longer": "للبحث مدة أطول:",
  "why-needs-one": "اذكر حلًّا واحدًا لنبحث فيه، أو ادخل مجلدًا بدأت فيه تمرينًا.",
  "why-not-a-command": "هذا الحل أمر، فلا نستطيع تجربة التغييرات في نسخة منه. اذكر ملف شيفرته.",
  "why-too-large":
    "المجلد {path} أكبر من أن ننسخه، ونحن لا نجرّب التغييرات إلا في نسخة. ضع البرنامج في مجلد خاص به.",
};
