// A square picture of a plane, drawn as SVG paths, and worked by mouse, finger or keyboard.

export type Place = [number, number];
export type Span = [low: number, high: number];

/** What happens as something is dragged to a place. */
export type Drag = (place: Place) => void;

export type Handlers = {
  /** What would a press here take hold of? Where nothing would, a finger scrolls the page. */
  grab(pixel: Place, byFinger: boolean): Drag | undefined;
  /** A drag has begun. */
  onDrag?(): void;
  /** A press that did not move, or Enter. */
  onTap?(place: Place, byKeyboard: boolean): void;
  /** The mouse or the keyboard's cursor is here, or has left. */
  onPoint?(place: Place | null, byKeyboard: boolean): void;
};

const SVG = "http://www.w3.org/2000/svg";
const SHORTEST_STEP = 3; // pixels
const CURSOR_STEPS = 40;
const ARROW_KEYS: Record<string, Place> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const distance = (a: Place, b: Place) => Math.hypot(a[0] - b[0], a[1] - b[1]);

const text = ([x, y]: Place) => `${Math.round(x * 8) / 8} ${Math.round(y * 8) / 8}`;

export class Plot {
  span: Span = [0, 1];
  size = 1;
  private layers = new Map<string, SVGElement>();
  private contents = new Map<string, string>();
  private cursor: Place = [CURSOR_STEPS / 2, CURSOR_STEPS / 2];

  /** `redraw` is called whenever the picture's size changes. */
  constructor(
    readonly svg: SVGSVGElement,
    redraw: () => void,
  ) {
    new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect.width || 1;
      redraw();
    }).observe(svg);
  }

  pixel([x, y]: readonly number[]): Place {
    const [low, high] = this.span;
    const scale = this.size / (high - low);
    return [(x - low) * scale, (high - y) * scale];
  }

  place([across, down]: Place): Place {
    const [low, high] = this.span;
    const scale = (high - low) / this.size;
    return [low + across * scale, high - down * scale];
  }

  /** Set the path of this CSS class. Layers lie in the order in which they were first drawn. */
  draw(name: string, path: string): void {
    if (this.changes(name, path)) this.layer(name, "path").setAttribute("d", path);
  }

  /** Set the words of this CSS class, each at a pixel. */
  write(name: string, words: [Place, string][]): void {
    if (!this.changes(name, words.join())) return;
    const texts = words.map(([pixel, word]) => {
      const element = document.createElementNS(SVG, "text");
      element.setAttribute("transform", `translate(${text(pixel)})`);
      element.textContent = word;
      return element;
    });
    this.layer(name, "g").replaceChildren(...texts);
  }

  /** The path through each list of places. Steps too short to see are joined, to draw quickly. */
  lines(lists: Place[][], closed = false): string {
    let path = "";
    for (const list of lists) {
      let last: Place | undefined;
      for (const [index, place] of list.entries()) {
        const pixel = this.pixel(place);
        if (last && index < list.length - 1 && distance(pixel, last) < SHORTEST_STEP) continue;
        path += `${last ? " " : "M"}${text(pixel)}`;
        last = pixel;
      }
      if (last && closed) path += "z";
    }
    return path;
  }

  /** A shape, given as a path that starts from its centre, at each place. */
  marks(places: (readonly number[])[], shape: string): string {
    return places.map((place) => `M${text(this.pixel(place))}${shape}`).join("");
  }

  private changes(name: string, content: string): boolean {
    const before = this.contents.get(name);
    this.contents.set(name, content);
    return content !== before;
  }

  private layer(name: string, tag: string): SVGElement {
    const layer = this.layers.get(name) ?? this.svg.appendChild(document.createElementNS(SVG, tag));
    if (!this.layers.has(name)) layer.setAttribute("class", name);
    this.layers.set(name, layer);
    return layer;
  }

  /** A drag begins once a press has moved by `slack` pixels. */
  listen(handlers: Handlers, slack = 5): void {
    const { svg } = this;
    let held: { id: number; from: Place; drag?: Drag; moved: boolean } | undefined;
    const pixelOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Place => {
      const { left, top } = svg.getBoundingClientRect();
      const within = (x: number) => Math.min(Math.max(x, 0), this.size);
      return [within(clientX - left), within(clientY - top)];
    };

    svg.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button) return;
      const from = pixelOf(event);
      const drag = handlers.grab(from, event.pointerType !== "mouse");
      held = { id: event.pointerId, from, drag, moved: false };
      svg.setPointerCapture(event.pointerId);
    });
    // This follows pointerdown, and is the last chance to keep the page from scrolling.
    svg.addEventListener("touchstart", (event) => held?.drag && event.preventDefault(), {
      passive: false,
    });
    svg.addEventListener("pointermove", (event) => {
      const pixel = pixelOf(event);
      if (held?.id === event.pointerId) {
        if (!held.moved && distance(pixel, held.from) < slack) return;
        if (!held.moved && held.drag) handlers.onDrag?.();
        held.moved = true;
        held.drag?.(this.place(pixel));
      } else if (event.pointerType === "mouse") {
        svg.classList.toggle("can-grab", Boolean(handlers.grab(pixel, false)));
        handlers.onPoint?.(this.place(pixel), false);
      }
    });
    svg.addEventListener("pointerup", (event) => {
      if (held?.id === event.pointerId && !held.moved)
        handlers.onTap?.(this.place(held.from), false);
    });
    svg.addEventListener("lostpointercapture", (event) => {
      if (held?.id === event.pointerId) held = undefined;
    });
    svg.addEventListener("pointerleave", () => handlers.onPoint?.(null, false));
    svg.addEventListener("keydown", (event) => this.press(event, handlers));
    svg.addEventListener("blur", () => {
      this.draw("cursor", "");
      handlers.onPoint?.(null, true);
    });
  }

  private press(event: KeyboardEvent, handlers: Handlers): void {
    const way = ARROW_KEYS[event.key];
    const taps = event.key === "Enter" || event.key === " ";
    if (event.altKey || event.ctrlKey || event.metaKey || !(way || taps)) return;
    event.preventDefault();
    const moved = this.cursor.map((x, i) => x + (way?.[i] ?? 0) * (event.shiftKey ? 4 : 1));
    this.cursor = moved.map((x) => Math.min(Math.max(x, 0), CURSOR_STEPS)) as Place;
    const place = this.place(this.cursor.map((x) => (x * this.size) / CURSOR_STEPS) as Place);
    this.draw("cursor", this.marks([place], "m-12 0h24m-12-12v24"));
    if (taps) handlers.onTap?.(place, true);
    else handlers.onPoint?.(place, true);
  }
}
