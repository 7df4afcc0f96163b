// Brightspace: `1111-5000 - Ann Smith - Oct 2, 2026 1005 AM`, as a folder or before a file's name.

import { type Form, shortenName } from "./form.ts";

/** The user's id, the assignment's id, the name, the date, and the student's own path. */
const NAME =
  /^(\d{1,15})-(\d{1,15}) - ([^/]+?) - ((?:(?! - )[^/]){0,30}?\d{4}(?:(?! - )[^/]){0,8}?\s\d\d?\D?\d\d(?:(?! - )[^/]){0,12})(?:\/| - |$)(.*)$/s;
const ENGLISH_DATE =
  /^(?:(?<month>[a-z]+)\.? (?<day>\d+)|(?<firstDay>\d+) (?<laterMonth>[a-z]+)\.?),? (?<year>\d{4}),? (?<hour>\d\d?)\D?(?<minute>\d\d)(?:\s?(?<half>[ap])\.?m\.?)?$/;
const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );

export const BRIGHTSPACE: Form = {
  name: "Brightspace",
  mark: NAME,
  claim(downloaded) {
    const [, id, assignment, name, date, path = ""] = NAME.exec(downloaded) ?? [];
    if (!name || !date) return undefined;
    const key = `${id}-${assignment}`;
    const page = `${key} - ${shortenName(name)} - ${date} - feedback`;
    const handIn = { date, time: parseDate(date) };
    return { student: { name, id }, key, path, page, handIn };
  },
};

/** Reads a date in English, with the month or the day first, and a clock of 12 or 24 hours. */
function parseDate(date: string): number | undefined {
  const parts = ENGLISH_DATE.exec(date.toLowerCase())?.groups;
  if (!parts) return undefined;
  const { laterMonth = "", month = laterMonth, firstDay, day = firstDay, year, minute } = parts;
  const monthIndex = MONTHS.findIndex((name) => month.length >= 3 && name.startsWith(month));
  if (monthIndex < 0) return undefined;
  const clock = Number(parts.hour);
  const hour = parts.half ? (clock % 12) + (parts.half === "p" ? 12 : 0) : clock;
  return Date.UTC(Number(year), monthIndex, Number(day), hour, Number(minute));
}
