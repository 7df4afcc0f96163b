/** One part of a failure, as text for a terminal or a log. */
export interface Block {
  /** What to stress, where the block starts with it. */
  readonly title?: string;
  /** Our own sentences, which may be wrapped, and may run right to left. */
  readonly sentences?: readonly string[];
  /** The reference's sentences. */
  readonly notes?: readonly string[];
  /** Lines that must stay as they are. */
  readonly code?: readonly string[];
}
