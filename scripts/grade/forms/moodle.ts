// Moodle: `Ann Smith_123_assignsubmission_file`, as a folder or before a file's name.

import { type Form, shortenName } from "./form.ts";

/** A folder may end in `_`, and a file goes on with its own name. Only the default group has no id. */
const NAME = /^([^/]+?)(?:_(\d{1,30}))?_assignsubmission_[a-z\d]+(?:_?\/|_|$)(.*)$/s;

export const MOODLE: Form = {
  name: "Moodle",
  mark: NAME,
  claim(downloaded) {
    const [, name, id, path = ""] = NAME.exec(downloaded) ?? [];
    if (!name) return undefined;
    // Moodle cuts a page's name at each `_`, and takes the second part for the id.
    const short = shortenName(name.replaceAll("_", "-"));
    const page = id ? `${short}_${id}_assignsubmission_file_feedback` : short;
    return { student: { name, id }, key: `${name}/${id}`, path, page };
  },
};
