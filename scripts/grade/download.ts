// Who handed in what. Each entry of a download is one student's, or is named as left out.

import { basename, resolve } from "node:path";
import { isFile, isFolder } from "../base/paths.ts";
import { Refusal } from "../base/refusal.ts";
import { MIB } from "../base/run.ts";
import type { SourceFile } from "../solution/code.ts";
import { findLanguage } from "../solution/languages.ts";
import { type Entry, listFolder, MOST, openZip, PACKAGE, readEntry, ZIP } from "./entries.ts";
import { removeCopyNumber } from "./forms/canvas.ts";
import { type Form, shorten } from "./forms/form.ts";
import { FORMS } from "./forms.ts";
import {
  isPartOfProject,
  listSeparatePrograms,
  mayHoldCode,
  SCRIPT_NAME,
  showsProject,
  stem,
  topName,
} from "./programs.ts";
import { gatherSubmissions, type Share, type Submission } from "./submissions.ts";

export interface Download {
  /** A plain download has no form. */
  readonly form?: Form;
  /** These are in the order of their students' names. */
  readonly submissions: readonly Submission[];
  /** The paths that are nobody's. */
  readonly leftOut: readonly string[];
}

/** A folder or a zip that may hold the class. */
interface Holder {
  readonly name: string;
  readonly entries: readonly Entry[];
  /** Whether it is known to hold the class, so that one student is enough. */
  readonly isSure: boolean;
  /** How many zips were opened to reach it. */
  readonly zips: number;
}

/** Neither a hidden folder, a drive, a root nor installed packages are a student. */
const NOBODY = /^(\.|[a-z]:$|$|node_modules$|__pycache__$)/i;

/** The download's files can be read until `use` is done. */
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
    const download = await findClass({ name, entries, isSure: true, zips: 0 });
    if (download) return await use(download);
    const names = FORMS.map((form) => form.name);
    throw new Refusal({ kind: "no-submissions", path }, { kind: "expected-submissions", names });
  } finally {
    zip?.close();
  }
}

/** Goes into the folders and zips that only wrap the class. Gives nothing for one student's files. */
async function findClass(holder: Holder): Promise<Download | undefined> {
  const download = await shareOut(holder);
  const { form, submissions } = download;
  if (form) return download;

  const wrapper = await findWrapper(submissions);
  const inner = wrapper && (await findClass(await openWrapper(wrapper, holder)));
  // Beside folders without code, a plain class must be larger than the class around it.
  const least = submissions.length === 1 || inner?.form ? 0 : submissions.length + 1;
  if (inner && inner.submissions.length >= least) {
    const beside = submissions.flatMap((one) => (one === wrapper ? [] : one.top));
    const inside = inner.leftOut.map((path) => `${wrapper.top}/${path}`);
    return { ...inner, leftOut: [...download.leftOut, ...beside, ...inside] };
  }
  const isClass = holder.isSure ? submissions.length > 0 : await areSeveral(submissions, holder);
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

async function openWrapper({ top, entries: own }: Submission, around: Holder): Promise<Holder> {
  const file = around.entries.find(({ path, isFolder }) => path === top && !isFolder);
  const canOpen = file && ZIP.test(top) && file.size <= MOST.mib * MIB && around.zips < MOST.zips;
  const zip = canOpen ? await openZip(file, top).catch(() => undefined) : undefined;
  const entries = (file ? zip?.entries : own) ?? [];
  // A folder that is named like its zip is sure to wrap the class, unless it is plainly a project.
  const isProject = entries.some(({ path }) => showsProject(topName(path)));
  const isSure = around.isSure && `${top}.zip` === around.name && !isProject;
  return { name: top, entries, isSure, zips: around.zips + (zip ? 1 : 0) };
}

/** Where no source file is loose, a folder without source is somebody who handed in no program. */
async function areSeveral(found: readonly Submission[], { entries }: Holder): Promise<boolean> {
  if (found.length < 2) return false;
  const tops = entries.map(({ path }) => topName(path));
  const isProject = tops.some((top) => showsProject(top) || findLanguage(top));
  const withoutSource = found
    .filter((one) => !isProject && !one.entries.some(({ path }) => findLanguage(path)))
    .flatMap(({ top }) => (isPartOfProject(top) ? [] : top));
  const withProgram = listSeparatePrograms(await readCodeFiles(entries));
  return new Set([...withoutSource, ...withProgram]).size > 1;
}

/** Decides the form once, for all entries. Beside a system's names, code is a student's too. */
async function shareOut({ name, entries }: Holder): Promise<Download> {
  const loose = entries.filter(isLoose);
  const programs = (await readCodeFiles(loose)).map((file) => file.name);
  const inFolders = entries
    .flatMap(({ path, isFolder }) => (path.includes("/") && !isFolder ? path : []))
    .filter((path) => mayHoldCode({ name: path, text: "" }) || SCRIPT_NAME.test(path));
  const withCode = new Set([...programs, ...inFolders.map(topName)]);
  const paths = new Set(entries.map(({ path }) => path));

  async function shareBy(form?: Form): Promise<Download> {
    const claims: Share[] = [];
    const plain: Share[] = [];
    const leftOut = new Set<string>();
    for (const entry of entries) {
      const claim = form?.claim(entry.path);
      const top = topName(entry.path);
      const needsCode = form || isLoose(entry) || paths.has(`${top}/pyvenv.cfg`);
      if (claim) claims.push({ ...claim, entry, form });
      else if (NOBODY.test(top) || (needsCode && !withCode.has(top)))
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
    const download = await shareBy(form);
    const deciding = withCode.size > 0 ? programs : loose.map(({ path }) => path);
    if (mark || (await fitsForm(download, deciding))) return download;
  }
  return shareBy();
}

function isLoose({ path, isFolder }: Entry): boolean {
  return !isFolder && !path.includes("/");
}

/** Takes a loose file, or all that is in a folder, for one student's work. */
function claimPlain(entry: Entry, holder: string): Share {
  const top = topName(entry.path);
  const claim = (student: Share["student"], path: string): Share => {
    return { entry, student, key: top, path, page: shorten(student.name) };
  };
  if (isLoose(entry)) {
    const mayBePart = ZIP.test(top) ? undefined : ({ kind: "may-belong-with-another" } as const);
    return { ...claim({ name: stem(top) }, top), mayBePart };
  }
  // Repositories called `<assignment>-<login>` may be cloned into `<assignment>-submissions`.
  const prefix = /^(.+-)submissions(\.zip)?$/i.exec(holder)?.[1];
  const login = prefix && top.startsWith(prefix) && top.slice(prefix.length);
  return claim(login ? { name: login, id: top } : { name: top }, entry.path.slice(top.length + 1));
}

/**
 * `lab_3_20231111_x.py` only looks like a name of Canvas's. In a true download, these files have
 * many owners, or else each owner's files are one program.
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

/** The files that may hold code, with their text. One that cannot be read is known by its name. */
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
