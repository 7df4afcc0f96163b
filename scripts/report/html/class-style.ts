// The styles of the teacher's page and of a student's page.

/** Both pages use these rules. */
export const GRADING_CSS = `
.result strong, .glance strong { font-size: clamp(1.7rem, 5vw, 2.6rem); line-height: 1.2; font-variant-numeric: tabular-nums; }
.rows > * { padding: .65rem 1rem; }
.rows > div { display: grid; gap: .3rem 1rem; }
.rows > * + * { border-top: 1px solid var(--line); }
.rows .note, .grid .note { font-size: .85rem; }
`;

export const CLASS_CSS = `
body:has(.gradebook) { max-width: 84rem; }
.glance { display: grid; grid-template-columns: 1fr 1fr 1fr; gap: clamp(.5rem, 1.5vw, 1rem); margin-top: 1.4rem; }
.glance > p { display: grid; align-content: start; padding: .8rem .4rem; color: var(--soft); text-align: center; }
.glance strong { color: var(--ink); }
.gradebook .remarks > div, .who { display: grid; grid-template-columns: 7rem minmax(0, 1fr); gap: .3rem 1rem; align-items: start; }
.remarks p { overflow-wrap: anywhere; }
.who { padding: .8rem 1rem; }
.who h3 { display: flex; flex-wrap: wrap; gap: 0 .7rem; align-items: baseline; overflow-wrap: anywhere; }
.who h3 small { white-space: normal; }
.names { display: flex; flex-wrap: wrap; gap: .1rem 1.2rem; margin: .2rem 0; font-size: .9rem; }
.names > span { min-width: 0; }
.student, .gradebook .remark a { color: var(--accent); overflow-wrap: break-word; }
.mistakes { display: grid; gap: 1rem; align-items: start; grid-template-columns: repeat(auto-fill, minmax(min(100%, 34rem), 1fr)); }
.mistakes > .note { grid-column: 1 / -1; }
.singles details + details { border-top: 1px solid var(--line); }
.singles summary { color: var(--ink); overflow-wrap: anywhere; }
.singles summary .names { display: inline-flex; min-width: min(100%, 13rem); max-width: 100%; }
.singles summary > small { margin-inline-start: .5rem; white-space: normal; }
.gradebook tbody th { min-width: 11rem; overflow-wrap: break-word; }
@media (max-width: 46rem) {
  .gradebook .remarks > div, .who { grid-template-columns: minmax(0, 1fr); }
  .remarks .badge, .who .badge { justify-self: start; padding-inline: .6rem; }
}
`;

export const FEEDBACK_CSS = `
body:has(.feedback) { max-width: 56rem; }
.result { display: flex; gap: 1.2rem; align-items: center; margin-top: 1.4rem; padding: 1rem 1.2rem; }
.result p { overflow-wrap: anywhere; }
.feedback .parts > div { grid-template-columns: minmax(0, 1fr) 4rem; align-items: center; }
.feedback .failures { grid-template-columns: minmax(0, 1fr); }
.feedback .files h4:first-child { border: 0; }
`;
