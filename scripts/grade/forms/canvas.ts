// Canvas: `smithann_123_456_Main-1.java`, with the user's id and then the file's.

import { type Form, shortenName } from "./form.ts";

/** Under anonymous grading there is no name. Text or a link that was handed in has no file id. */
const NAME =
  /^(?:(?:LATE_)?(anon_[a-z\d]{1,25})|([^/]*?)_(?:LATE_)?(\d{1,30}))_(?:(\d{1,30})_(.+)|((?:text|link)\.html))$/is;
const COPY_NUMBER = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.[a-z\d]+)+$)/i;

export const CANVAS: Form = {
  name: "Canvas",
  numbersCopies: true,
  claim(downloaded) {
    const [, anonymous, name, id = anonymous, fileId, file, typed = ""] =
      NAME.exec(downloaded) ?? [];
    if (!id) return undefined;
    const student = { name: name || id, id, isLate: downloaded.includes(`LATE_${id}_`) };
    // Canvas cuts a page's name at each `_`, and takes the first two numbers for the ids.
    const short = shortenName(student.name.replaceAll("_", "-")).replace(
      /^(\d+|anon|LATE)$/,
      "$1-",
    );
    const page = [anonymous ? "" : short, id, fileId, "feedback"].filter(Boolean).join("_");
    return { student, key: `${student.name}/${id}`, path: file ?? typed, page };
  },
};

/** Canvas adds a number to a file's name when the student has used that name before. */
export function removeCopyNumber(file: string): string {
  return file.replace(COPY_NUMBER, "");
}
