// Download my work.

import { button, make, messageOf, setEnabled } from "../lib/dom";
import { elsewhere, readAll, savedWork, type Work } from "../lib/storage";
import { checkAll, checker } from "./marks";
import { isFramed } from "./notices";

const EMPTY =
  "No exercise has been started at this address, in this browser, so this zip would score " +
  "nothing. Download it anyway?";

const typedIn = ({ exercises, files }: Work) =>
  JSON.stringify(Object.entries({ ...exercises, ...files }).filter(([, text]) => text));

/** Hand over the zip, and then mark what is in it. `say` is told how far that has got. */
export async function download(say: (words: string) => void): Promise<string[]> {
  const work = savedWork();
  const isEmpty = typedIn(work) === "[]";
  if (isEmpty && !confirm(EMPTY)) {
    const cure = elsewhere().size ? " My work lists some that you did at another address." : "";
    return [`Nothing was downloaded, as no exercise is started.${cure}`];
  }
  type Packed = { zip: string; notes: string[]; total: number };
  const packed = await checker.call<Packed>("work.download", [work, readAll("cell")]);
  const bytes = Uint8Array.from(atob(packed.zip), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
  make("a", { href, download: "my_work.zip" }).click();
  // A page is never told whether the file arrived.
  const sent = isFramed
    ? "A frame may block downloads. If my_work.zip is not among yours, open the site in its own " +
      "tab, with the button at the top of this page."
    : "Look for my_work.zip among your downloads.";
  let passed: number;
  try {
    passed = await checkAll((name) => say(`${sent}\nChecking ${name}…`));
  } catch (error) {
    return [sent, ...packed.notes, `It was not all checked. ${messageOf(error)}`];
  }
  const score =
    typedIn(savedWork()) === typedIn(work)
      ? `It passes ${passed} of ${packed.total} exercises.`
      : "It does not have the changes that you have just made.";
  return [`${sent} ${score}`, ...packed.notes];
}

/** In a chapter too, as work that could not be saved does not outlive the page. */
export function downloadRow(): HTMLElement {
  const news = make("pre", { className: "verdict", role: "status" });
  const say = (words: string) => news.replaceChildren(make("progress"), words);
  const start = button("Download my work", async () => {
    setEnabled(start, false);
    say("Packing…");
    news.textContent = await download(say).then((lines) => lines.join("\n"), messageOf);
    setEnabled(start, true);
  });
  const link = make("a", { href: "work.html" }, "All my work");
  const why =
    "Your work is kept only in this browser, which can forget it. Download a copy when you stop.";
  return make(
    "div",
    {},
    make("p", { className: "faint" }, why),
    make("p", { className: "row" }, start, link),
    news,
  );
}
