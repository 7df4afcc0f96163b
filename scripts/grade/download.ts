// Who handed in what. Each entry of a download is one student's, or is named as left out.

import { basename, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { isFile, isFolder } from "../base/paths.ts";
import { Refusal } from "../base/refusal.ts";
import { MIB } from "../base/run.ts";
import { decode } from "../base/text.ts";
import type { SourceFile } from "../solution/code.ts";
import { languageOf } from "../solution/languages.ts";
import { type Entry, entriesOfFolder, MOST, openZip, PACKAGE } from "./entries.ts";
import {
  type Claim,
  canvasClaim,
  type Form,
  moodleClaim,
  pageNames,
  type Student,
  withoutCopyNumber,
} from "./forms.ts";
import {
  isPartOfProject,
  mayHoldCode,
  PLAIN_TEXT,
  separatePrograms,
  showsProject,
  stemOf,
  topOf,
  ZIP,
} from "./programs.ts";

export interface Submission {
  readonly student: Student;
  /** The name of its first folder or file in the download. */
  readonly top: string;
  /** The name of the student's page. */
  readonly page: string;
  /** With the paths that the student gave them. */
  readonly entries: readonly Entry[];
}

export interface Download {
  readonly form: Form;
  /** In the order of their names. */
  readonly submissions: readonly Submission[];
  /** The paths that are nobody's. */
  readonly leftOut: readonly string[];
}

/** Neither a hidden folder, a drive, a root nor installed packages are a student. */
const NOBODY = /^(\.|[a-z]:$|$|node_modules$|__pycache__$)/i;

/** The files can be read until `use` is done. */
export async function withDownload<Value>(
  path: string,
  use: (download: Download) => Promise<Value>,
): Promise<Value> {
  const zip = isFile(path) && ZIP.test(path) ? await openZip(path, path) : undefined;
  if (!zip && !isFolder(path))
    throw new Refusal({ kind: isFile(path) ? "not-a-download" : "no-such-path", path });
  try {
    const entries = zip?.entries ?? entriesOfFolder(path);
    const download = await classIn(entries, basename(resolve(path)), true);
    if (download) return await use(download);
    throw new Refusal({ kind: "no-submissions", path }, { kind: "expected-submissions" });
  } finally {
    zip?.close();
  }
}

/** Nothing, if the entries are one student's. `holder` is the folder or the zip that they are in. */
async function classIn(
  entries: readonly Entry[],
  holder: string,
  isSure: boolean,
  zips = 0,
): Promise<Download | undefined> {
  const download = await sort(entries, holder);
  const { form, submissions } = download;
  if (form !== "plain") return download;
  const wrapper = await loneAmong(submissions);
  const inner = wrapper && (await classInside(wrapper));
  // Beside folders without code, it takes more than a few programs to make a class.
  const least = submissions.length === 1 || inner?.form !== "plain" ? 0 : submissions.length + 1;
  if (inner && inner.submissions.length >= least) {
    const beside = submissions.flatMap((one) => (one === wrapper ? [] : one.top));
    const inside = inner.leftOut.map((path) => `${wrapper.top}/${path}`);
    return { ...inner, leftOut: [...download.leftOut, ...beside, ...inside] };
  }
  const isClass = isSure ? submissions.length > 0 : await areSeveral(submissions, entries);
  return isClass ? download : undefined;

  /** A folder that is named like its zip is sure to wrap the class, unless it is plainly a project. */
  async function classInside({ top, entries: own }: Submission): Promise<Download | undefined> {
    const file = entries.find(({ path, isFolder }) => path === top && !isFolder);
    const opens = file && ZIP.test(top) && file.size <= MOST.mib * MIB && zips < MOST.zips;
    const zip = opens ? await openZip(file, top).catch(() => undefined) : undefined;
    const inside = (file ? zip?.entries : own) ?? [];
    const wraps = `${top}.zip` === holder && !inside.some(({ path }) => showsProject(topOf(path)));
    return classIn(inside, top, isSure && wraps, zips + (zip ? 1 : 0));
  }
}

/** The only one, or the only one that holds any code. It may only wrap the class. */
async function loneAmong(submissions: readonly Submission[]): Promise<Submission | undefined> {
  if (submissions.length === 1) return submissions[0];
  const found: Submission[] = [];
  for (const one of submissions)
    if ((await codeAmong(one.entries)).length > 0 && found.push(one) > 1) return undefined;
  return found[0];
}

/** Where no file is loose, a folder without source is somebody who handed in no program. */
async function areSeveral(found: readonly Submission[], all: readonly Entry[]): Promise<boolean> {
  if (found.length < 2) return false;
  const isProject = all.some(({ path }) => showsProject(topOf(path)) || languageOf(topOf(path)));
  const idle = found
    .filter(({ entries }) => !isProject && !entries.some(({ path }) => languageOf(path)))
    .flatMap(({ top }) => (isPartOfProject(top) ? [] : top));
  return new Set([...idle, ...separatePrograms(await codeAmong(all))]).size > 1;
}

/** The form is decided once. Beside a system's names, whatever holds code is a student's too. */
async function sort(entries: readonly Entry[], holder: string): Promise<Download> {
  const files = entries.filter(({ path, isFolder }) => !isFolder && !path.includes("/"));
  const programs = (await codeAmong(files)).map(({ name }) => name);
  const mayBeCode = ({ path: name, isFolder }: Entry): boolean =>
    !isFolder && (mayHoldCode({ name, text: "" }) || /\/[^./]+(\.sh)?$/.test(name));
  const inFolders = entries.filter((entry) => entry.path.includes("/") && mayBeCode(entry));
  const withCode = new Set([...programs, ...inFolders.map(({ path }) => topOf(path))]);
  const paths = new Set(entries.map(({ path }) => path));
  // Repositories called `<assignment>-<login>` may be cloned into `<assignment>-submissions`.
  const prefix = /^(.+-)submissions(\.zip)?$/i.exec(holder)?.[1];

  function plainClaim({ path, isFolder }: Entry): Claim | undefined {
    const top = topOf(path);
    const isLoose = path === top && !isFolder;
    if (NOBODY.test(top)) return undefined;
    if ((isLoose || paths.has(`${top}/pyvenv.cfg`)) && !withCode.has(top)) return undefined;
    if (isLoose) return [{ form: "plain", name: stemOf(top) }, top];
    const login = prefix && top.startsWith(prefix) && top.slice(prefix.length);
    const student = login ? { name: login, id: top } : { name: top };
    return [{ form: "plain", ...student }, path.slice(top.length + 1)];
  }

  const added = (entry: Entry): Claim | undefined =>
    withCode.has(topOf(entry.path)) ? plainClaim(entry) : undefined;
  if (entries.some(({ path }) => moodleClaim(path)))
    return shareOut("Moodle", entries, (one) => moodleClaim(one.path) ?? added(one));
  const asCanvas = shareOut("Canvas", entries, (one) => canvasClaim(one.path) ?? added(one));
  const deciding = withCode.size > 0 ? programs : files.map(({ path }) => path);
  return (await isCanvas(asCanvas, deciding)) ? asCanvas : shareOut("plain", entries, plainClaim);
}

/** `lab_3_20231111_x.py` only looks like Canvas's. Its files have many owners, or are one program. */
async function isCanvas({ submissions }: Download, files: readonly string[]): Promise<boolean> {
  const named = files.flatMap((name) => canvasClaim(name)?.[0] ?? []);
  const owners = submissions.filter(({ student }) =>
    named.some(({ name, id }) => name.normalize() === student.name && id === student.id),
  );
  const others = submissions.filter(({ student }) => student.form === "plain").length;
  const countOf = (key: "name" | "id"): number =>
    new Set(owners.map(({ student }) => student[key]?.toLowerCase().replace(/^0+/, ""))).size;
  if (countOf("name") > 1 && countOf("id") > 1) return owners.length >= others;
  for (const { entries } of owners) {
    const renamed = entries.map((one) => ({ ...one, path: withoutCopyNumber(one.path) }));
    const hasTwins = new Set(entries.map(({ path }) => path)).size < entries.length;
    if (hasTwins || separatePrograms(await codeAmong(renamed)).length > 1) return false;
  }
  return others === 0 && owners.length > 0 && owners.length === countOf("id");
}

function shareOut(
  form: Form,
  entries: readonly Entry[],
  claim: (entry: Entry) => Claim | undefined,
): Download {
  const found = new Map<string, { student: Student; top: string; entries: Entry[] }>();
  const leftOut = new Set<string>();
  for (const entry of entries) {
    const [[student, path = ""] = [], top] = [claim(entry), topOf(entry.path)];
    if (!student) leftOut.add(top || entry.path);
    else {
      const key = student.form === "plain" ? top : `${student.name}/${student.id}`;
      const own = found.get(key) ?? { student, top, entries: [] };
      found.set(key, own);
      const isLate = student.isLate || own.student.isLate;
      // macOS stores a letter and its accent apart.
      own.student = { ...student, name: student.name.normalize(), isLate };
      if (path || entry.problem) own.entries.push({ ...entry, path });
    }
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  const sorted = [...found.values()].sort(
    (one, other) => compare(one.student.name, other.student.name) || compare(one.top, other.top),
  );
  const pages = pageNames(sorted.map(({ student }) => student));
  const names = sorted.map(({ student }) => student.name);
  const submissions = sorted.map(({ student, top, entries }, at) => {
    // `a.py` and `a.zip` are told apart by these names.
    const hasNamesake = names[at - 1] === student.name || names[at + 1] === student.name;
    const id = student.id ?? (hasNamesake ? top : undefined);
    return { student: { ...student, id }, top, entries, page: pages[at] as string };
  });
  return { form, submissions, leftOut: [...leftOut].sort() };
}

/** The files that may hold code, with their text. One that cannot be read is known by its name. */
async function codeAmong(entries: readonly Entry[]): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  for (const { path: name, isFolder, size, problem, read } of entries) {
    if (isFolder || PACKAGE.test(name) || /(^|\/)\./.test(name)) continue;
    const isText = !problem && size <= MIB && (languageOf(name) || PLAIN_TEXT.test(name));
    files.push({ name, text: isText ? await buffer(read()).then(decode, () => "") : "" });
  }
  return files.filter(mayHoldCode);
}
