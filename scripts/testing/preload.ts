// Loaded before each test file, to make `import … from "uvu"` give the counting stand-in.

import { register } from "node:module";

const standIn = JSON.stringify(new URL("counting-uvu.ts", import.meta.url));
const hook = `export const resolve = (name, context, next) =>
  next(name === "uvu" && context.parentURL !== ${standIn} ? ${standIn} : name, context);`;

register(`data:text/javascript,${encodeURIComponent(hook)}`);
