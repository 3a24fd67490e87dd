// Draws a frame of the playground. Each layer's look is in pages/playground.css.

import type { Place, Plot } from "../lib/plot";
import type { Frame, Line, NetworkFrame, PerceptronFrame, Point } from "./session";

const circle = (r: number) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const triangle = (r: number) => `m0 ${-1.35 * r}l${1.25 * r} ${2.15 * r}h${-2.5 * r}z`;
const square = (r: number) => `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`;
const CROSS = "m-5-5l10 10m0-10l-10 10";

export function drawPerceptron(plot: Plot, frame: Frame & PerceptronFrame): void {
  const [line] = frame.lines;
  const [tip, oldTip] = frame.arrows;
  plot.span = frame.window;
  sides(plot, line);
  const rules = ticks(plot).flatMap((t) => crossAt(plot, t));
  plot.draw("rules", plot.lines(rules));
  plot.draw("origin", plot.lines(crossAt(plot, 0)));
  plot.draw("before", plot.lines([frame.before?.ends ?? []]));
  plot.draw("boundary", plot.lines([line.ends]));
  axes(plot, "x");
  points(plot, frame.points, frame.overlap);
  plot.draw("taught", plot.marks(frame.taught, circle(14)));
  plot.draw("arrow old", oldTip ? arrow(plot, [0, 0], oldTip) : "");
  plot.draw("arrow change", oldTip ? arrow(plot, oldTip, tip) : "");
  plot.draw("tip", plot.marks([tip], circle(13)));
  plot.draw("arrow", arrow(plot, [0, 0], tip));
  plot.draw("grips", plot.marks(line.grips, square(5)));
  const [x, y] = plot.pixel(tip);
  const beside: Place = [Math.min(Math.max(x, 30), plot.size - 30), y < 40 ? y + 30 : y - 18];
  plot.write("name", [[beside, frame.shrink > 1 ? `w ÷ ${frame.shrink}` : "w"]]);
  plot.write("verdict", [[[plot.size / 2, 14], verdict(frame)]]);
}

export function drawNetwork(inputs: Plot, hidden: Plot, frame: Frame & NetworkFrame): void {
  const { lattice, grid } = frame;
  const [low, high] = frame.window;
  const steps = [...Array(lattice).keys()];
  const grip = square(inputs.size > 250 ? 5 : 3.5);

  inputs.span = frame.window;
  inputs.draw("side-0", `M0 0H${inputs.size}V${inputs.size}H0z`);
  inputs.draw("paper", inputs.lines(frame.region, true));
  inputs.draw("side-1", inputs.lines(frame.region, true));
  const crosses = steps.map((i) => crossAt(inputs, low + ((high - low) * i) / (lattice - 1)));
  for (const axis of [0, 1])
    inputs.draw(`fixed-${axis}`, inputs.lines(crosses.map((c) => c[axis])));
  for (const unit of [0, 1]) inputs.draw(`unit-${unit}`, inputs.lines([frame.lines[unit].ends]));
  inputs.draw("boundary", inputs.lines(frame.region, true));
  axes(inputs, "x");
  points(inputs, frame.points, []);
  for (const unit of [0, 1]) {
    inputs.draw(`grips of-${unit}`, inputs.marks(frame.lines[unit].grips, grip));
  }

  hidden.span = frame.hiddenWindow;
  sides(hidden, frame.lines[2]);
  const node = (column: number, row: number): Place => [
    grid[0][row * lattice + column] / 1000,
    grid[1][row * lattice + column] / 1000,
  ];
  const bent = frame.settings.activation === "step" ? [] : steps;
  hidden.draw("fixed-0", hidden.lines(bent.map((i) => steps.map((j) => node(i, j)))));
  hidden.draw("fixed-1", hidden.lines(bent.map((j) => steps.map((i) => node(i, j)))));
  hidden.draw("boundary", hidden.lines([frame.lines[2].ends]));
  axes(hidden, "h");
  points(hidden, frame.seen, frame.overlap);
  hidden.draw("grips", hidden.marks(frame.lines[2].grips, grip));
  hidden.write("verdict", [[[hidden.size / 2, hidden.size - 22], verdict(frame)]]);
  hidden.draw("cursor", hidden.marks(frame.pointer?.at ?? [], "m-12 0h24m-12-12v24"));
}

export function verdict({ separable }: Frame): string {
  if (separable === null) return "no points yet";
  return separable ? "separable" : "not separable";
}

function sides(plot: Plot, line: Line): void {
  for (const label of [0, 1]) plot.draw(`side-${label}`, plot.lines([line.sides[label]], true));
}

function points(plot: Plot, all: Point[], overlap: Place[]): void {
  const r = (all.length < 50 ? 6 : 4.5) * (plot.size > 250 ? 1 : 0.65);
  const withLabel = (wanted: number) => all.filter(([, , label]) => label === wanted);
  const wrong = all.filter(([, , , isWrong]) => isWrong);
  plot.draw("wrong", plot.marks(wrong, circle(r * 1.75)));
  plot.draw("class-0", plot.marks(withLabel(0), circle(r)));
  plot.draw("class-1", plot.marks(withLabel(1), triangle(r)));
  plot.draw("overlap", plot.marks(overlap, CROSS));
}

/** The upright line and the level line at this value, from edge to edge. */
function crossAt({ span }: Plot, value: number): Place[][] {
  return [span.map((end) => [value, end]), span.map((end) => [end, value])];
}

function ticks({ span: [low, high], size }: Plot): number[] {
  const step = 2 ** Math.ceil(Math.log2((high - low) / (size > 250 ? 7 : 4)));
  const first = Math.floor(low / step) + 1;
  return Array.from({ length: Math.ceil(high / step) - first }, (_, i) => (first + i) * step);
}

/** Numbers and names go just inside the edges, which leaves a phone's whole width to the plane. */
function axes(plot: Plot, letter: string): void {
  const { size } = plot;
  const marks = ticks(plot).map((t): [Place, string] => [plot.pixel([t, t]), String(t)]);
  const across = marks.filter(([[x]]) => x > 18 && x < size - 34);
  const up = marks.filter(([[, y]]) => y > 30 && y < size - 18);
  plot.write("ticks across", [
    ...across.map(([[x], word]): [Place, string] => [[x, size - 4], word]),
    [[size - 13, size - 4], `${letter}0`],
  ]);
  plot.write("ticks", [
    ...up.map(([[, y], word]): [Place, string] => [[3, y + 4], word]),
    [[3, 13], `${letter}1`],
  ]);
}

function arrow(plot: Plot, from: Place, to: Place): string {
  const [[x0, y0], [x1, y1]] = [plot.pixel(from), plot.pixel(to)];
  const angle = Math.atan2(y0 - y1, x0 - x1);
  const length = Math.min(11, Math.hypot(x0 - x1, y0 - y1));
  const barb = (by: number) => [x1 + length * Math.cos(by), y1 + length * Math.sin(by)];
  return `M${x0} ${y0}L${x1} ${y1}M${barb(angle - 0.45)}L${x1} ${y1}L${barb(angle + 0.45)}`;
}

/** The loss so far, on a 100 x 100 box, with zero at the bottom. */
export function lossPath(losses: Place[]): string {
  if (losses.length < 2) return "";
  const [[first], [last]] = [losses[0], losses[losses.length - 1]];
  const top = Math.max(...losses.map(([, loss]) => loss)) || 1;
  const at = ([epoch, loss]: Place) => [
    (100 * (epoch - first)) / (last - first),
    100 - (100 * loss) / top,
  ];
  return `M${losses.map(at).join(" ")}`;
}
