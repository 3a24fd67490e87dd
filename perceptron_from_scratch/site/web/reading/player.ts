// An animation's controls: Play, Pause, and a slider to scrub with.

import { button, make } from "../lib/dom";

const REST = 1500; // milliseconds on the last frame, before it begins again
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Player {
  readonly element: HTMLElement;
  private toggle = button("Play", () => this.setPlaying(!this.isPlaying));
  private scrubber: HTMLInputElement;
  private count = make("span", { className: "value faint", ariaHidden: "true" });
  private isPlaying = false;
  private isInView = false;
  private isLooping = false;

  /** `show` draws `frame`. It starts on the last, which is the figure's still. */
  constructor(
    private frames: number,
    private perSecond: number,
    private show: () => Promise<void>,
    picture: Element,
  ) {
    const last = String(frames - 1);
    this.scrubber = make("input", { type: "range", max: last, value: last, ariaLabel: "Frame" });
    this.scrubber.oninput = () => {
      this.setPlaying(false);
      this.go(this.frame);
    };
    this.element = make("div", { className: "player" }, this.toggle, this.scrubber, this.count);
    this.count.textContent = `${frames} of ${frames}`;
    this.setPlaying(!reducedMotion.matches);
    reducedMotion.addEventListener("change", () => reducedMotion.matches && this.setPlaying(false));
    const inView = (entries: IntersectionObserverEntry[]) => {
      this.isInView = Boolean(entries.at(-1)?.isIntersecting);
      this.loop();
    };
    new IntersectionObserver(inView, { threshold: 0.2 }).observe(picture);
  }

  get frame(): number {
    return this.scrubber.valueAsNumber;
  }

  setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    this.toggle.textContent = isPlaying ? "Pause" : "Play";
    this.loop();
  }

  private go(frame: number): Promise<void> {
    this.scrubber.valueAsNumber = frame;
    this.scrubber.ariaValueText = this.count.textContent = `${frame + 1} of ${this.frames}`;
    return this.show();
  }

  private async loop(): Promise<void> {
    if (this.isLooping) return;
    this.isLooping = true;
    while (this.isPlaying && this.isInView) {
      const next = (this.frame + 1) % this.frames;
      const wait = 1000 / this.perSecond + (next === this.frames - 1 ? REST : 0);
      await Promise.all([this.go(next), new Promise((done) => setTimeout(done, wait))]);
    }
    this.isLooping = false;
  }
}
