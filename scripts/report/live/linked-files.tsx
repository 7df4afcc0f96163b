// The files that a task links to. The live page's server sends these files, and no others.

import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { readText } from "../../base/read.ts";
import { tryOrUndefined } from "../../base/refusal.ts";
import type { Words } from "../../messages/message.ts";
import { Markdown } from "../html/markdown.tsx";
import { renderPage } from "../html/page.tsx";
import { PICTURE_TYPES } from "../html/prose/links.ts";
import type { Reply } from "./server.ts";

export class LinkedFiles {
  /** Each file, by the name in its link. */
  readonly #files = new Map<string, string>();
  readonly #words: Words;

  constructor(words: Words) {
    this.#words = words;
  }

  /** Returns an address for the file, relative to the page. A file always gets the same address. */
  readonly link = (file: string): string => {
    const [known] = [...this.#files].find(([, linked]) => linked === file) ?? [];
    const name = known ?? `${this.#files.size + 1}-${encodeURIComponent(basename(file))}`;
    this.#files.set(name, file);
    return name;
  };

  /** Returns undefined if no link names the file, or if the file has been removed. */
  read(name: string): Reply | undefined {
    const file = this.#files.get(name);
    return file === undefined ? undefined : tryOrUndefined(() => this.#toReply(file));
  }

  #toReply(file: string): Reply {
    const extension = extname(file).toLowerCase();
    const picture = PICTURE_TYPES[extension];
    if (picture) return { type: picture, body: readFileSync(file), isForeign: true };
    if (extension === ".pdf") return { type: "application/pdf", body: readFileSync(file) };
    const body = readText(file);
    if (body.includes(0)) return { type: "application/octet-stream", body: readFileSync(file) };
    if (extension === ".md")
      return { type: "text/html; charset=utf-8", body: this.#renderMarkdown(file, String(body)) };
    const type = extension === ".html" ? "text/html" : "text/plain";
    return { type: `${type}; charset=utf-8`, body, isForeign: true };
  }

  #renderMarkdown(file: string, text: string): string {
    const words = this.#words;
    return renderPage(
      { command: "open", title: basename(file), isName: true, hasWebPictures: true },
      words,
      // The file's language is not known, so its own text decides its direction.
      <Markdown text={text} lang="" file={file} words={words} linkToFile={this.link} />,
    );
  }
}
