// Importing this puts a notice at the top of the page, if a reader's work is not where they think:
// the site's address has changed, or the page is in another site's frame.

import { button, find, make } from "../lib/dom";
import { allPieces, announce, elsewhere, type Pieces, read, write } from "../lib/storage";
import "./marks"; // which lets marks lapse when work is brought in

const OFFERED = "setting:offered";
export const FROM_A_FRAME = "#from-a-frame";

/** Inside a page of another origin, where a browser gives the site a storage of its own. */
export const isFramed = (() => {
  try {
    return window.top?.origin !== origin;
  } catch {
    return true;
  }
})();

export function counted(pieces: Pieces): string {
  const counts = ["exercise", "cell", "file"].map((kind) => {
    const count = Object.keys(pieces).filter(
      (key) => key.startsWith(kind) && pieces[key].text,
    ).length;
    return count ? `${count} ${kind}${count === 1 ? "" : "s"}` : "";
  });
  return new Intl.ListFormat("en-GB").format(counts.filter(Boolean)) || "nothing";
}

/** Save these. Their marks come too, unless there is other work here that might change them. */
export function take(pieces: Pieces): void {
  const isAlone = Object.keys(allPieces()).every((key) => key.startsWith("cell:"));
  for (const [key, { text }] of Object.entries(pieces)) {
    if (read(key)?.text !== text) write(key, { text });
  }
  if (isAlone) for (const [key, piece] of Object.entries(pieces)) write(key, piece);
  announce();
}

/** The other addresses that have work, with the one that was used last first. */
export function otherAddresses(): [string, Pieces][] {
  const latest = (pieces: Pieces) => Math.max(...Object.values(pieces).map((p) => p.saved ?? 0));
  return [...elsewhere()].sort(
    ([a, those], [b, these]) =>
      latest(these) - latest(those) || b.localeCompare(a, "en", { numeric: true }),
  );
}

function notice(words: string, ...actions: HTMLElement[]): HTMLElement {
  const element = make("aside", { className: "notice", ariaLabel: "About your work" });
  element.append(make("p", {}, words), make("div", { className: "row" }, ...actions));
  find("main").prepend(element);
  return element;
}

/** This never replaces anything. My work can, and asks first. */
function offerWorkFromElsewhere(): void {
  const others = otherAddresses();
  const offered = read(OFFERED)?.text.split("\n") ?? [];
  const lacking = (pieces: Pieces) =>
    Object.fromEntries(Object.entries(pieces).filter(([key]) => !read(key)));
  const [path, pieces] =
    others.find(([p, theirs]) => !offered.includes(p) && Object.keys(lacking(theirs)).length) ?? [];
  if (!pieces) return;
  const answer = (words: string) => {
    write(OFFERED, { text: others.map(([other]) => other).join("\n") });
    element.replaceChildren(words, make("a", { href: "work.html#elsewhere" }, "My work"), ".");
    element.tabIndex = -1;
    element.focus();
  };
  const bring = () => {
    const brought = lacking(pieces);
    take(brought);
    answer(`Brought ${counted(brought)} here. Each other address is listed in `);
  };
  const element = notice(
    `The site may have moved. This browser has ${counted(lacking(pieces))} of yours ` +
      `at another address: ${path}`,
    button("Bring it here", bring, "primary"),
    button("Leave it", () => answer("You can still bring it here, from ")),
  );
}

function warnOfTheFrame(): void {
  const address = new URL("work.html", location.href).href;
  const open = () => {
    if (window.open(address + FROM_A_FRAME)) return;
    const words = `No tab can be opened from here. Copy your code by hand to ${address}`;
    find(".row", element).replaceChildren(make("p", { role: "alert" }, words));
  };
  const element = notice(
    "This page is inside another site. The browser keeps what you type here apart from the " +
      "course's own tab, and may throw it away when it closes.",
    button("Open in its own tab, with my work", open, "primary"),
  );
  addEventListener("message", (event) => {
    if (event.origin !== origin || event.data !== FROM_A_FRAME) return;
    (event.source as Window).postMessage(allPieces(), origin);
  });
}

offerWorkFromElsewhere();
if (isFramed) warnOfTheFrame();
