// Keys and select-all. The page works without them.

const rows = [...document.querySelectorAll(".rows > li")];
const boxes = [...document.querySelectorAll(".rows input:enabled")];
const all = document.getElementById("all");

function showSelection() {
  const count = boxes.filter((box) => box.checked).length;
  all.checked = count > 0 && count === boxes.length;
  all.indeterminate = count > 0 && count < boxes.length;
  document.getElementById("selected").textContent = count ? `${count} selected` : "Select all";
  for (const button of document.querySelectorAll(".bulk button")) button.disabled = count === 0;
}

if (all) {
  all.hidden = false;
  all.addEventListener("change", () => {
    for (const box of boxes) box.checked = all.checked;
  });
  all.form.addEventListener("change", showSelection);
  addEventListener("pageshow", showSelection);
  showSelection();
}

// press reports whether the key means anything here.
function press(key) {
  const at = rows.findIndex((row) => row.contains(document.activeElement));
  if (rows.length > 0 && (key === "j" || key === "k")) {
    rows[Math.max(0, Math.min(at + (key === "j" ? 1 : -1), rows.length - 1))].querySelector(".url").focus();
    return true;
  }
  if (key === "x" && at >= 0) {
    rows[at].querySelector("input").click();
    return true;
  }
  const target = [...document.querySelectorAll("[data-key]")].find((element) => element.dataset.key === key);
  // A link is followed, but a button only takes the focus: no single key decides.
  if (target instanceof HTMLAnchorElement) target.click();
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
