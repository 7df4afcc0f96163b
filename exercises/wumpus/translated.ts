import { inArabic } from "../shared/arabic.ts";
import type { Program } from "../shared/io.ts";
import { ARABIC } from "./notes.ar.ts";
import { program as english } from "./program.ts";

/** The program with its notes in every language. `main.ts` starts sooner without them. */
export const program: Program = { ...english, translations: { ar: inArabic(ARABIC) } };
