// Lets the styles of a part live beside that part. A page holds only those of the parts it shows.

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { render } from "preact-render-to-string";

const Sheets = createContext<Set<string> | undefined>(undefined);

/** Asks for a style sheet. However many parts ask for the same one, a page holds it once. */
export function Style({ css }: { css: string }): null {
  useContext(Sheets)?.add(css);
  return null;
}

/** Renders the content, and gathers the style sheets that it asks for. */
export function renderStyled(content: ComponentChildren): Record<"html" | "css", string> {
  const sheets = new Set<string>();
  const html = render(<Sheets.Provider value={sheets}>{content}</Sheets.Provider>);
  return { html, css: [...sheets].join("") };
}
