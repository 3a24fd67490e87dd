// An exercise's editor: Run, Check, and what they say.

import { button, find, make, messageOf, setEnabled } from "../lib/dom";
import { Editor } from "../lib/editor";
import { Ended, Python } from "../lib/python";
import { announce, read, savedWork, saves } from "../lib/storage";
import { check, checker, checkLapsed, prepare, setUpBadge } from "./marks";

const runner = new Python(); // not the checker's, as this runs whatever is typed
const SECONDS = 30;

export function setUpExercise(element: HTMLElement): void {
  const name = element.dataset.name ?? "";
  const key = `exercise:${name}`;
  // An exercise that only asks more of earlier ones has no editor.
  const box = element.querySelector<HTMLElement>(".code");
  const editor = box && new Editor(box, key, `Your code for ${name}`);
  const [printed, verdict] = [find(".printed", element), find(".verdict", element)];
  const figure = make("figure", { className: "sketch" }); // of a puzzle's answer
  verdict.after(figure);
  const status = make("span", { className: "status faint", role: "status" });
  const buttons = {
    run: button("Run", () => perform(runner, run)),
    check: button("Check", () => perform(checker, mark), "primary"),
    stop: button("Stop", () => busy?.stop()),
    edit: button("Edit", () => editor?.focus()),
    reset: button("Reset", () => {
      if (!confirm(`Throw away your code for ${name}, and start again?`)) return;
      editor?.reset();
      clear();
    }),
  };
  let busy: Python | undefined;
  /** Does what is shown below the editor still hold? */
  let holds = () => true;

  const say = (words: string) => status.replaceChildren(make("progress"), words);

  function clear(): void {
    printed.textContent = verdict.textContent = figure.textContent = "";
    printed.hidden = true;
    holds = () => true;
    update();
  }

  function update(): void {
    for (const start of [buttons.run, buttons.check]) setEnabled(start, !busy);
    setEnabled(buttons.stop, Boolean(busy));
    setEnabled(buttons.reset, Boolean(editor?.isChanged) && !busy);
    if (busy) return;
    verdict.classList.toggle("outdated", !holds());
    status.textContent = holds() ? "" : "The code has changed since what is shown below.";
  }

  async function perform(python: Python, action: () => Promise<void>): Promise<void> {
    if (busy) return;
    busy = python;
    clear();
    const text = editor?.text;
    holds = () => editor?.text === text;
    say(python.ready ? "Working…" : "Starting Python…");
    try {
      await action();
    } catch (error) {
      const isLate = error instanceof Ended && error.why === "timeout";
      show("bad", messageOf(error) + (isLate ? " Is there an endless loop?" : ""));
    }
    busy = undefined;
    update();
  }

  function show(tone: string, ...parts: (Node | string)[]): void {
    verdict.className = `verdict ${tone}`;
    verdict.replaceChildren(...parts);
  }

  async function run(): Promise<void> {
    type Outcome = { error: string; example: string };
    const { error, example } = await runner.call<Outcome, { printed: string }>(
      "work.run",
      [savedWork(), name],
      {
        seconds: SECONDS,
        onStart: () => say("Running…"),
        onEvent: (event) => {
          printed.hidden = false;
          printed.append(event.printed);
        },
      },
    );
    const advice = "Nothing was printed. To try your function, call it below, at the left margin";
    if (error) show("bad", error);
    else if (printed.hidden) show("", example ? `${advice}:\n${example}` : `${advice}.`);
  }

  async function mark(): Promise<void> {
    const text = editor?.text;
    const width = element.clientWidth < 560 ? "narrow" : "wide";
    const found = await check(name, () => say("Checking…"), width);
    const { status: result, message, notes, picture } = found;
    if (picture) {
      const src = `data:image/svg+xml,${encodeURIComponent(picture.svg)}`;
      figure.append(make("img", { src, alt: picture.description }));
    }
    const heading = `${result[0].toUpperCase()}${result.slice(1).replace("_", " ")}.`;
    const lines = [message, ...notes].filter(Boolean).map((line) => make("span", {}, `\n${line}`));
    show(result === "passed" ? "good" : "bad", make("b", {}, heading), ...lines);
    holds = () => editor?.text === text && (!read(key) || read(key)?.status === result);
    await checkLapsed((other) => say(`Checking ${other} again…`)).catch((error) => {
      if (!(error instanceof Ended)) throw error; // the others stay unchecked, and this holds
    });
  }

  if (editor) {
    editor.onRun = () => perform(runner, run);
    editor.onChange = announce;
  } else buttons.run.hidden = buttons.edit.hidden = buttons.reset.hidden = true;
  saves.addEventListener("save", () => {
    editor?.refresh();
    update();
  });
  // If this fails, Check will say so.
  box?.addEventListener("focusin", () => checker.ready || prepare().catch(() => {}));
  find(".controls", element).append(...Object.values(buttons), status);
  setUpBadge(find(".badge", element), name);
  update();
}
