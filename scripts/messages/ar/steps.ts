import type { steps as english } from "../en/steps.ts";
import type { Translation } from "../message.ts";

export const steps: Translation<typeof english> = {
  "--steps": "اعرض كل خطوات البرنامج",
};
