// A figure: the stored picture until Python has drawn it, with its sliders or its player.
// Each is shown as an image, so nothing that a reader wrote in one can act on the page.

import { button, find, make, messageOf } from "../lib/dom";
import { Ended } from "../lib/python";
import { Player } from "./player";

const KEPT_FRAMES = 200;
const narrow = matchMedia("(max-width: 40rem)"); // as in site/pages/figures.py

type Slider = { name: string; low: number; high: number; value: number; step: number };
export type Controls = {
  description: string;
  sliders: Slider[];
  frames: number;
  perSecond: number;
  /** Of a stored figure: the still and then any frames, each as its wide and its narrow file. */
  files?: [string, string][];
};

/** Told how far a run has got, for a reader who began it away from the cell's own buttons. */
export type Echo = (words: string) => void;

/** Where new pictures come from. */
export type Source = {
  /** Gives null if Python has not run the figure's cell, or has been stopped since. */
  paint(values: number[], isNarrow: boolean): Promise<string | null>;
  run(echo: Echo): Promise<void>;
};

export class Figure {
  private picture: HTMLElement;
  private note = make("p", { className: "note bad", role: "status" });
  private waiting = make("span", { className: "waiting", role: "status" }); // at the moved slider
  private player?: Player;
  private values: number[];
  private files: Controls["files"];
  private kept = new Map<string, HTMLImageElement>(); // an animation's frames, which come round again
  private isWanted = false;
  private isBusy = false;
  private mayRun = false;

  static stored(element: HTMLElement, source?: Source): Figure {
    return new Figure(JSON.parse(element.dataset.controls ?? ""), source, element);
  }

  constructor(
    private controls: Controls,
    private source?: Source,
    readonly element: HTMLElement = make("figure", {}, make("div", { className: "picture" })),
  ) {
    this.picture = find(".picture", element);
    this.files = controls.files;
    this.values = controls.sliders.map((slider) => slider.value);
    if (controls.frames > 1) {
      const { frames, perSecond } = controls;
      this.player = new Player(frames, perSecond, () => this.refresh(), this.picture);
      element.append(this.player.element);
    }
    if (controls.sliders.length) element.append(this.sliders());
    element.append(this.note);
    narrow.addEventListener("change", () => element.isConnected && this.refresh());
  }

  /** Can it show a figure with these controls? Then the reader's sliders stay where they are. */
  fits({ sliders, frames, perSecond }: Controls): boolean {
    const own = [this.controls.sliders, this.controls.frames, this.controls.perSecond];
    return JSON.stringify(own) === JSON.stringify([sliders, frames, perSecond]);
  }

  /** Its cell has run again. If that was the book's own code, stored frames are still right. */
  redraw(description: string, isBooks: boolean): Promise<void> {
    this.controls.description = description;
    for (const image of this.kept.values()) URL.revokeObjectURL(image.src);
    this.kept = new Map(); // so that a frame of the old code, still on its way, is not kept
    this.files = isBooks && this.player ? this.controls.files : undefined;
    return this.refresh();
  }

  private sliders(): HTMLElement {
    const inputs: HTMLInputElement[] = [];
    const rows = this.controls.sliders.map(({ name, low, high, step, value }, index) => {
      const limits = { min: `${low}`, max: `${high}`, step: `${step}`, value: `${value}` };
      const input = make("input", { type: "range", ...limits, ariaLabel: name });
      const shown = make("span", { className: "value", ariaHidden: "true" }, rounded(value));
      input.oninput = (event) => {
        this.values[index] = event instanceof CustomEvent ? value : input.valueAsNumber;
        input.valueAsNumber = this.values[index];
        shown.textContent = rounded(this.values[index]);
        if (input.nextSibling !== this.waiting) input.after(this.waiting);
        this.files = undefined;
        this.mayRun = true;
        this.refresh();
      };
      inputs.push(input);
      return make("label", {}, make("span", {}, name), input, shown);
    });
    const back = button("Slide back", () => {
      for (const input of inputs) input.dispatchEvent(new CustomEvent("input"));
    });
    const letters = Math.max(...this.controls.sliders.map(({ name }) => name.length));
    this.element.style.cssText = `--rows: ${rows.length + 1}; --letters: ${letters}`;
    return make("div", { className: "sliders" }, ...rows, back);
  }

  /** Show the controls' values. Those that come while Python is drawing wait, and the last wins. */
  private async refresh(): Promise<void> {
    this.isWanted = true;
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.isWanted) {
      this.isWanted = false;
      try {
        await this.show();
        this.say("");
      } catch (error) {
        this.player?.setPlaying(false);
        this.picture.classList.add("outdated");
        const wasStopped = error instanceof Ended && error.why === "stopped";
        if (wasStopped) this.isWanted = false;
        this.say(wasStopped ? "" : messageOf(error));
      }
    }
    this.isBusy = this.mayRun = false;
  }

  private async show(): Promise<void> {
    const { kept } = this;
    const key = `${this.player?.frame} ${narrow.matches}`;
    let image = kept.get(key);
    if (!image) {
      image = make("img", { src: await this.address(), alt: this.controls.description });
      await image.decode().catch(() => {
        throw new Error("The picture did not load.");
      });
      if (this.player && kept.size < KEPT_FRAMES) kept.set(key, image);
    }
    const old = this.picture.querySelector("img");
    this.picture.replaceChildren(image);
    this.picture.classList.remove("outdated");
    if (old && ![...this.kept.values()].includes(old)) URL.revokeObjectURL(old.src);
  }

  private async address(): Promise<string> {
    const frame = this.player?.frame;
    if (this.files) return `figures/${this.files[(frame ?? -1) + 1][Number(narrow.matches)]}`;
    const values = frame === undefined ? this.values : [frame];
    let svg = await this.source?.paint(values, narrow.matches);
    if (!svg && this.mayRun) {
      this.mayRun = false;
      this.picture.classList.add("outdated");
      await this.source?.run((words) => this.waiting.replaceChildren(words));
      svg = await this.source?.paint(values, narrow.matches);
    }
    if (!svg) throw new Error("This cannot be drawn again until its cell has run.");
    return URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  }

  /** The wait is over, with this error or with none. */
  private say(error: string): void {
    this.waiting.replaceChildren();
    if (error !== this.note.textContent) this.note.textContent = error;
  }
}

const rounded = (value: number) => String(Number(value.toPrecision(6)));
