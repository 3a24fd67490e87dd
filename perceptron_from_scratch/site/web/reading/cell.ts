// One cell: its code, its buttons, and what it printed and drew. chapter.ts runs it.

import { button, find, findAll, make, setEnabled } from "../lib/dom";
import { Editor } from "../lib/editor";
import { python } from "../lib/python";
import { type Controls, type Echo, Figure, type Source } from "./figure";
import type { Mine } from "./own_functions";

export const SECONDS = 30; // for code that could be endless: a changed cell, or one that follows it

/** What a cell needs of its page. */
export type Chapter = {
  readonly mine: Mine;
  readonly isRunning: boolean;
  run(cell: Cell, isPatient?: boolean, echo?: Echo): Promise<void>;
  /** Wait for any cell that is running. */
  idle(): Promise<void>;
  update(): void;
};

export class Cell {
  readonly editor: Editor;
  readonly label: string;
  readonly printed: HTMLElement;
  readonly status = make("span", { className: "status faint", role: "status" });
  readonly error = make("pre", { className: "error", role: "alert" });
  readonly longer = button("Run with no time limit", () => this.chapter.run(this, true));
  /** An earlier cell, whose error kept this one from running. */
  blocker?: Cell;
  private name = make("span", { className: "label faint" });
  private stale = make("p", { className: "stale", hidden: true });
  private buttons = {
    run: button("Run", () => this.chapter.run(this), "primary"),
    stop: button("Stop", () => python.stop()),
    edit: button("Edit", () => this.editor.focus()),
    reset: button("Reset", () => this.reset()),
    undo: button("Undo", () => this.undo()),
  };
  /** What Reset took away, until something else is typed. A phone has no Ctrl+Z. */
  private discarded?: string;
  private gallery: HTMLElement;
  private figures: Figure[] = [];
  private stored: { printed: string; figures: Node[] };
  /** The script that the output came from. */
  private shownFor: string;
  private hasRun = false;
  private ranWithNoLimit = false;

  /** An answer's cell, or a reader's own, follows all of the chapter's. No cell follows it. */
  constructor(
    readonly element: HTMLElement,
    readonly earlier: Cell[],
    private chapter: Chapter,
  ) {
    this.label = this.name.textContent = element.dataset.label ?? "";
    const key = `cell:${document.body.dataset.page}:${element.dataset.key}`;
    this.editor = new Editor(find(".code", element), key, `The code of ${this.label}`);
    this.editor.onChange = () => chapter.update();
    this.editor.onRun = () => chapter.run(this);
    this.editor.box.addEventListener("focusin", () => python.start());
    const opener = element.querySelector<HTMLInputElement>(".opener input");
    opener?.addEventListener("change", () => this.editor.setFolded(!opener.checked));
    for (const fold of findAll(".fold", element)) {
      fold.onclick = (event) => event.target === fold && opener?.click();
    }

    this.printed = find(".printed", element);
    this.gallery = find(".figures", element);
    const figures = [...this.gallery.children].map((figure) => figure.cloneNode(true));
    this.stored = { printed: this.printed.textContent ?? "", figures };
    this.shownFor = this.booksScript;
    this.takeUpStoredFigures();
    this.longer.hidden = true;
    const buttons = Object.values(this.buttons);
    find(".controls", element).append(...buttons, this.longer, this.status, this.name);
    this.printed.before(this.stale);
    this.printed.after(this.error);
  }

  /** All the code that this cell's output depends on. */
  get script(): string {
    return JSON.stringify([this.chapter.mine, ...this.chain.map((cell) => cell.editor.text)]);
  }

  private get booksScript(): string {
    return JSON.stringify([null, ...this.chain.map((cell) => cell.editor.original)]);
  }

  get chain(): Cell[] {
    return [...this.earlier, this];
  }

  get isBooks(): boolean {
    return this.script === this.booksScript;
  }

  private reset(): void {
    this.discarded = this.editor.text;
    this.editor.reset();
  }

  private undo(): void {
    this.editor.save(this.discarded ?? this.editor.text);
    this.buttons.reset.focus();
  }

