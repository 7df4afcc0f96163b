// Starts `servers/spawn.cjs`. Outside a sandbox, that server can start before its worker exists.

import { devNull } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Capture, type Outputs } from "./capture.ts";
import { essentialEnvironment } from "./environment.ts";
import { atExit } from "./exit.ts";
import { SERVERS_FOLDER, Server } from "./server.ts";
import { type Command, prepareToStart } from "./start.ts";
import { newTag, TAG_VARIABLE } from "./tree.ts";

/** The server has few threads and one heap for `malloc`, so that it is quick to fork. */
const STAY_SMALL = { args: ["--v8-pool-size=1"], env: { MALLOC_ARENA_MAX: "1" } };

/** Servers with a large stack, which no worker has taken yet. */
const spare: Promise<Server | undefined>[] = [];

/** A program inherits the limit on its stack from the server. */
export function makeSpawnServerCommand(needsStack: boolean | undefined): Command {
  return {
    program: process.execPath,
    args: [...STAY_SMALL.args, join(SERVERS_FOLDER, "spawn.cjs")],
    env: { ...essentialEnvironment(), ...STAY_SMALL.env, [TAG_VARIABLE]: newTag() },
    needsStack,
  };
}

/** Starts servers for programs that need a large stack. Their compilers leave a core free. */
export function startSpareServers(count: number): void {
  // The pause lets the compiler start first.
  while (process.platform === "linux" && spare.length < count)
    spare.push(nextTurn().then(() => startOutside(true)));
}

/** Returns a server outside any sandbox, or undefined if none can start. */
export function takeSpawnServer(needsStack: boolean | undefined): Promise<Server | undefined> {
  return (needsStack && spare.shift()) || startOutside(needsStack);
}

async function startOutside(needsStack: boolean | undefined): Promise<Server | undefined> {
  await prepareToStart();
  atExit();
  let outputs: Outputs | undefined;
  try {
    outputs = { stdout: new Capture(), stderr: new Capture() };
    const options = { ...outputs, inputFile: devNull, isSandboxed: false };
    const server = await Server.start(makeSpawnServerCommand(needsStack), options);
    return server instanceof Server ? server : undefined;
  } catch {
    // The worker then starts its runs itself, and reports whatever stops it.
    return undefined;
  } finally {
    outputs?.stdout.close(true);
    outputs?.stderr.close(true);
  }
}
