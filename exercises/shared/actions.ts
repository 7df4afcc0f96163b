import type { Commands } from "./commands.ts";
import { whole } from "./fields.ts";
import type { Dialogue, Io } from "./io.ts";

export interface Actions<Action> {
  /** Reads the next action. Gives nothing when there are no more. */
  next(): Dialogue<Action | undefined>;
}

/** Reads the count that comes before the actions. A file may hold more actions, but not fewer. */
export function* countActions<Action>(io: Io, field: Commands<Action>): Dialogue<Actions<Action>> {
  const count = yield* io.ask(whole("action count"));
  if (io.atTerminal && count > 0) io.tell(["Actions:", ...field.usages].join("\n  "));

  const surplus = `the count is ${count}, but more actions follow; they are run too`;
  let number = 0;
  return {
    *next() {
      if (number > count) io.warnOnce(surplus);
      number++;
      if (number > count) return io.atTerminal ? undefined : (yield* io.askIfAny(field))?.value;
      return yield* io.ask(field, io.atTerminal ? `action ${number} of ${count}: ` : "");
    },
  };
}
