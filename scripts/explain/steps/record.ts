// What a tracer is told, and what it writes down. Both tracers in `tracers/` keep to this.

export interface Plan {
  /** For each file to trace, the endings of its path. A private copy's path has the same ending. */
  readonly files: readonly (readonly string[])[];
  /** The tracer adds each entry to this file, as one line of JSON. */
  readonly recordFile: string;
  /**
   * The parts of the run to record, as counts of printed lines. The tracer records from the start
   * until the first output, and then from `earlier` until `until`. At `from`, its budget is renewed.
   */
  readonly earlier: number;
  readonly from: number;
  readonly until: number;
  /** After so many visits with no output between them, a line is passed over. */
  readonly visits: number;
  /** After so many entries, only each line's first visit is recorded. */
  readonly budget: number;
  readonly hasValues: boolean;
}

/** A plain value is its text, as the language writes it. */
export type Value = string | Compound;

export interface Compound {
  readonly form: "list" | "set" | "map" | "object";
  readonly open: string;
  readonly close: string;
  /** What stands between a key and its value, if the keys are shown. */
  readonly separator?: string;
  /** How many parts it has. Of a large value, only some are recorded. */
  readonly size: number;
  readonly parts: readonly Part[];
}

export type Part = readonly [key: string, value: Value];

/** The program is about to run a statement, or to leave a function. */
export interface Visit {
  readonly kind: "line" | "return";
  /** An index into the plan's files. */
  readonly file: number;
  readonly line: number;
  readonly column?: number;
  /** Tells apart the calls that have not yet ended. */
  readonly frame: string;
  /** The first line of the function. Code outside every function has none. */
  readonly header?: number;
  readonly variables: readonly Part[];
  readonly returned?: Value;
  /** Whether the step before this one ended in an exception. */
  readonly hasRaised?: boolean;
}

export type Entry =
  | Visit
  /** A file was loaded. Each statement is its first and last line, without any block under it. */
  | Readonly<{ kind: "file"; file: number; statements: readonly (readonly [number, number])[] }>
  /** The program has printed this many lines in all. */
  | Readonly<{ kind: "output"; lines: number }>
  /** Steps may be missing between here and the next visit. */
  | Readonly<{ kind: "gap" }>;
