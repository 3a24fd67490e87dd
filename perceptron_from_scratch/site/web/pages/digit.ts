// The digit pad: strokes go to Python, and the 8 x 8 picture and ten probabilities come back.

import { find, findAll, messageOf, pageData, say } from "../lib/dom";
import { type Place, Plot } from "../lib/plot";
import { Ended, python } from "../lib/python";

/** What browser/digit_pad/reader.py gives. */
type Reading = { inks: number[]; probabilities: number[]; digit: number | null; words: string };

const network = pageData<string>();
const pad = new Plot(find<SVGSVGElement>("#pad"), draw);
let strokes: Place[][] = [];
const past: Place[][][] = []; // the drawings that Undo goes back through
let penIsDown = false; // for the keyboard
let stale = false;
let busy = false;

/** The pad's second number goes up, and Python's down, as a picture's rows do. */
const flipped = (all: Place[][]) => all.map((stroke) => stroke.map(([x, y]): Place => [x, 1 - y]));

function draw(): void {
  // Each stroke's first place is given twice, so that a dot shows.
  pad.draw("ink", pad.lines(strokes.map((stroke) => [stroke[0], ...stroke])));
}

function show({ inks, probabilities, digit, words }: Reading): void {
  findAll("#picture rect").forEach((block, index) => {
    block.setAttribute("fill-opacity", String(inks[index] / 16));
  });
  findAll("#classes li").forEach((row, index) => {
    row.classList.toggle("chosen", index === digit);
    row.style.setProperty("--share", String(probabilities[index] ?? 0));
    const percent = digit === null ? "" : `${(100 * probabilities[index]).toFixed(1)}%`;
    find(".percent", row).textContent = percent;
  });
  say("#digit", String(digit ?? "?"));
  say("#words", words);
}

async function reporting(work: () => Promise<void>): Promise<void> {
  try {
    await work();
    say("#fault", "");
    find("#again").hidden = true;
  } catch (error) {
    say("#fault", messageOf(error));
    find("#again").hidden = !(error instanceof Ended);
  }
  find("#starting").hidden = true;
}

/** Read the drawing as it grows, with one call under way at a time. */
async function changed(): Promise<void> {
  draw();
  stale = true;
  if (busy) return;
  busy = true;
  find("#reading").ariaBusy = "true";
  while (stale) {
    stale = false;
    const values = [network, flipped(strokes)];
    await reporting(async () => show(await python.call("digit_pad.read", values, { seconds: 60 })));
  }
  find("#reading").ariaBusy = "false";
  busy = false;
}

function extend(place: Place): void {
  strokes.at(-1)?.push(place);
  void changed();
}

function begin(place: Place): void {
  past.push(strokes);
  strokes = [...strokes, [place]];
}

function startAfresh(others: Place[][]): void {
  if (strokes.length || others.length) past.push(strokes);
  replace(others);
}

function replace(others: Place[][]): void {
  strokes = others;
  penIsDown = false;
  void changed();
}

let start: Place;
pad.listen(
  {
    grab(pixel) {
      start = pad.place(pixel);
      return extend;
    },
    onDrag: () => begin(start),
    onTap(place, byKeyboard) {
      penIsDown = byKeyboard && !penIsDown;
      if (penIsDown) begin(place);
      void changed();
    },
    onPoint(place, byKeyboard) {
      if (byKeyboard && penIsDown && place) extend(place);
      else if (byKeyboard) penIsDown = false;
    },
  },
  2,
);

find("#clear").addEventListener("click", () => startAfresh([]));
find("#undo").addEventListener("click", () => replace(past.pop() ?? strokes));
find("#example").addEventListener("click", () =>
  reporting(async () => startAfresh(flipped(await python.call("digit_pad.example", [Date.now()])))),
);
find("#again").addEventListener("click", changed);
void changed();
