// An exercise's editor, and its verdict.

import { button, find, make, messageOf, setEnabled } from "../lib/dom";
import { Editor } from "../lib/editor";
import { Ended, Python } from "../lib/python";
import { announce, read, savedWork, saves, write } from "../lib/storage";

// Its own worker, so that nothing a cell has done to the library can change a verdict.
export const checker = new Python();
// The checker limits the work that code may do. This is for what it cannot see, as in sum(count()).
const SECONDS = 15;

type Verdict = { status: string; message: string; notes: string[]; tied: string[] };

export const prepare = () => checker.call("work.prepare");

export async function download(): Promise<string[]> {
  type Packed = { zip: string; notes: string[] };
  const { zip, notes } = await checker.call<Packed>("work.download", [savedWork()]);
  const bytes = Uint8Array.from(atob(zip), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
  make("a", { href, download: "my_work.zip" }).click();
  return ["Downloaded my_work.zip.", ...notes];
}

/** Mark what is saved, and record the result unless the code has changed meanwhile. */
export async function check(name: string, onStart?: () => void): Promise<Verdict> {
  await prepare();
  const work = savedWork();
  const verdict = await checker
    .call<Verdict>("work.check", [work, name], { seconds: SECONDS, onStart })
    .catch((error) => {
      if (!(error instanceof Ended && error.why === "timeout")) throw error;
      return {
        status: "timeout",
        message: `${error.message} Is there an endless loop?`,
        notes: [],
        tied: [],
      };
    });
  const text = work.exercises[name];
  if (text !== undefined && read(`exercise:${name}`)?.text === text) {
    write(`exercise:${name}`, { text, status: verdict.status });
    announce();
  }
  return verdict;
}

export function setUpBadge(badge: HTMLElement, name: string): void {
  const show = () => {
    const piece = read(`exercise:${name}`);
    const status = piece ? (piece.status ?? "not checked") : "not_started";
    badge.textContent = status.replace("_", " ");
    const tone = status === "passed" ? "good" : status.startsWith("not") ? "faint" : "bad";
    badge.className = `badge ${tone}`;
  };
  show();
  saves.addEventListener("save", show);
}

/** In a chapter too, as work that could not be saved does not outlive the page. */
export function downloadRow(): HTMLElement {
  const news = make("pre", { className: "verdict", role: "status" });
  const start = button("Download my work", async () => {
    news.replaceChildren(make("progress"), "Packing…");
    news.textContent = await download().then((lines) => lines.join("\n"), messageOf);
  });
  const link = make("a", { href: "work.html" }, "All my work");
  return make("div", {}, make("p", { className: "row" }, start, link), news);
}

export function setUpExercise(element: HTMLElement): void {
  const name = element.dataset.name ?? "";
  const editor = new Editor(find(".code", element), `exercise:${name}`, `Your code for ${name}`);
  const verdict = find(".verdict", element);
  const status = make("span", { className: "status faint", role: "status" });
  const buttons = {
    check: button("Check", run, "primary"),
    stop: button("Stop", () => checker.stop()),
    edit: button("Edit", () => editor.focus()),
    reset: button("Reset", () => {
      if (confirm(`Throw away your code for ${name}, and start again?`)) editor.reset();
    }),
  };
  let busy = false;

  function update(): void {
    setEnabled(buttons.check, !busy);
    setEnabled(buttons.stop, busy);
    setEnabled(buttons.reset, editor.isChanged);
  }

  async function run(): Promise<void> {
    if (busy) return;
    busy = true;
    update();
    verdict.textContent = "";
    const checked = editor.text;
    const say = (words: string) => status.replaceChildren(make("progress"), words);
    say(checker.ready ? "Checking…" : "Starting Python…");
    try {
      const { status: result, message, notes, tied } = await check(name, () => say("Checking…"));
      // These lean on another editor's names, so an earlier verdict on them may no longer hold.
      for (const other of tied) if (read(`exercise:${other}`)?.status) await check(other);
      const heading = `${result[0].toUpperCase()}${result.slice(1).replace("_", " ")}.`;
      verdict.className = `verdict ${result === "passed" ? "good" : "bad"}`;
      verdict.append(make("b", {}, heading), ...[message, ...notes].map((t) => t && `\n${t}`));
    } catch (error) {
      verdict.className = "verdict bad";
      verdict.textContent = messageOf(error);
    }
    status.textContent = "";
    busy = false;
    update();
    if (editor.text !== checked) editor.onChange();
  }

  editor.onRun = run;
  editor.onChange = () => {
    if (verdict.textContent && !busy) status.textContent = "Changed since the check below.";
    update();
    announce();
  };
  saves.addEventListener("save", () => editor.refresh());
  editor.box.addEventListener("focusin", () => checker.ready || prepare().catch(() => {})); // Check will report it
  find(".controls", element).append(...Object.values(buttons), status);
  setUpBadge(find(".badge", element), name);
  update();
}
