import type { elm as english } from "../en/elm.ts";
import { apart } from "./grammar.ts";

export const elm: typeof english = {
  "elm-missing-package": ({ name, folder }) =>
    `لم تنزّل Elm الحزمة ${name} بعد. لتنزيلها، ادخل المجلد ${folder} ونفّذ هذا الأمر:`,
  "elm-no-project": ({ file }) =>
    `الملف ${file} ليس في مشروع Elm، إذ لا يوجد elm.json في مجلده ولا فوقه.`,
  "elm-no-sources": ({ file }) =>
    `لا يصف ${file} تطبيقًا بلغة Elm، إذ ليس فيه قائمة "source-directories" بمجلدات الشيفرة.`,
  "elm-no-main": ({ file }) => `ليس في ${file} الدالة main، فلا يعمل وحده.`,
  "elm-no-ports": ({ file }) =>
    `لا يستطيع ${file} أن يطبع. برنامج Elm يقرأ ويطبع عبر هذين المنفذين:`,
  "elm-use-starter": `أنشئ مشروع Elm بهذا الأمر، ثم انسخ شيفرتك إلى المجلد src فيه:${apart("kata start")}`,
};
