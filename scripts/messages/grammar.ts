/** The parts of a sentence that a language builds by its own rules. */
export interface Grammar {
  /** Returns a count with its noun, such as "2 cases". The `noun` is always given in English. */
  counted(count: number, noun: string): string;
  /** Returns a list of names, and says that `more` others were left out. */
  some(names: readonly string[], more: number): string;
  or(names: readonly string[]): string;
}