  /** Clear the output, for a run of this script. */
  begin(script: string, mine: Mine, hasNoLimit: boolean): void {
    this.printed.textContent = this.error.textContent = "";
    this.blocker = undefined;
    this.longer.hidden = true;
    this.shownFor = script;
    this.ranWithNoLimit = hasNoLimit;
    this.name.textContent = mine ? `${this.label}, on your functions` : this.label;
    this.gallery.classList.add("outdated");
  }

  /** Show the figures that Python has drawn. After an error, those that it did not reach stay. */
  async draw(drawn: Controls[], isWhole: boolean, isChosen: boolean): Promise<void> {
    const isBooks = this.shownFor === this.booksScript;
    const isStored = this.gallery.querySelector("img[src^='blob:']") === null;
    this.hasRun = true;
    const isRightAlready = isBooks && isStored && !isChosen;
    for (const [index, controls] of isRightAlready ? [] : drawn.entries()) {
      const old: Figure | undefined = this.figures[index];
      const figure = old?.fits(controls) ? old : new Figure(controls, this.source(index));
      this.figures[index] = figure;
      await figure.redraw(controls.description, isBooks);
      if (!old) this.gallery.append(figure.element);
      else if (old !== figure) old.element.replaceWith(figure.element);
    }
    if (isWhole) for (const figure of this.figures.splice(drawn.length)) figure.element.remove();
    this.gallery.classList.toggle("outdated", this.figures.length > drawn.length);
  }

  showBooksOutput(): void {
    this.begin(this.booksScript, null, false);
    this.printed.textContent = this.stored.printed;
    this.status.textContent = "";
    this.hasRun = false;
    this.gallery.replaceChildren(...this.stored.figures.map((figure) => figure.cloneNode(true)));
    this.gallery.classList.remove("outdated");
    this.takeUpStoredFigures();
  }

  update(): void {
    const { isRunning } = this.chapter;
    const isAsItCame = this.isBooks || !(this.editor.text || this.editor.original);
    if (isAsItCame && this.shownFor !== this.booksScript && !isRunning) this.showBooksOutput();
    if (this.blocker && (!this.blocker.error.textContent || this.blocker.isStale)) {
      this.error.textContent = "";
      this.blocker = undefined;
    }
    setEnabled(this.buttons.run, !isRunning);
    setEnabled(this.buttons.stop, isRunning);
    setEnabled(this.buttons.reset, !isRunning && this.editor.isChanged);
    if (this.editor.isChanged) this.discarded = undefined;
    this.buttons.undo.hidden = this.discarded === undefined;
    const hasOutput = this.printed.textContent || this.figures.length;
    this.stale.hidden = !(this.isStale && hasOutput) || isRunning;
    if (!this.stale.hidden)
      this.stale.textContent = this.change + (this.blocker ? "" : " Press Run.");
  }

  /** What is no longer as it was when the output was made. */
  private get change(): string {
    const [mine, ...codes] = JSON.parse(this.shownFor);
    const changed = this.chain.filter((cell, index) => cell.editor.text !== codes[index]);
    if (changed.includes(this)) return "The code has changed since this was run.";
    if (changed.length) {
      const names = new Intl.ListFormat("en-GB").format(changed.map((cell) => cell.label));
      return `The code of ${names}, above, has changed since this was run.`;
    }
    if (mine && this.chapter.mine) return "Your functions have changed since this was run.";
    return `This was run on ${mine ? "your" : "the book's"} functions.`;
  }

  private get isStale(): boolean {
    return this.shownFor !== this.script;
  }

  private takeUpStoredFigures(): void {
    const elements = findAll("figure", this.gallery);
    this.figures = elements.map((element, index) => Figure.stored(element, this.source(index)));
  }

  private source(index: number): Source {
    return {
      paint: async (values, isNarrow) => {
        if (!this.hasRun || !python.ready) return null;
        const seconds = this.ranWithNoLimit ? undefined : SECONDS;
        return python.call("cells.paint", [this.label, index, values, isNarrow], { seconds });
      },
      run: async (echo) => {
        echo("Waiting for another cell…");
        await this.chapter.idle();
        await this.chapter.run(this, false, echo);
      },
    };
  }
}
