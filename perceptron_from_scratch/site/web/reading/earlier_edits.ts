// Edits to cells that the book has changed since. They belong to no editor, but stay within reach.

import { button, make } from "../lib/dom";
import { readAll, saves, write } from "../lib/storage";

/** `isStray` is given each stored edit's page and key, and picks those to show. */
export function earlierEdits(isStray: (page: string, key: string) => boolean): HTMLElement {
  const list = make("div");
  const summary = make("summary");
  const words = "They are kept here. To run one, copy it into a cell.";
  const box = make("details", { className: "earlier card" }, summary, make("p", {}, words), list);
  let shown = "";

  function entry([name, text]: [string, string]): HTMLElement {
    const discard = button("Discard", () => {
      if (!confirm("Throw away this edit?")) return;
      write(`cell:${name}`, null);
      show();
    });
    const page = make("span", { className: "faint" }, `From ${name.split(":")[0]}`);
    return make("div", {}, make("pre", {}, text), make("p", { className: "row" }, discard, page));
  }

  function show(): void {
    const edits = Object.entries(readAll("cell")).filter(([name]) => {
      const [page, key] = name.split(":");
      return isStray(page, key);
    });
    if (shown === JSON.stringify(edits)) return;
    shown = JSON.stringify(edits);
    box.hidden = !edits.length;
    summary.textContent = `Your edits to cells that the book has since changed (${edits.length})`;
    list.replaceChildren(...edits.map(entry));
  }

  saves.addEventListener("save", show);
  show();
  return box;
}
