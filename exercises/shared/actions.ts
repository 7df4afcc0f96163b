import type { Commands } from "./commands.ts";
import { whole } from "./fields.ts";
import type { Dialogue, Io } from "./io.ts";

/** Reads a count, then performs one action a line. Actions beyond the count are performed too. */
export function* performActions(io: Io, actions: Commands<void>): Dialogue {
  const count = yield* io.ask(whole("action count"));
  if (io.atTerminal && count > 0) io.tell(["Actions:", ...actions.usages].join("\n  "));

  for (let number = 1; number <= count; number++) {
    yield* io.ask(actions, io.atTerminal ? `action ${number} of ${count}: ` : "");
  }

  const surplus = `the count is ${count}, but more actions follow; they are run too`;
  while (!io.atTerminal && (yield* io.askIfAny(actions))) io.warnOnce(surplus);
}
