/** The parts of a sentence that a language builds by its own rules. */
export interface Grammar {
  /** Such as "2 cases". The noun is named in English. */
  counted(count: number, noun: string): string;
  /** A list that was cut short, with `more` names left out. */
  some(names: readonly string[], more: number): string;
  or(names: readonly string[]): string;
}
