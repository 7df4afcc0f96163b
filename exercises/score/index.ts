export { modulo, showDouble, wholeDivision } from "./dart.ts";
export { type Tally, tally } from "./score.ts";
