// Works out who handed in what. Each entry of a download belongs to one student, or is reported as
// left out.

import { basename, resolve } from "node:path";
import { isFile, isFolder, ZIP } from "../base/paths.ts";
import { Refusal } from "../base/refusal.ts";
import { MIB } from "../base/run.ts";
import type { SourceFile } from "../solution/code.ts";
import { findLanguage } from "../solution/languages.ts";
import {
  type Entry,
  listFolder,
  openZip,
  PACKAGE,
  readEntry,
  SUBMISSION_LIMITS,
} from "./entries.ts";
import { removeCopyNumber } from "./forms/canvas.ts";
import { type Form, shortenName } from "./forms/form.ts";
import { FORMS } from "./forms.ts";
import {
  getStem,
  getTopName,
  isPartOfProject,
  listSeparatePrograms,
  mayHoldCode,
  SCRIPT_NAME,
  showsProject,
} from "./programs.ts";
import { type AssignedEntry, gatherSubmissions, type Submission } from "./submissions.ts";

export interface Download {
  /** A plain download has no form. */
  readonly form?: Form;
  /** The submissions are in the order of their students' names. */
  readonly submissions: readonly Submission[];
  /** The paths that belong to no student. */
  readonly leftOut: readonly string[];
}

/** A folder or a zip that may hold the class. */
interface Container {
  readonly name: string;
  readonly entries: readonly Entry[];
  /** Whether the container is known to hold the class, so that one student is enough. */
  readonly holdsClass: boolean;
  /** How many zips were opened to reach the container. */
  readonly zips: number;
}

/** A hidden folder, a drive, the root or a folder of installed packages is never a student. */
const NOT_A_STUDENT = /^(\.|[a-z]:$|$|node_modules$|__pycache__$)/i;

/**
 * Opens the download and calls `use`. The download's files can be read until `use` has finished.
 */
export async function withDownload<Value>(
  path: string,
  use: (download: Download) => Promise<Value>,
): Promise<Value> {
  const zip = isFile(path) && ZIP.test(path) ? await openZip(path, path) : undefined;
  if (!zip && !isFolder(path))
    throw new Refusal({ kind: isFile(path) ? "not-a-download" : "no-such-path", path });
  try {
    const entries = zip?.entries ?? listFolder(path);
    const name = basename(resolve(path));
    const download = await findClass({ name, entries, holdsClass: true, zips: 0 });
    if (download) return await use(download);
    const names = FORMS.map((form) => form.name);
    throw new Refusal({ kind: "no-submissions", path }, { kind: "expected-submissions", names });
  } finally {
    zip?.close();
  }
}

/**
 * Finds the class, inside any folders and zips that only wrap it. Returns undefined if the
 * container holds one student's files.
 */
async function findClass(container: Container): Promise<Download | undefined> {
  const download = await assignEntries(container);
  const { form, submissions } = download;
  if (form) return download;

  const wrapper = await findWrapper(submissions);
  const inner = wrapper && (await findClass(await openWrapper(wrapper, container)));
  // Beside folders without code, a plain class must be larger than the class around it.
  const least = submissions.length === 1 || inner?.form ? 0 : submissions.length + 1;
  if (inner && inner.submissions.length >= least) {
    const beside = submissions.flatMap((one) => (one === wrapper ? [] : one.top));
    const inside = inner.leftOut.map((path) => `${wrapper.top}/${path}`);
    return { ...inner, leftOut: [...download.leftOut, ...beside, ...inside] };
  }
  const isClass = container.holdsClass
    ? submissions.length > 0
    : await areSeveralStudents(submissions, container);
  return isClass ? download : undefined;
}

/** The only submission, or the only one that holds any code, may be a wrapper around the class. */
async function findWrapper(submissions: readonly Submission[]): Promise<Submission | undefined> {
  if (submissions.length === 1) return submissions[0];
  const withCode: Submission[] = [];
  for (const submission of submissions) {
    if ((await readCodeFiles(submission.entries)).length > 0) withCode.push(submission);
    if (withCode.length > 1) return undefined;
  }
  return withCode[0];
}

async function openWrapper(
  { top, entries: own }: Submission,
  around: Container,
): Promise<Container> {
  const file = around.entries.find(({ path, isFolder }) => path === top && !isFolder);
  const canOpen =
    file &&
    ZIP.test(top) &&
    file.size <= SUBMISSION_LIMITS.mib * MIB &&
    around.zips < SUBMISSION_LIMITS.zips;
  const zip = canOpen ? await openZip(file, top).catch(() => undefined) : undefined;
  const entries = (file ? zip?.entries : own) ?? [];
  // A folder that is named like its zip is sure to wrap the class, unless it is plainly a project.
  const isProject = entries.some(({ path }) => showsProject(getTopName(path)));
  const holdsClass = around.holdsClass && `${top}.zip` === around.name && !isProject;
  return { name: top, entries, holdsClass, zips: around.zips + (zip ? 1 : 0) };
}

/**
 * Whether the submissions come from several students. If no source file is loose, a folder without
 * source counts as a student who handed in no program.
 */
