// Keeps the playground and Python in step: one call a frame, with all that was done since the last.

import type { Place } from "../lib/plot";
import { python } from "../lib/python";
import type { Action, Frame, Pointer, Record } from "./frame";

/** All that Python needs to make a frame again. It remembers nothing itself. */
type State = { link: string; table: string; history: Record[] };
type Look = { unit: string; along: number[][]; shows_fresh: boolean };

const MOST_UNDOS = 200;
const REPLACEABLE = ["set", "slide", "turn", "move", "aim"];
const REST = 300; // milliseconds with nothing done, after which a rough frame is made good
const LIMIT = { seconds: 60 };

const isTraining = ([name]: Action) => name === "step" || name === "train";

export class Session {
  frame?: Frame;
  training = false;
  state: State = { link: "", table: "", history: [] };
  readonly look: Look = { unit: "0.0", along: [], shows_fresh: false };
  /** What to go back to. A perceptron's frame is kept too, for the working of its update. */
  readonly past: (State & { frame?: Frame })[] = [];
  private actions: Action[] = [];
  private sent: Action[] = [];
  private pointer: Place | null = null;
  private wanted?: "frame" | "pointer";
  private busy = false;
  /** Raised to disown the call that is under way. */
  private turn = 0;
  private trainer?: number;
  private rester?: number;
  private isUnshown = false;

  constructor(
    private show: () => void,
    private fail: (message: string) => void,
  ) {}

  open(link: string): void {
    this.jump({ ...this.state, link, history: [] });
    void this.run("frame");
  }

  undo(): void {
    let earlier = this.past.pop();
    if (earlier && this.isNow(earlier)) earlier = this.past.pop() ?? earlier; // that changed nothing
    if (!earlier) return;
    const { frame, ...state } = earlier;
    this.jump(state);
    this.frame = frame && { ...frame, message: "", pointer: null };
    if (frame) this.show();
    else void this.run("frame");
  }

  /** Mark the place that Undo comes back to. */
  remember(): void {
    if (!this.frame || this.isNow(this.past.at(-1))) return;
    this.past.push({ ...this.state, frame: "arrows" in this.frame ? this.frame : undefined });
    if (this.past.length > MOST_UNDOS) this.past.shift();
  }

  /** Of the many moves of one drag, only the latest is worth a call. */
  act(action: Action): void {
    const [name, what] = this.actions.at(-1) ?? [""];
    const same = name === action[0] && (name === "aim" || what === action[1]);
    if (same && REPLACEABLE.includes(name)) this.actions.pop();
    this.actions.push(action);
    void this.run("frame");
  }

  /** Something done once, which Undo takes back. */
  actOnce(action: Action): void {
    this.remember();
    this.act(action);
  }

  lookAt(changes: Partial<Look>): void {
    Object.assign(this.look, changes);
    void this.run("frame");
  }

  /** Is a newer value of this setting still on its way through Python? */
  awaits(setting?: string): boolean {
    return [...this.sent, ...this.actions].some(
      ([name, what]) => name === "set" && what === setting,
    );
  }

  point(place: Place | null): void {
    if (place === this.pointer) return;
    this.pointer = place;
    if (this.frame) void this.run("pointer");
  }

  /** Repeat an action until `pause`. `wait` gives the milliseconds from each one to the next. */
  train(action: Action, wait: (count: number) => number, undoEach: boolean): void {
    this.training = true;
    const next = (count: number) => {
      const ready = !this.actions.some(isTraining);
      if (ready && (undoEach || !count)) this.remember();
      if (ready) this.act(action);
      this.trainer = window.setTimeout(next, Math.max(10, wait(count)), count + Number(ready));
    };
    next(0);
  }

  /** It stops at the frame that it has: training that is under way in Python is thrown away. */
  pause(): void {
    if (!this.training) return;
    this.training = false;
    clearTimeout(this.trainer);
    const disowned = this.sent.some(isTraining) ? this.sent.splice(0) : [];
    this.actions = [...disowned, ...this.actions].filter((action) => !isTraining(action));
    if (disowned.length) this.turn += 1;
    void this.run("frame");
  }

  /** Ask Python something else about what is on the screen. */
  ask<Answer>(name: string): Promise<Answer> {
    const { link, table } = this.state;
    const extras = { ...this.look, table, pointer: this.pointer };
    return python.call<Answer>(`playground.${name}`, [link, extras], LIMIT);
  }

  private isNow(state?: State): boolean {
    return state?.link === this.state.link && state.table === this.state.table;
  }

  private jump(state: State): void {
    this.training = false;
    clearTimeout(this.trainer);
    clearTimeout(this.rester);
    this.state = state;
    this.actions = [];
    this.turn += 1;
    this.frame = undefined;
  }

  private async run(wanted: "frame" | "pointer"): Promise<void> {
    if (this.wanted !== "frame") this.wanted = wanted;
    if (this.busy) return;
    this.busy = true;
    try {
      while (this.wanted) {
        const isWhole = this.wanted === "frame";
        this.wanted = undefined;
        const pace = new Promise((resolve) => setTimeout(resolve, 15));
        await Promise.all([isWhole ? this.makeFrame() : this.follow(), pace]);
      }
    } catch (error) {
      this.training = false;
      clearTimeout(this.trainer);
      this.sent = [];
      this.fail((error as Error).message);
    }
    this.busy = false;
  }

  private async follow(): Promise<void> {
    const { turn } = this;
    const pointer = await this.ask<Pointer>("follow");
    if (turn !== this.turn || !this.frame) return;
    this.frame = { ...this.frame, pointer };
    this.showSoon();
  }

  private async makeFrame(): Promise<void> {
    clearTimeout(this.rester);
    const { turn, pointer } = this;
    const { link, ...rest } = this.state;
    const actions = this.actions.splice(0);
    this.sent = [...actions];
    const hurried = this.training || actions.length > 0;
    const extras = { ...rest, ...this.look, pointer, hurried };
    const frame = await python.call<Frame>("playground.frame", [link, actions, extras], LIMIT);
    this.sent = [];
    if (turn !== this.turn) return;

    // Mere looking must not wipe away a message, or the working of a perceptron's update.
    const before = actions.length ? undefined : this.frame;
    const { message } = before ?? frame;
    const isFirst = !this.frame;
    this.frame = before && "arrows" in before ? before : { ...frame, message };
    const history = "history" in frame ? frame.history : [];
    this.state = { ...this.state, link: frame.link, history };
    if (frame.finished) this.pause();
    if ("rough" in frame && frame.rough && !this.training) {
      this.rester = window.setTimeout(() => this.run("frame"), REST);
    }
    // A tab that is out of sight has no refreshes, and its first frame must not wait for one.
    if (isFirst) this.show();
    else this.showSoon();
  }

  /** Draw at the screen's next refresh, by when Python is at work on the frame after. */
  private showSoon(): void {
    if (this.isUnshown) return;
    this.isUnshown = true;
    requestAnimationFrame(() => {
      this.isUnshown = false;
      if (this.frame) this.show();
    });
  }
}
