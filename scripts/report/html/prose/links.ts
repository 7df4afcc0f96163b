// Makes the links and pictures of a Markdown file work on a page that is far from its folder.

import { readFileSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { unescape as decodePercents } from "node:querystring";
import type { MarkdownIt, Token } from "markdown-it";
import { isFile, readStats } from "../../../base/paths.ts";
import { tryOrUndefined } from "../../../base/refusal.ts";
import { MIB } from "../../../base/run.ts";
import type { Heading } from "./headings.ts";

/** Returns the address at which a page's reader can open a file of this machine. */
export type LinkToFile = (file: string) => string;

export interface Origin {
  /** The Markdown file, from whose folder relative addresses start. */
  readonly file?: string;
  readonly headings: readonly Heading[];
  /** If this function is absent, a link to a file becomes plain text. */
  readonly linkToFile?: LinkToFile;
}

export const PICTURE_TYPES: Readonly<Record<string, string>> = {
  ".avif": "image/avif",
  ".bmp": "image/bmp",
  ".gif": "image/gif",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
};

const LARGEST_PICTURE = 8 * MIB;
const IS_ON_THE_WEB = /^(https?|mailto):/i;

/** Authors write a picture as an HTML tag to give it a width. All other HTML stays text. */
export function allowPictureTags(markdown: MarkdownIt): void {
  markdown.inline.ruler.push("picture_tag", (state, isSilent) => {
    const [tag] = /^<img\s[^<>]*>/i.exec(state.src.slice(state.pos, state.posMax)) ?? [];
    if (!tag) return false;
    const read = (name: string): string =>
      RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, "i").exec(tag)?.slice(1).join("") ??
      "";
    if (!isSilent) {
      const picture = state.push("image", "img", 0);
      const caption = new state.Token("text", "", 0);
      caption.content = read("alt");
      picture.content = caption.content;
      picture.children = [caption];
      picture.attrSet("src", markdown.utils.unescapeAll(read("src")));
      picture.attrSet("alt", "");
      if (read("width")) picture.attrSet("width", read("width"));
    }
    state.pos += tag.length;
    return true;
  });
}

/** Sets the address of each link and picture. A link that leads nowhere becomes plain text. */
export function resolveLinks(tokens: readonly Token[], origin: Origin): void {
  let isDead = false;
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    if (token.type === "image") resolvePicture(token, origin);
    if (token.type === "link_open") {
      const address = resolveAddress(String(token.attrGet("href")), origin);
      isDead = address === undefined;
      token.attrSet("href", address ?? "");
      // The reader must not lose their place in the task.
      if (!address?.startsWith("#")) token.attrSet("target", "_blank");
    }
    if (token.type === "link_open" || token.type === "link_close") token.hidden = isDead;
  }
}

function resolveAddress(address: string, origin: Origin): string | undefined {
  if (IS_ON_THE_WEB.test(address)) return address;
  if (address.startsWith("#")) {
    const wanted = decodePercents(address.slice(1)).toLowerCase();
    const heading = origin.headings.find(({ slug }) => slug === wanted);
    return heading ? `#${heading.id}` : address;
  }
  const file = findFile(address, origin);
  const link = file && origin.linkToFile?.(file);
  return link && link + (/#.+/.exec(address)?.[0] ?? "");
}

/** A picture goes into the page itself, so that the page stays one file. */
function resolvePicture(token: Token, origin: Origin): void {
  const address = String(token.attrGet("src"));
  if (/^(https:|data:image\/)/i.test(address)) return;
  const file = findFile(address, origin);
  const type = PICTURE_TYPES[extname(file ?? "").toLowerCase()];
  const isSmall = file && (readStats(file)?.size ?? 0) <= LARGEST_PICTURE;
  const bytes = type && isSmall && tryOrUndefined(() => readFileSync(file));
  if (bytes) {
    token.attrSet("src", `data:${type};base64,${bytes.toString("base64")}`);
  } else {
    // The reader can at least tell the author which picture is missing.
    token.type = "text";
    token.content = `[${token.content ? `${token.content}: ` : ""}${decodePercents(address)}]`;
  }
}

/** Returns the file that a relative address names, or undefined if there is no such file. */
function findFile(address: string, { file }: Origin): string | undefined {
  if (file === undefined || /^([a-z][\w+.-]*:|[/\\])/i.test(address)) return undefined;
  const path = resolve(dirname(file), decodePercents(address.replace(/[?#].*/, "")));
  return !path.includes("\0") && isFile(path) ? path : undefined;
}
