import { solutions } from "./solutions.ts";

export const ENGLISH = { ...solutions };
