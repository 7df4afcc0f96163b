import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

/**
 * A program leads a process group, which one signal ends. What leaves the group is still known on
 * Linux, by its session, by its parent, or by this variable, which it inherits.
 */
export const TAG_VARIABLE = "KATA_PROCESS_TAG";
const OUR_TAGS = `${randomUUID()}/`;
let tagsGiven = 0;

/** The programs now running, by process id. */
export const leaders = new Set<number>();

export function newTag(): string {
  return `${OUR_TAGS}${tagsGiven++}/`;
}

export function killGroup(leader: number): void {
  if (process.platform !== "win32") kill(-leader);
}

export function killTree(leader: number, tag: string): void {
  killFamily([leader], tag);
}

export function killEverythingStarted(): void {
  if (tagsGiven > 0) killFamily([...leaders], OUR_TAGS);
}

function killFamily(roots: readonly number[], tag: string): void {
  if (process.platform === "win32") {
    for (const root of roots) spawnSync("taskkill", ["/pid", String(root), "/t", "/f"]);
    return;
  }
  // Look before killing: an orphan no longer shows whose child it was.
  const family = process.platform === "linux" ? findFamily(roots, tag) : [];
  for (const root of roots) killGroup(root);
  for (const pid of family) {
    killGroup(pid);
    kill(pid);
  }
}

function findFamily(roots: readonly number[], tag: string): number[] {
  const ourStart = describe(process.pid).started;
  const younger = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((name) => describe(Number(name)))
    .filter(({ started }) => started >= ourStart);
  const family = younger.filter(
    ({ pid, session }) =>
      roots.includes(session) || readProc(pid, "environ").includes(`${TAG_VARIABLE}=${tag}`),
  );
  for (const member of family) {
    family.push(
      ...younger.filter((other) => other.parent === member.pid && !family.includes(other)),
    );
  }
  return family.map(({ pid }) => pid);
}

function describe(pid: number): Record<"pid" | "parent" | "session" | "started", number> {
  const stat = readProc(pid, "stat");
  // The fields follow the program's name, which may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return {
    pid,
    parent: Number(fields[1]),
    session: Number(fields[3]),
    started: Number(fields[19]),
  };
}

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return ""; // It has just ended, or belongs to another user.
  }
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has already ended.
  }
}
