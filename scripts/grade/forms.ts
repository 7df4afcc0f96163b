// The table of the systems whose downloads we know. A download that fits no row is called plain.

import { BLACKBOARD } from "./forms/blackboard.ts";
import { BRIGHTSPACE } from "./forms/brightspace.ts";
import { CANVAS } from "./forms/canvas.ts";
import type { Form } from "./forms/form.ts";
import { MOODLE } from "./forms/moodle.ts";

/**
 * The first row that fits wins. Canvas is last, because other systems' names can look like
 * Canvas's.
 */
export const FORMS: readonly Form[] = [MOODLE, BRIGHTSPACE, BLACKBOARD, CANVAS];
