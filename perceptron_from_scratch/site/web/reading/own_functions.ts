// The switch that runs a chapter on the reader's exercises, and says whose functions are running.

import { button, make, pageData } from "../lib/dom";
import { read, savedWork, saves, type Work } from "../lib/storage";
import type { Echo } from "./figure";

export type Mine = { work: Work; chapter: number } | null;

export class OwnFunctions {
  readonly element: HTMLElement;
  /** What Python needs to run the reader's functions, or null while the book's are running. */
  mine: Mine = null;
  private input = make("input", { type: "checkbox", role: "switch", autocomplete: "off" });
  private words = make("span", { className: "faint", role: "status" });
  private news = make("span", { role: "status" });
  /** With each exercise so far, the page that it is on. */
  private page = pageData<{ chapter: number; exercises: Record<string, string> } | null>();
  private written: string[] = [];

  /** `runAll` runs the chapter, and gives the cell that failed, if one did. */
  constructor(changed: () => void, runAll: (echo: Echo) => Promise<HTMLElement | undefined>) {
    const label = make("label", {}, this.input, " Use my functions");
    this.element = make(
      "aside",
      { className: "whose", ariaLabel: "Whose code" },
      label,
      this.words,
      this.news,
    );
    this.element.hidden = !Object.keys(this.page?.exercises ?? {}).length;
    const update = () => {
      this.news.replaceChildren();
      this.update();
      changed();
    };
    saves.addEventListener("save", update);
    this.input.onchange = async () => {
      update();
      if (!this.mine) return;
      const bar = make("progress", { ariaLabel: "Running the chapter" });
      this.news.replaceChildren(bar);
      const failed = await runAll((words) => this.mine && this.news.replaceChildren(bar, words));
      const show = () => failed?.querySelector(".error")?.scrollIntoView({ block: "center" });
      const words = `Show the error in ${failed?.dataset.label}`;
      this.news.replaceChildren(failed && this.mine ? button(words, show) : "");
    };
    this.update();
  }

  /** A warning, if this code names a function that the reader has written, and got the book's. */
  remark(code: string): string {
    const words = new Set(code.match(/\w+/g));
    const named = this.written.filter((name) => words.has(name.replace(/.*\./, "")));
    if (this.mine || !named.length) return "";
    return ` That was the book's ${listed(named)}. For yours, turn on “Use my functions”.`;
  }

  private update(): void {
    const { exercises, files } = savedWork();
    this.written = Object.keys(this.page?.exercises ?? {}).filter((name) => name in exercises);
    this.input.disabled = !this.written.length;
    this.input.checked &&= !this.input.disabled;
    const chapter = this.page?.chapter ?? 0;
    this.mine = this.input.checked ? { work: { exercises, files }, chapter } : null;
    let words = "The book's functions are running in the cells.";
    if (this.mine) words = `Running your ${listed(this.written)}. The rest are the book's.`;
    else if (this.input.disabled) words += " Write an exercise, and yours can.";
    const said = make("span", {}, words, ...(this.mine ? this.failures() : []));
    if (said.textContent !== this.words.textContent) this.words.replaceChildren(said);
    this.element.classList.toggle("offered", !this.input.disabled);
    this.element.classList.toggle("on", this.input.checked);
  }

  /** A sentence on those that have failed their Check, which links to the first. */
  private failures(): (string | Node)[] {
    const [first, ...others] = this.written.filter((name) => {
      const status = read(`exercise:${name}`)?.status;
      return status && !["passed", "not_started"].includes(status);
    });
    if (!first) return [];
    const href = `${this.page?.exercises[first]}.html#exercise-${first}`;
    const rest = others.length ? ` and ${others.length} more failed their` : " failed its";
    return [" Your ", make("a", { href }, first), `${rest} Check.`];
  }
}

function listed(names: string[]): string {
  const shown = names.length > 3 ? [...names.slice(-2), `${names.length - 2} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}
