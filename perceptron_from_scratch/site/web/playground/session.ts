// Keeps the playground and Python in step: one call a frame, with all that was done since the last.

import type { Place, Span } from "../lib/plot";
import { python } from "../lib/python";

export type Line = { ends: Place[]; sides: Place[][]; grips: Place[] };
export type Point = [x0: number, x1: number, label: number, wrong: number];

/** What browser/playground/frames.py gives. */
export type Frame = {
  link: string;
  settings: Record<string, string | number>;
  message: string;
  finished: boolean;
  window: Span;
  points: Point[];
  lines: Line[];
  accuracy: string;
  progress: string;
  working: string[];
  separable: boolean | null;
  overlap: Place[];
  pointer: { words: string; at?: Place[] } | null;
} & (PerceptronFrame | NetworkFrame);

export type PerceptronFrame = {
  arrows: Place[];
  shrink: number;
  before: Line | null;
  taught: Place[];
};

export type NetworkFrame = {
  hiddenWindow: Span;
  seen: Point[];
  /** In thousandths. */
  grid: [h0: number[], h1: number[]];
  lattice: number;
  region: Place[][];
  loss: number | null;
};

/** A method of browser/playground/actions.py's Play, and its arguments. */
export type Action = [name: string, ...values: unknown[]];

const MOST_UNDOS = 200;
const REPLACEABLE = ["set", "slide", "turn", "move", "aim"];

export class Session {
  frame?: Frame;
  training = false;
  /** Frames to go back to. */
  readonly past: Frame[] = [];
  private link = "";
  private actions: Action[] = [];
  private sent: Action[] = [];
  private pointer: Place | null = null;
  private stale = false;
  private busy = false;
  /** Raised to disown the call that is under way. */
  private turn = 0;
  private timer?: number;
  /** Whether any frame that awaits the screen came of an action, or undefined if none waits. */
  private unshown?: boolean;

  constructor(
    private show: (changed: boolean) => void,
    private fail: (message: string) => void,
  ) {}

  open(link: string): void {
    this.jump(link);
    void this.run();
  }

  undo(): void {
    let frame = this.past.pop();
    if (frame?.link === this.link) frame = this.past.pop() ?? frame; // that changed nothing
    if (!frame) return;
    this.jump(frame.link);
    this.frame = { ...frame, message: "", pointer: null };
    this.show(true);
  }

  /** Mark the place that Undo comes back to. */
  remember(): void {
    if (this.frame && this.frame.link !== this.past.at(-1)?.link) this.past.push(this.frame);
    if (this.past.length > MOST_UNDOS) this.past.shift();
  }

  /** Of the many moves of one drag, only the latest is worth a call. */
  act(action: Action): void {
    const [name, what] = this.actions.at(-1) ?? [""];
    const same = name === action[0] && (name === "aim" || what === action[1]);
    if (same && REPLACEABLE.includes(name)) this.actions.pop();
    this.actions.push(action);
    void this.run();
  }

  /** Is a newer value of this setting still on its way through Python? */
  awaits(setting?: string): boolean {
    return [...this.sent, ...this.actions].some(
      ([name, what]) => name === "set" && what === setting,
    );
  }

  point(place: Place | null): void {
    if (!this.frame || place === this.pointer) return;
    this.pointer = place;
    void this.run();
  }

  /** Repeat an action until `pause`. `wait` gives the milliseconds from each one to the next. */
  train(action: Action, wait: (count: number) => number, undoEach: boolean): void {
    this.training = true;
    const next = (count: number) => {
      const ready = !this.actions.length;
      if (ready && (undoEach || !count)) this.remember();
      if (ready) this.act(action);
      this.timer = window.setTimeout(next, Math.max(10, wait(count)), count + Number(ready));
    };
    next(0);
  }

  pause(): void {
    if (this.training) this.actions = this.actions.filter(([name]) => !/step|train/.test(name));
    this.training = false;
    clearTimeout(this.timer);
  }

  private jump(link: string): void {
    this.pause();
    this.link = link;
    this.actions = [];
    this.turn += 1;
    this.frame = undefined;
  }

  private async run(): Promise<void> {
    this.stale = true;
    if (this.busy) return;
    this.busy = true;
    try {
      while (this.stale) {
        this.stale = false;
        await Promise.all([this.call(), new Promise(requestAnimationFrame)]);
      }
    } catch (error) {
      this.pause();
      this.fail((error as Error).message);
    }
    this.busy = false;
  }

  private async call(): Promise<void> {
    const { turn } = this;
    const actions = this.actions.splice(0);
    this.sent = actions;
    const values = [this.link, actions, this.pointer];
    const frame = await python.call<Frame>("playground.frame", values, { seconds: 60 });
    this.sent = [];
    if (turn !== this.turn) return;
    // Mere pointing must not wipe away the last step's working, or a message.
    const pointing = this.frame && !actions.length;
    this.frame = this.frame && pointing ? { ...this.frame, pointer: frame.pointer } : frame;
    this.link = frame.link;
    if (frame.finished) this.pause();
    this.showSoon(actions.length > 0);
  }

  /** Draw at the screen's next refresh, by when Python is at work on the frame after. */
  private showSoon(changed: boolean): void {
    if (this.unshown === undefined) {
      requestAnimationFrame(() => {
        if (this.frame) this.show(Boolean(this.unshown));
        this.unshown = undefined;
      });
    }
    this.unshown ||= changed;
  }
}
