// Node starts one program at a time, and the larger its heap, the longer that takes. So where many
// quick programs run side by side, small processes of ours launch them. We call these deputies.

import type { ChildProcess } from "node:child_process";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { HOME } from "../base/home.ts";
import { Refusal } from "../base/refusal.ts";
import type { Run } from "../base/run.ts";
import type { Errand, Reply } from "./deputy.ts";
import { ENVIRONMENT, launch } from "./launch.ts";
import { scratchRoot } from "./scratch.ts";
import { start } from "./start.ts";
import { newTag, TAG_VARIABLE } from "./tree.ts";

export const DEPUTY = "scripts/process/deputy.ts";
const LOADING = ["-e", "require(process.argv[1]).load(process.argv[2])"];
const STAY_SMALL = ["--no-opt", "--max-semi-space-size=1"];
/** After so many runs that were this quick, a deputy is likely to earn back its own start. */
const QUICK = { runs: 30, ms: 10 };
/** Only on Linux can we find a deputy's programs, to end them. */
const MOST = process.platform === "linux" ? Math.min(8, availableParallelism()) : 0;

interface Team {
  readonly idle: Set<ChildProcess>;
  hired: number;
}

/** The second team has a large stack, which its programs inherit with no shell between. */
const teams = [0, 1].map((): Team => ({ idle: new Set(), hired: 0 }));
let [running, quickRuns] = [0, 0];

/** As `launch`, but by a deputy if one is free. */
export const delegate: typeof launch = async (command, limits, inputFile, cancel) => {
  const team = teams[command.needsStack ? 1 : 0] as Team;
  const [deputy] = team.idle;
  const cwd = resolve(command.cwd ?? ".");
  cancel?.throwIfAborted();
  if (deputy) team.idle.delete(deputy);
  running++;
  try {
    const run = await (deputy
      ? ask(deputy, [{ ...command, cwd }, limits, inputFile && resolve(inputFile)], cancel)
      : launch(command, limits, inputFile, cancel));
    if (run.ms < QUICK.ms) quickRuns++;
    const isWanted = quickRuns > QUICK.runs && running > 1 && team.hired < Math.min(running, MOST);
    // If it cannot start, we go on without it.
    if (isWanted) hire(team, command.needsStack).catch(() => {});
    return run;
  } finally {
    running--;
  }
};

async function hire(team: Team, needsStack?: boolean): Promise<void> {
  const { idle } = team;
  team.hired++;
  const args = [...STAY_SMALL, ...LOADING, join(HOME, "scripts", "base", "bundles.cjs"), DEPUTY];
  const env = { ...ENVIRONMENT, TMPDIR: scratchRoot(), [TAG_VARIABLE]: newTag() };
  const how = { stdio: "ignore", detached: true, ipc: true } as const;
  const { child } = await start({ program: process.execPath, args, env, needsStack }, how);
  child.on("message", () => idle.add(child)).on("disconnect", () => idle.delete(child));
  child.channel?.unref();
  child.unref();
}

async function ask(deputy: ChildProcess, errand: Errand, cancel?: AbortSignal): Promise<Run> {
  const tell = (what: Errand | "cancel"): unknown => deputy.send(what, () => {});
  const reply = await new Promise<Reply>((done) => {
    const [stop, lost] = [() => tell("cancel"), () => hear([{ kind: "deputy-lost" }])];
    function hear(reply: Reply): void {
      cancel?.removeEventListener("abort", stop);
      deputy.off("message", hear).off("disconnect", lost).channel?.unref();
      done(reply);
    }
    cancel?.addEventListener("abort", stop);
    deputy.on("message", hear).on("disconnect", lost).channel?.ref();
    tell(errand);
  });
  cancel?.throwIfAborted();
  if ("exit" in reply) return reply;
  throw new Refusal(...reply);
}
