import type { Exercise } from "../exercise/exercise.ts";
import type { Text } from "../messages/message.ts";
import type { Solution } from "../solution/solution.ts";

/** What the names on a command line mean. */
export interface Named {
  readonly exercise?: Exercise;
  /** Each solution, and the words that name it in a command. */
  readonly solutions: ReadonlyMap<Solution, readonly string[]>;
  /**
   * Who is checking. A learner gives one solution, whose folder says which exercise it solves. An
   * author gives only the exercise's folder.
   */
  readonly by?: "learner" | "author";
  readonly notes: readonly Text[];
}
