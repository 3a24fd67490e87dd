// A chapter's cells: Run, Stop, Edit and Reset.

import { button, find, findAll, make, messageOf, setEnabled } from "./dom";
import { Editor } from "./editor";
import { Ended, python } from "./python";

const SECONDS = 30; // for a cell that could be endless: one that is changed, or follows a change

type Failure = { message: string } | null;

const cells: Cell[] = [];
let running: Cell | undefined;
let patient = false;

class Cell {
  readonly editor: Editor;
  readonly label: string;
  readonly printed: HTMLElement;
  readonly stored: string;
  readonly status = make("span", { className: "status faint", role: "status" });
  readonly error = make("pre", { className: "error", role: "alert" });
  readonly stale = make("p", { className: "stale", hidden: true });
  readonly buttons = {
    run: button("Run", () => run(this), "primary"),
    stop: button("Stop", () => python.stop()),
    edit: button("Edit", () => this.editor.focus()),
    reset: button("Reset", () => this.reset()),
    longer: button("Run with no time limit", () => {
      patient = true;
      run(this);
    }),
  };
  /** The code that the output below came from: this cell's, and that of those before it. */
  shownFor: string;

  /** An answer's cell follows all of the chapter's, and no cell follows it. */
  constructor(
    readonly element: HTMLElement,
    readonly earlier: Cell[],
  ) {
    this.label = element.dataset.label ?? "";
    const page = document.body.dataset.page;
    const key = `cell:${page}:${element.dataset.key}`;
    this.editor = new Editor(find(".code", element), key, `The code of ${this.label}`);
    this.editor.onChange = update;
    this.editor.onRun = () => run(this);
    this.printed = find(".printed", element);
    this.stored = this.printed.textContent ?? "";
    this.shownFor = this.script("original");
    this.buttons.longer.hidden = true;
    this.stale.textContent = "The code has changed since this was printed. Press Run.";
    const name = make("span", { className: "label faint" }, this.label);
    find(".controls", element).append(...Object.values(this.buttons), this.status, name);
    element.append(this.error, this.stale);
  }

  script(which: "original" | "text"): string {
    return JSON.stringify([...this.earlier, this].map((cell) => cell.editor[which]));
  }

  get followsChange(): boolean {
    return this.script("text") !== this.script("original");
  }

  reset(): void {
    this.editor.reset();
    this.printed.textContent = this.stored;
    this.error.textContent = this.status.textContent = "";
    this.buttons.longer.hidden = true;
    this.shownFor = this.script("original");
    update();
  }

  update(): void {
    const isCurrent = this.shownFor === this.script("text");
    if (!isCurrent && !this.followsChange && !running) {
      this.reset(); // the book's code again, so the book's output again
      return;
    }
    setEnabled(this.buttons.run, !running);
    setEnabled(this.buttons.stop, Boolean(running));
    setEnabled(this.buttons.reset, !running && this.editor.isChanged);
    this.stale.hidden = isCurrent || !this.printed.textContent;
    let next = this.element.nextElementSibling;
    for (; next?.matches("figure"); next = next.nextElementSibling) {
      find(".stale", next).hidden = !this.followsChange;
    }
  }
}

function update(): void {
  for (const cell of cells) cell.update();
}

async function run(chosen: Cell): Promise<void> {
  if (running) return;
  running = chosen;
  update();
  const chain = [...chosen.earlier, chosen];
  const codes = chain.map((cell) => cell.editor.text);
  const limits = chain.map((cell) => (cell.followsChange && !patient ? SECONDS : undefined));
  const [bar, clock, began] = [make("progress"), make("span", { ariaHidden: "true" }), Date.now()];
  const ticking = setInterval(() => {
    clock.textContent = ` ${Math.round((Date.now() - began) / 1000)} s`;
  }, 1000);
  const say = (words: string) => chosen.status.replaceChildren(bar, words, clock);
  chosen.error.textContent = "";
  chosen.buttons.longer.hidden = true;
  say(python.ready ? "Running…" : "Starting Python…");
  let current = chosen;
  try {
    const first = await python.call<number>("cells.resume", [codes.slice(0, -1)]);
    for (let index = first; index < chain.length; index++) {
      const cell = chain[index];
      current = cell;
      say(
        cell === chosen
          ? "Running…"
          : `First running ${cell.label} (${index + 1} of ${chain.length})…`,
      );
      cell.printed.textContent = cell.error.textContent = "";
      cell.shownFor = JSON.stringify(codes.slice(0, index + 1));
      const failure = await python.call<Failure, { printed: string }>(
        "cells.run",
        [codes[index], cell.label, cell === chosen],
        { seconds: limits[index], onEvent: ({ printed }) => cell.printed.append(printed) },
      );
      if (failure) throw new Error(failure.message);
    }
    const isSilent = chosen.editor.isChanged && !chosen.printed.textContent;
    chosen.status.textContent = isSilent ? "Done. To see a value, print it." : "Done.";
  } catch (error) {
    const why = error instanceof Ended ? error.why : "error";
    chosen.status.textContent = why === "stopped" ? "Stopped." : "";
    chosen.buttons.longer.hidden = why !== "timeout";
    if (why === "stopped") return;
    const words = messageOf(error) + (why === "timeout" ? " Is there an endless loop?" : "");
    current.error.textContent = words;
    if (current !== chosen) {
      chosen.error.textContent = `This needs ${current.label}, above, which failed:\n${words}`;
    }
  } finally {
    clearInterval(ticking);
    running = undefined;
    update();
  }
}

export function setUpCells(): void {
  for (const element of findAll("main > .cell")) cells.push(new Cell(element, [...cells]));
  const chapter = [...cells];
  for (const element of findAll(".answer .cell")) cells.push(new Cell(element, chapter));
  update();
}
