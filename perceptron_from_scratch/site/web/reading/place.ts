// Where the reader left off: a page, and the last heading that they had passed.

import { findAll } from "../lib/dom";
import { read, write } from "../lib/storage";

const KEY = "setting:place";

export type Place = { page: string; heading: string };

export function lastPlace(): Place | null {
  const [page, heading = ""] = read(KEY)?.text.split("#") ?? [];
  return page ? { page, heading } : null;
}

export function keepPlace(): void {
  const headings = findAll("main > h2[id]");
  let kept = "";
  const keep = () => {
    const passed = headings.filter((each) => each.getBoundingClientRect().top < innerHeight / 2);
    const text = `${document.body.dataset.page}#${passed.at(-1)?.id ?? ""}`;
    if (text !== kept) write(KEY, { text });
    kept = text;
  };
  keep();
  addEventListener("scroll", keep, { passive: true });
}
