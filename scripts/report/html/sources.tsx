import { extname } from "node:path";
import hljs from "highlight.js";
import type { VNode } from "preact";
import { visible } from "../../base/text.ts";
import { readCode, type SourceFile } from "../../solutions/code.ts";
import type { Standing } from "../standings.ts";
import { Name } from "./name.tsx";

/** Colouring takes a while, and nobody reads more than this on a page. */
const MOST_CHARACTERS = 100_000;
/** About what a file's heading and frame take. */
const FRAME_BYTES = 300;

export function Sources({
  standings,
  bytes,
}: {
  standings: Standing[];
  bytes: number;
}): VNode | null {
  const cards = standings.flatMap(({ solution }) => {
    // The reference is many files, and would give the answer away.
    const files = solution.kind === "reference" ? [] : readCode(solution);
    if (files.length === 0) return [];
    let room = bytes;
    const shown = files.flatMap((file) => {
      if (room <= FRAME_BYTES) return [];
      const { code, isCut } = colourWithin(file, room - FRAME_BYTES);
      room = isCut ? 0 : room - Buffer.byteLength(code + file.name) - FRAME_BYTES;
      return (
        <>
          <h4>
            <bdi>{visible(file.name)}</bdi>
          </h4>
          <pre class="code" dangerouslySetInnerHTML={{ __html: code }} />
        </>
      );
    });
    return (
      <article class="card">
        <h3>
          <Name solution={solution} />
        </h3>
        <div class="files">{shown}</div>
        {(room === 0 || shown.length < files.length) && (
          <p class="note">The rest is left out, to keep this page small.</p>
        )}
      </article>
    );
  });
  if (cards.length === 0) return null;
  return (
    <section>
      <h2>Sources</h2>
      <div class="sources">{cards}</div>
    </section>
  );
}

/** HTML for as much of the file as fits. highlight.js escapes all that it is given. */
function colourWithin({ name, text }: SourceFile, bytes: number): { code: string; isCut: boolean } {
  const extension = extname(name).slice(1);
  const language = hljs.getLanguage(extension) ? extension : "plaintext";
  // Colours at least double the size of most code.
  for (let length = Math.min(text.length, bytes / 2, MOST_CHARACTERS); ; ) {
    const shown = text
      .slice(0, length)
      .replaceAll("\r\n", "\n")
      .replace(/[^\t\n]+/g, visible);
    const code = hljs
      .highlight(shown, { language, ignoreIllegals: true })
      .value.replaceAll('class="hljs-', 'class="');
    const size = Buffer.byteLength(code);
    if (size <= bytes) return { code, isCut: length < text.length };
    length = Math.floor((0.9 * length * bytes) / size);
  }
}