async function areSeveralStudents(
  found: readonly Submission[],
  { entries }: Container,
): Promise<boolean> {
  if (found.length < 2) return false;
  const tops = entries.map(({ path }) => getTopName(path));
  const isProject = tops.some((top) => showsProject(top) || findLanguage(top));
  const withoutSource = found
    .filter((one) => !isProject && !one.entries.some(({ path }) => findLanguage(path)))
    .flatMap(({ top }) => (isPartOfProject(top) ? [] : top));
  const withProgram = listSeparatePrograms(await readCodeFiles(entries));
  return new Set([...withoutSource, ...withProgram]).size > 1;
}

/**
 * Chooses one form for all entries, and assigns each entry to a student. An entry that does not fit
 * the form still becomes a submission if it holds code.
 */
async function assignEntries({ name, entries }: Container): Promise<Download> {
  const loose = entries.filter(isLoose);
  const programs = (await readCodeFiles(loose)).map((file) => file.name);
  const inFolders = entries
    .flatMap(({ path, isFolder }) => (path.includes("/") && !isFolder ? path : []))
    .filter((path) => mayHoldCode({ name: path, text: "" }) || SCRIPT_NAME.test(path));
  const withCode = new Set([...programs, ...inFolders.map(getTopName)]);
  const paths = new Set(entries.map(({ path }) => path));

  async function assignBy(form?: Form): Promise<Download> {
    const claims: AssignedEntry[] = [];
    const plain: AssignedEntry[] = [];
    const leftOut = new Set<string>();
    for (const entry of entries) {
      const claim = form?.claim(entry.path);
      const top = getTopName(entry.path);
      const needsCode = form || isLoose(entry) || paths.has(`${top}/pyvenv.cfg`);
      if (claim) claims.push({ ...claim, entry, form });
      else if (NOT_A_STUDENT.test(top) || (needsCode && !withCode.has(top)))
        leftOut.add(top || entry.path);
      else plain.push(claimPlain(entry, name));
    }
    const refined = (await form?.refine?.(claims)) ?? claims;
    const submissions = gatherSubmissions([...refined, ...plain]);
    return { form, submissions, leftOut: [...leftOut].sort() };
  }

  for (const form of FORMS) {
    const { mark } = form;
    if (!entries.some(({ path }) => (mark ? mark.test(path) : form.claim(path)))) continue;
    const download = await assignBy(form);
    const deciding = withCode.size > 0 ? programs : loose.map(({ path }) => path);
    if (mark || (await fitsForm(download, deciding))) return download;
  }
  return assignBy();
}

function isLoose({ path, isFolder }: Entry): boolean {
  return !isFolder && !path.includes("/");
}

/** Takes a loose file, or all that is in a folder, for one student's work. */
function claimPlain(entry: Entry, container: string): AssignedEntry {
  const top = getTopName(entry.path);
  const claim = (student: AssignedEntry["student"], path: string): AssignedEntry => {
    return { entry, student, key: top, path, page: shortenName(student.name) };
  };
  if (isLoose(entry)) {
    const mayBePart = ZIP.test(top) ? undefined : ({ kind: "may-belong-with-another" } as const);
    return { ...claim({ name: getStem(top) }, top), mayBePart };
  }
  // Repositories called `<assignment>-<login>` may be cloned into `<assignment>-submissions`.
  const prefix = /^(.+-)submissions(\.zip)?$/i.exec(container)?.[1];
  const login = prefix && top.startsWith(prefix) && top.slice(prefix.length);
  return claim(login ? { name: login, id: top } : { name: top }, entry.path.slice(top.length + 1));
}

/**
 * Whether the download really has this form. `lab_3_20231111_x.py` only looks like a name from
 * Canvas. In a real download, such files have many owners, or each owner's files are one program.
 */
async function fitsForm(
  { form, submissions }: Download,
  files: readonly string[],
): Promise<boolean> {
  const named = files.flatMap((name) => form?.claim(name)?.student ?? []);
  const owners = submissions.filter(({ student }) =>
    named.some(({ name, id }) => name.normalize() === student.name && id === student.id),
  );
  const others = submissions.filter((submission) => !submission.form).length;
  const countDistinct = (key: "name" | "id"): number =>
    new Set(owners.map(({ student }) => student[key]?.toLowerCase().replace(/^0+/, ""))).size;
  if (countDistinct("name") > 1 && countDistinct("id") > 1) return owners.length >= others;
  for (const { entries } of owners) {
    const renamed = entries.map((entry) => ({ ...entry, path: removeCopyNumber(entry.path) }));
    const hasTwins = new Set(entries.map(({ path }) => path)).size < entries.length;
    if (hasTwins || listSeparatePrograms(await readCodeFiles(renamed)).length > 1) return false;
  }
  return others === 0 && owners.length > 0 && owners.length === countDistinct("id");
}

/** Reads the files that may hold code. A file that cannot be read gets an empty text. */
async function readCodeFiles(entries: readonly Entry[]): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  for (const entry of entries) {
    const name = entry.path;
    if (entry.isFolder || PACKAGE.test(name) || /(^|\/)\./.test(name)) continue;
    const isText = findLanguage(name) || SCRIPT_NAME.test(name);
    files.push({ name, text: isText ? await readEntry(entry) : "" });
  }
  return files.filter(mayHoldCode);
}
