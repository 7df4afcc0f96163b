// The one script of the live page. It runs in the browser, and swaps each part that has changed.

export const SCRIPT = `
const byId = (id) => document.getElementById(id);
const received = new Map();

// This name identifies a link, a fold or a button after its part has been swapped.
const nameControl = (control) =>
  control.id || control.parentElement.dataset.key || control.textContent;
const listControls = (part) => [...part.querySelectorAll("summary, a[href], input")];
const isChosen = (control) => (control.matches("summary") ? control.parentElement.open : control.checked);

function choose(control) {
  if (control.matches("summary")) control.parentElement.open = true;
  else control.checked = true;
}

// The reader keeps their open folds, their choices, their place and their focus.
function swap(part, html) {
  const pane = part.closest(".pane");
  const place = pane?.scrollTop;
  const focused = part.contains(document.activeElement) && nameControl(document.activeElement);
  const chosen = listControls(part).filter(isChosen).map(nameControl);
  const wasStudying = byId("study")?.open;
  part.innerHTML = html;
  const controls = listControls(part);
  for (const control of controls) if (chosen.includes(nameControl(control))) choose(control);
  if (wasStudying && !byId("study")) byId("view-both").checked = true;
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
