// The one script of the live page. It runs in the browser, and swaps each part that has changed.

export const SCRIPT = `
const byId = (id) => document.getElementById(id);
const received = new Map();

// A link or a fold is known again by this, after its part has been swapped.
const nameControl = (control) =>
  control.id || control.parentElement.dataset.key || control.textContent;
const listControls = (part) => [...part.querySelectorAll("summary, a[href]")];

// The reader keeps their open folds, their place and their focus.
function swap(part, html) {
  const pane = part.closest(".pane");
  const place = pane?.scrollTop;
  const focused = part.contains(document.activeElement) && nameControl(document.activeElement);
  const opened = listControls(part).filter(({ parentElement }) => parentElement.open).map(nameControl);
  part.innerHTML = html;
  const controls = listControls(part);
  for (const control of controls)
    if (opened.includes(nameControl(control))) control.parentElement.open = true;
  if (pane) pane.scrollTop = place;
  if (focused) {
    const control = controls.find((one) => nameControl(one) === focused);
    (control ?? pane).focus({ preventScroll: true });
  }
}

function askForLine() {
  fetch("why", { method: "POST" }).catch(() => {});
}

const changes = new EventSource("changes");
changes.onerror = () => document.body.classList.add("stopped");
changes.onmessage = ({ data }) => {
  document.body.classList.remove("stopped");
  const parts = JSON.parse(data);
  // A save takes back what was found, and the learner must ask again.
  if (parts.line === "" && byId("why")) {
    if (byId("line").contains(document.activeElement)) byId("why-summary").focus({ preventScroll: true });
    byId("why").open = false;
  }
  for (const [id, html] of Object.entries(parts)) {
    if (received.get(id) === html || !byId(id)) continue;
    received.set(id, html);
    if (id === "report") received.delete("line");
    swap(byId(id), html);
  }
  // The learner may have asked while the check was still running.
  if (parts.report && byId("why")?.open && !received.get("line")) askForLine();
};

addEventListener("click", ({ target }) => {
  // A stage's rules must be in sight once its link is followed.
  if (target.closest(".course a")) byId("view-both").checked = true;

  const fold = target.closest("summary")?.parentElement;
  if (fold?.id === "why" && !fold.open) askForLine();
  // Two programs side by side need the whole window.
  if (fold?.id === "study") byId(fold.open ? "view-both" : "view-result").checked = true;
});
`;
