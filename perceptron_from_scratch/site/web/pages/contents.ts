// The front page: its picture, the way back to where the reader was, and each chapter's progress.

import "../work/notices";
import { find, findAll, make, pageData } from "../lib/dom";
import { read, saves } from "../lib/storage";
import { earlierEdits } from "../reading/earlier_edits";
import { Figure } from "../reading/figure";
import { lastPlace } from "../reading/place";

const links = findAll<HTMLAnchorElement>("#contents a");
const linkTo = (page?: string) => links.find((a) => a.getAttribute("href") === `${page}.html`);

for (const figure of findAll("figure")) Figure.stored(figure);
find(".ways").after(earlierEdits((page) => !linkTo(page)));

function offerPlace(): void {
  const place = lastPlace();
  const link = linkTo(place?.page);
  if (!place || !link) return;
  find<HTMLAnchorElement>("#carry-on").href = `${place.page}.html#${place.heading}`;
  find("#carry-on span").textContent = `You were in ${link.textContent}`;
}
offerPlace();
saves.addEventListener("save", offerPlace);

for (const [page, names] of Object.entries(pageData<Record<string, string[]>>())) {
  const badge = make("span");
  (linkTo(page) ?? find('main > p a[href="work.html"]')).after(" ", badge);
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
