// The colours and the rules that every page shares. Each part has its own rules too: see
// `styled.tsx`.

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f5f1; --card: #fff; --well: #faf9f6; --line: #e2dfd6; --ink: #22242a; --soft: #666a73;
  --accent: #3d5bd9; --good: #17703a; --good-fill: #dcf3e2; --some: #845400; --some-fill: #fcedc7;
  --bad: #b92a30; --bad-fill: #fde3e2; --keyword: #8a3ac0; --string: #1c6f48; --number: #ad4e00;
  --tint: #8882; --accent-fill: #ebefff;
  --mono: ui-monospace, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14161b; --card: #1d2027; --well: #181a20; --line: #30343e; --ink: #e7e8ec; --soft: #9ba1ae;
    --accent: #8ea4ff; --accent-fill: #232a47; --good: #6fdb97; --good-fill: #173726; --some: #f2c661; --some-fill: #3d3114;
    --bad: #ff8f8c; --bad-fill: #451f22; --keyword: #d3a0ff; --string: #8fd9ab; --number: #ffb27a;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0 auto; padding: clamp(1rem, 3vw, 3rem); max-width: 110rem;
  background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif;
}
main { container-type: inline-size; }
h1, h2, h3, h4, p, figure, pre { margin: 0; }
h1 { font-size: clamp(1.7rem, 4vw, 2.6rem); line-height: 1.2; letter-spacing: -.02em; }
h2 { margin: 2.2rem 0 .8rem; font-size: 1.3rem; }
h3 { font-size: 1.05rem; }
h1, h3, h4, p, tbody th { overflow-wrap: break-word; }
small, header p, figcaption p, .note, .legend { color: var(--soft); font-weight: 400; }
small { white-space: nowrap; }
a { color: var(--bad); text-underline-offset: .2em; }
header .command { color: var(--accent); font: 600 .9rem/2 var(--mono); }
.card { min-width: 0; border: 1px solid var(--line); border-radius: .75rem; background: var(--card); overflow: hidden; }
article > h3, article > .note, summary { padding: .7rem 1rem; }
article:target { outline: 2px solid var(--accent); }
summary { color: var(--accent); cursor: pointer; }

.fine { color: var(--good); }
.good { background: var(--good-fill); color: var(--good); }
.some { background: var(--some-fill); color: var(--some); }
.bad { background: var(--bad-fill); color: var(--bad); }

.failures { display: grid; gap: 1rem; align-items: start; grid-template-columns: repeat(auto-fill, minmax(min(100%, 36rem), 1fr)); }

pre { padding: .8rem 1rem; border-top: 1px solid var(--line); background: var(--well); white-space: pre-wrap; overflow-wrap: anywhere; font: .8rem/1.45 var(--mono); tab-size: 4; }
blockquote { margin: .3rem 0 0; padding-inline-start: .8rem; border-inline-start: 2px solid var(--line); overflow-wrap: anywhere; }
.snippet { margin-top: .35rem; padding: .4rem .6rem; border: 1px solid var(--line); border-radius: .5rem; }
.to-type { user-select: all; }
.notice { padding: .75rem 1rem; border-radius: .6rem; border-inline-start: 4px solid var(--some); background: var(--some-fill); font-size: .92rem; overflow-wrap: anywhere; }
.notice > * + p { margin-top: .5rem; }
[dir="rtl"] h1 { letter-spacing: 0; }
`;
