import { existsSync, openSync, readSync } from "node:fs";
import { listNames } from "../base/paths.ts";
import { readProc } from "../base/read.ts";
import { tryOrUndefined } from "../base/refusal.ts";
import { runAtOnce } from "./start.ts";

/**
 * A program leads a process group, which one signal ends. What leaves the group is still known on
 * Linux, by its session, by its parent, or by this variable, which it inherits.
 */
export const TAG_VARIABLE = "KATA_PROCESS_TAG";
/** Our tags start with the tag that we inherit, so whoever started us knows our programs too. */
const OUR_TAGS = `${process.env[TAG_VARIABLE] ?? ""}${process.pid}-${Math.random().toString(36).slice(2)}/`;
let tagsGiven = 0;

/** Up to this many process ids are tried one by one. For more, it is quicker to list /proc. */
const FEW = 50;
/**
 * We stop looking after this many rounds, because a process that we cannot end could fork for ever.
 */
const MOST_LOOKS = 10;

/** The programs now running, by process id. Each has the ids of the programs that began after it. */
const leaders = new Map<number, number[]>();
/**
 * The servers now running. A forked program has its server's tag, and the server must outlive it.
 */
export const servers = new Set<number>();
/** The servers that have been asked for a run, and have not yet told us its process id. */
export const startingServers = new Set<number>();

/** A program, and all that it has started. */
export interface ProcessTree {
  /** Lists each process's folder below /proc. */
  list(): string[];
  /** Ends all of the tree, while the program runs. */
  kill(): void;
  /** Ends what the program left running, once it has exited. */
  killLeftovers(): void | Promise<void>;
}

export function newTag(): string {
  return `${OUR_TAGS}${tagsGiven++}/`;
}

/** Starts to follow the tree of a program that has just started with this tag. */
export function followTree(leader: number, tag: string): ProcessTree {
  const laterRuns: number[] = [];
  for (const others of leaders.values()) if (others.length < FEW) others.push(leader);
  leaders.set(leader, laterRuns);
  return {
    list: process.platform === "linux" ? followFamily(leader, tag) : () => [],
    kill() {
      if (process.platform === "win32") killOnWindows(leader);
      else killFamily([leader], tag, leader);
    },
    killLeftovers() {
      leaders.delete(leader);
      // On Windows, nothing links a program that has exited to its children.
      if (process.platform === "win32") return;
      const last = lastBorn();
      const suspects = withoutOtherRuns(bornSince(leader, last, laterRuns));
      if (suspects.length > 0 || !last) killFamily([leader], tag, leader, suspects);
    },
  };
}

export function killEverythingStarted(): void {
  const roots = [...leaders.keys(), ...servers];
  if (process.platform === "win32") roots.forEach(killOnWindows);
  else if (tagsGiven > 0) killFamily(roots, OUR_TAGS, process.pid);
}

function killOnWindows(leader: number): void {
  if (!runAtOnce("taskkill", ["/pid", String(leader), "/t", "/f"])) kill(leader);
}

/** A process may start another while we look, so we look again until no new one is found. */
function killFamily(
  roots: readonly number[],
  tag: string,
  since: number,
  first: readonly number[] = bornSince(since),
): void {
  const known = [...roots];
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    const suspects = looks === 0 ? first : bornSince(since);
    // Look before killing: an orphan no longer shows whose child it was.
    const found = findFamily(known, tag, suspects).filter((pid) => !known.includes(pid));
    if (looks === 0) for (const root of roots) kill(-root);
    if (found.length === 0) return;
    for (const pid of found.flatMap((pid) => [-pid, pid])) kill(pid);
    known.push(...found);
  }
}

/**
 * Returns a function that lists the program's processes. Each call looks only at the newest ids.
 */
function followFamily(leader: number, tag: string): () => string[] {
  const family = new Set([leader]);
  // An id is given out just before /proc shows it, so each is tried in two turns.
  let since = leader;
  let next = leader;
  return () => {
    const last = lastBorn();
    for (const pid of findFamily([...family], tag, bornSince(since, last)))
      if (!family.has(pid) && !isThread(pid)) family.add(pid);
    since = next;
    next = last;
    for (const pid of family) if (!existsSync(`/proc/${pid}`)) family.delete(pid);
    return [...family].map(String);
  };
}

/**
 * Leaves out the runs that other workers' servers have just started. `describe` would tell us too,
 * but Linux makes it wait while a process loads its program.
 */
function withoutOtherRuns(pids: number[]): number[] {
  let rest = pids;
  for (const server of startingServers) {
    if (rest.length === 0) break;
    const children = readProc(`${server}/task/${server}/children`).split(" ").map(Number);
    rest = rest.filter((pid) => !children.includes(pid));
  }
  return rest;
}

/** /proc has a hidden folder for each thread too. */
function isThread(id: number): boolean {
  return !readProc(`${id}/status`).includes(`\nTgid:\t${id}\n`);
}

let loadFile: number | undefined;
const loadBytes = Buffer.alloc(128);

/** Linux gives out process ids in order, and says which was the last. */
function lastBorn(): number {
  // We ask after every run, so the file stays open.
  loadFile ??= tryOrUndefined(() => openSync("/proc/loadavg", "r"));
  const length = loadFile === undefined ? 0 : readSync(loadFile, loadBytes, { position: 0 });
  return Number(loadBytes.toString("latin1", 0, length).split(" ")[4]);
}

function bornSince(leader: number, last = lastBorn(), known: readonly number[] = []): number[] {
  const count = last - leader;
  if (!(count >= 0 && count <= FEW)) return listNames("/proc").map(Number).filter(Boolean);
  return Array.from({ length: count }, (_, at) => leader + 1 + at).filter(
    (pid) => !leaders.has(pid) && !known.includes(pid) && existsSync(`/proc/${pid}`),
  );
}

function findFamily(roots: readonly number[], tag: string, suspects: readonly number[]): number[] {
  if (suspects.length === 0) return [];
  const ourStart = findOwnStart();
  const younger = suspects
    .filter((pid) => !servers.has(pid))
    .map(describe)
    .filter(({ started }) => started >= ourStart);
  const family = younger.filter(
    ({ pid, parent, session }) =>
      roots.includes(session) ||
      roots.includes(parent) ||
      readProc(`${pid}/environ`).includes(`${TAG_VARIABLE}=${tag}`),
  );
  for (const member of family) {
    family.push(
      ...younger.filter(
        (other) => [other.parent, other.session].includes(member.pid) && !family.includes(other),
      ),
    );
  }
  return family.map(({ pid }) => pid);
}

let ownStart: number | undefined;

function findOwnStart(): number {
  ownStart ??= describe(process.pid).started;
  return ownStart;
}

function describe(pid: number): Record<"pid" | "parent" | "session" | "started", number> {
  const stat = readProc(`${pid}/stat`);
  // The fields follow the program's name, which may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return {
    pid,
    parent: Number(fields[1]),
    session: Number(fields[3]),
    started: Number(fields[19]),
  };
}

/** Ends the process, if it has not ended already. A negative id means a process group. */
export function kill(pid: number): void {
  tryOrUndefined(() => process.kill(pid, "SIGKILL"));
}
