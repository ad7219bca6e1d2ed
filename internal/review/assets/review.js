// Keys, select-all and a few safeguards. The page works without them.

// The answer to a post takes the place of its page in the history, so that Back and Reload send nothing again.
if ("posted" in document.body.dataset) history.replaceState(null, "", location.href);

// The second click of two may land on another page than the first.
addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
  },
  true,
);

// Limits are in bytes, which maxlength cannot count. It would also cut a pasted text in silence.
addEventListener("input", ({ target }) => {
  const limit = Number(target.dataset.bytes);
  if (limit) target.setCustomValidity(new Blob([target.value]).size > limit ? `Use at most ${limit} bytes.` : "");
});

const settings = document.getElementById("settings");
const askBeforeLeaving = (event) => event.preventDefault();
settings?.addEventListener("change", () => addEventListener("beforeunload", askBeforeLeaving));
settings?.addEventListener("submit", () => removeEventListener("beforeunload", askBeforeLeaving));

const rows = [...document.querySelectorAll(".rows > li[id]")];
const boxes = [...document.querySelectorAll(".rows input:enabled")];
const all = document.getElementById("all");
const every = document.getElementById("every");

function showSelection() {
  const count = boxes.filter((box) => box.checked).length;
  all.checked = count > 0 && count === boxes.length;
  all.indeterminate = count > 0 && count < boxes.length;
  const selected = every?.checked ? "All" : count;
  document.getElementById("selected").textContent = selected ? `${selected} selected of` : "";
  for (const button of document.querySelectorAll(".bar button")) button.disabled = !selected;
}

if (all) {
  all.parentElement.hidden = false;
  all.form.addEventListener("change", ({ target }) => {
    if (target === all || target === every) for (const box of boxes) box.checked = target.checked;
    if (every && target.type === "checkbox" && !target.checked) every.checked = false;
    showSelection();
  });
  addEventListener("pageshow", showSelection);
  showSelection();
}

// The keyboard returns to the row that it left, or that the address names. If that has gone, the next older one takes it.
function returnToRow() {
  const entry = (id) => Number(/^e(\d+)$/.exec(id)?.[1]);
  const back = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  const id = (back && sessionStorage.getItem("row")) || location.hash.slice(1);
  const row = rows.find((row) => row.id === id || entry(row.id) < entry(id)) ?? (entry(id) ? rows.at(-1) : undefined);
  row?.querySelector(".open").focus();
}

addEventListener("pageshow", returnToRow);
for (const row of rows) row.addEventListener("click", () => sessionStorage.setItem("row", row.id));

// press reports whether the key means anything here.
function press(key) {
  const at = rows.findIndex((row) => row.contains(document.activeElement));
  if (rows.length > 0 && (key === "j" || key === "k")) {
    rows[Math.max(0, Math.min(at + (key === "j" ? 1 : -1), rows.length - 1))].querySelector(".open").focus();
    return true;
  }
  if (key === "x" && at >= 0) {
    rows[at].querySelector("input")?.click();
    return true;
  }
  const target = [...document.querySelectorAll("[data-key]")].find((element) => element.dataset.key === key);
  // A link is followed, but a button only takes the focus: no single key decides.
  if (target instanceof HTMLAnchorElement || target?.id === "cancel") target.click();
  else target?.focus();
  return target !== undefined;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("textarea, select, input:not([type=checkbox])")) {
    if (event.key === "Escape") event.target.blur();
  } else if (press(event.key)) {
    event.preventDefault();
  }
});

// Open the whole text at its first highlight.
const content = document.getElementById("content");
const first = content?.querySelector("mark");
if (first) content.scrollTop = first.offsetTop - content.clientHeight / 3;
