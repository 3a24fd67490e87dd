// The contents, with each chapter's progress.

import { find, make, pageData } from "../lib/dom";
import { read, saves } from "../lib/storage";
import "../work/notices";

for (const [page, names] of Object.entries(pageData<Record<string, string[]>>())) {
  const badge = make("span");
  find(`main li a[href="${page}.html"], main p a[href="${page}.html"]`).after(" ", badge);
  const show = () => {
    const pieces = names.map((name) => read(`exercise:${name}`));
    const passed = pieces.filter((piece) => piece?.status === "passed").length;
    const count = `${names.length} exercise${names.length === 1 ? "" : "s"}`;
    badge.textContent = pieces.some(Boolean) ? `${passed} of ${names.length} passed` : count;
    badge.className = `badge ${passed === names.length ? "good" : "faint"}`;
  };
  show();
  saves.addEventListener("save", show);
}
