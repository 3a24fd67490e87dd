// Running a chapter's cells in order.

import { findAll, make, messageOf } from "../lib/dom";
import { Ended, python } from "../lib/python";
import { Cell, type Chapter, SECONDS } from "./cell";
import type { Controls, Echo } from "./figure";
import { OwnFunctions } from "./own_functions";

/** What browser/cells/runner.py's `run` gives. */
type Outcome = { figures: Controls[]; error: string; remark: string };

export class Cells implements Chapter {
  readonly all: Cell[] = [];
  isRunning = false;
  private running = Promise.resolve();
  private own: OwnFunctions;

  constructor() {
    const main: Cell[] = [];
    const runAll = async (echo: Echo) => {
      await this.idle();
      await this.run(main[main.length - 1], false, echo);
      return main.find((cell) => cell.error.textContent)?.element;
    };
    this.own = new OwnFunctions(() => this.update(), runAll);
    for (const element of findAll("main > .cell:not(.trial)")) {
      main.push(new Cell(element, [...main], this));
    }
    const others = findAll(".trial, .answer .cell").map((each) => new Cell(each, main, this));
    this.all.push(...main, ...others);
    if (main.length) findAll("h1")[0].after(this.own.element);
    this.update();
  }

  get mine() {
    return this.own.mine;
  }

  update(): void {
    for (const cell of this.all) cell.update();
  }

  async idle(): Promise<void> {
    while (this.isRunning) await this.running;
  }

  run(chosen: Cell, isPatient = false, echo?: Echo): Promise<void> {
    if (this.isRunning) return this.running;
    this.isRunning = true;
    this.update();
    const [clock, began] = [make("span", { ariaHidden: "true" }), Date.now()];
    const ticking = setInterval(() => {
      clock.textContent = ` ${Math.round((Date.now() - began) / 1000)} s`;
    }, 1000);
    const bar = make("progress", { ariaHidden: "true" });
    const say = (words: string) => {
      chosen.status.replaceChildren(bar, words, clock);
      echo?.(words);
    };
    this.running = this.runUpTo(chosen, isPatient, say).finally(() => {
      clearInterval(ticking);
      this.isRunning = false;
      this.update();
    });
    return this.running;
  }

  private async runUpTo(chosen: Cell, isPatient: boolean, say: (words: string) => void) {
    // All is read now, since the reader may type while it runs.
    const { mine } = this;
    const steps = chosen.chain.map((cell) => {
      const seconds = cell.isBooks || isPatient ? undefined : SECONDS;
      return { cell, code: cell.editor.text, script: cell.script, seconds };
    });
    chosen.error.textContent = "";
    chosen.longer.hidden = true;
    say(python.ready ? "Running…" : "Starting Python…");
    let current = chosen;
    let borrowed = "";
    try {
      const earlier = steps.slice(0, -1).map(({ code }) => code);
      const first = await python.call<number>("cells.resume", [earlier, mine]);
      for (const { cell, code, script, seconds } of steps.slice(first)) {
        current = cell;
        const among = earlier.length > 1 ? ` of the ${earlier.length}` : ",";
        say(cell === chosen ? "Running…" : `First running ${cell.label}${among} above…`);
        cell.begin(script, mine, !seconds);
        const { figures, error, remark } = await python.call<Outcome, { printed: string }>(
          "cells.run",
          [code, cell.label, cell === chosen],
          { seconds, onEvent: ({ printed }) => cell.printed.append(printed) },
        );
        await cell.draw(figures, !error, cell === chosen);
        borrowed ||= remark;
        if (error) throw new Error(error);
        if (!python.ready) throw new Ended("stopped", ""); // while a figure was being drawn
      }
      const remark = chosen.editor.isChanged ? this.own.remark(chosen.editor.text) : "";
      chosen.status.textContent = `Done.${remark} ${borrowed}`.trim();
    } catch (error) {
      report(error, current, chosen, Boolean(mine));
    }
  }
}

function report(error: unknown, current: Cell, chosen: Cell, isMine: boolean): void {
  const why = error instanceof Ended ? error.why : "error";
  const isUnedited = why === "stopped" ? !current.editor.isChanged : current.isBooks;
  if (why !== "error" && isUnedited) current.showBooksOutput();
  chosen.status.textContent = why === "stopped" ? "Stopped." : "";
  chosen.longer.hidden = current.longer.hidden = why !== "timeout";
  if (why === "stopped") return;
  let words = messageOf(error) + (why === "timeout" ? " Is there an endless loop?" : "");
  if (why === "error" && isMine && !current.chain.some((cell) => cell.editor.isChanged)) {
    words += "\nThis cell works with the book's functions, so Check your own.";
  }
  current.error.textContent = words;
  if (current !== chosen) {
    chosen.error.textContent = `This needs ${current.label}, above, which failed:\n${words}`;
    chosen.blocker = current;
  }
}
