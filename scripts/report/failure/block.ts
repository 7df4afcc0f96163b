/** One part of a failure, as text for a terminal or a log. */
export interface Block {
  /** This text is shown in bold, if the block starts with it. */
  readonly title?: string;
  /** Our own sentences, which may be wrapped, and may run right to left. */
  readonly sentences?: readonly string[];
  /** The sentences in which the reference solution explains its work. */
  readonly notes?: readonly string[];
  /** Lines that must stay as they are. */
  readonly code?: readonly string[];
}
