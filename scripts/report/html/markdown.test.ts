import { join } from "node:path";
import { h } from "preact";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith } from "../../dev/testing/helpers.ts";
import { ENGLISH } from "../../messages/en/index.ts";
import { Markdown, renderTaskPage } from "./markdown.tsx";
import { renderStyled } from "./styled.tsx";

const folder = folderWith({ "pictures/خريطة 1.PNG": "png", "notes.txt": "text" });
const file = join(folder, "README.md");
const show = (text) => renderStyled(h(Markdown, { text, lang: "en", file, words: ENGLISH })).html;

test("a picture is put into the page, however its author wrote it", () => {
  const source = `src="data:image/png;base64,${btoa("png")}"`;
  for (const text of [
    "![map](<pictures/خريطة 1.PNG>)",
    "![map](./pictures/خريطة%201.PNG?raw=true)",
    "![map][1]\n\n[1]: pictures/خريطة%201.PNG",
    '<img alt="map" src="pictures/خريطة 1.PNG" onerror="x()">',
  ])
    assert.match(show(text), `<p><img ${source} alt="map"></p>`, text);
  assert.match(show("<IMG src='pictures/خريطة 1.PNG' width=30 />"), 'width="30"');
});

test("a picture that is missing, or is no picture, is named in its place", () => {
  assert.match(show("![map](gone.png)"), "<p>[map: gone.png]</p>");
  assert.match(show("![](notes.txt)"), "<p>[notes.txt]</p>");
  assert.match(show("![<b>](%00%.png)"), "<p>[&lt;b&gt;: ");
});

test("a link finds its heading as on GitHub, also in Arabic and for a second one of a name", () => {
  const html = show("[a](#move-r) [b](#الكهف) [c](#move-r-1)\n## `move R`\n## الكهف\n## Move R!");
  const targets = [...html.matchAll(/href="#(.*?)"/g)].map(([, id]) => id);
  assert.equal(targets, ["heading-move-r", "heading-الكهف", "heading-move-r-1"]);
  for (const id of targets) assert.match(html, `<h2 id="${id}">`);
});

test("a link that would lead nowhere is plain text, and one to the web opens beside the task", () => {
  assert.match(show("[a](gone.md) [b](notes.txt) [c](vscode:x)"), "<p>a b c</p>");
  assert.match(show("[a](https://example.test/)"), 'href="https://example.test/" target="_blank"');
});

test("the saved task links to the exercise's own files", () => {
  assert.match(
    renderTaskPage("[a](notes.txt)", "sum", ENGLISH, file),
    /href="file:.*\/notes\.txt"/,
  );
});

test.run();
