// The plan that a tracer is given, and the entries that it writes. Both `tracers/` use this format.

export interface Plan {
  /** For each file to trace, the endings of its path. A private copy's path has the same ending. */
  readonly files: readonly (readonly string[])[];
  /** The tracer adds each entry to this file, as one line of JSON. */
  readonly recordFile: string;
  /**
   * The parts of the run to record, as counts of printed lines. The tracer records from the start
   * until the first output, and then from `earlier` until `until`. At `from`, the budget is
   * renewed.
   */
  readonly earlier: number;
  readonly from: number;
  readonly until: number;
  /** The tracer stops recording a line after this many visits with no output between the visits. */
  readonly visits: number;
  /** After this many entries, only each line's first visit is recorded. */
  readonly budget: number;
  /** Whether the tracer records the variables at each visit. */
  readonly hasValues: boolean;
}

/** A plain value, such as a number, is recorded as the text that its language writes for it. */
export type Value = string | Compound;

/** A value with parts. `open` and `close` are the texts around the parts, such as `[` and `]`. */
export interface Compound {
  readonly form: "list" | "set" | "map" | "object";
  readonly open: string;
  readonly close: string;
  /** What stands between a key and its value, if the keys are shown. */
  readonly separator?: string;
  /** How many parts the value has. If the value is large, `parts` holds only some of them. */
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
  /** Identifies the function call. No two calls that are running at once have the same frame. */
  readonly frame: string;
  /** The first line of the function. The header is absent for code outside every function. */
  readonly header?: number;
  readonly variables: readonly Part[];
  readonly returned?: Value;
  /** Whether the previous step ended in an exception. */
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
