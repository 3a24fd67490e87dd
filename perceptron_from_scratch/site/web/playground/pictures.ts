// Draws the playground's spaces. Each layer's look is in pictures.css.

import type { Place, Plot } from "../lib/plot";
import type { LayerSpace, Line, NetworkFrame, PerceptronFrame, Point, Space } from "./frame";

const circle = (r: number) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const triangle = (r: number) => `m0 ${-1.35 * r}l${1.25 * r} ${2.15 * r}h${-2.5 * r}z`;
const square = (r: number) => `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`;
const CROSS = "m-5-5l10 10m0-10l-10 10";

export const hasGrips = ({ unit }: Line, chosen: string) => unit === chosen || unit === "output";

export function drawPerceptron(plot: Plot, frame: PerceptronFrame): void {
  const [space] = frame.spaces;
  const [line] = space.lines;
  const [tip, oldTip] = frame.arrows;
  plot.span = space.window;
  sides(plot, line);
  const rules = ticks(plot).flatMap((t) => crossAt(plot, t));
  plot.draw("rules", plot.lines(rules));
  plot.draw("origin", plot.lines(crossAt(plot, 0)));
  plot.draw("before", plot.lines([frame.before?.ends ?? []]));
  plot.draw("boundary", plot.lines([line.ends]));
  axes(plot, space.names);
  points(plot, space);
  plot.draw("taught", plot.marks(frame.taught, circle(14)));
  plot.draw("arrow old", oldTip ? arrow(plot, [0, 0], oldTip) : "");
  plot.draw("arrow change", oldTip ? arrow(plot, oldTip, tip) : "");
  plot.draw("tip", plot.marks([tip], circle(13)));
  plot.draw("arrow", arrow(plot, [0, 0], tip));
  plot.draw("grips", plot.marks(line.grips, square(5)));
  const [x, y] = plot.pixel(tip);
  const beside: Place = [Math.min(Math.max(x, 30), plot.size - 30), y < 40 ? y + 30 : y - 18];
  plot.write("name", [[beside, frame.shrink > 1 ? `w ÷ ${frame.shrink}` : "w"]]);
  plot.write("verdict", [[[plot.size / 2, 14], space.verdict]]);
  followed(plot, frame.pointer?.at[0]);
}

export function drawNetwork(plots: Plot[], frame: NetworkFrame): void {
  const { chosen } = frame;
  for (const [depth, space] of frame.spaces.entries()) {
    const plot = plots[depth];
    const output = space.lines.find(({ unit }) => unit === "output");
    const hidden = space.lines.filter((line) => line !== output);
    const ends = (isChosen: boolean) =>
      hidden.filter(({ unit }) => (unit === chosen.unit) === isChosen).map((line) => line.ends);

    plot.span = space.window;
    if (depth) sides(plot, output);
    else {
      plot.draw("side-0", `M0 0H${plot.size}V${plot.size}H0z`);
      plot.draw("side-1", plot.lines([frame.region], true));
    }
    const rules = grid(plot, space, frame.lattice, depth > 0);
    for (const axis of [0, 1]) plot.draw(`fixed-${axis}`, plot.lines(rules[axis]));
    plot.draw("other-lines", plot.lines(ends(false)));
    plot.draw("chosen-line", plot.lines([...ends(true), ...(depth ? [] : chosen.curve)]));
    plot.draw("boundary", plot.lines(depth ? [output?.ends ?? []] : frame.boundary));
    axes(plot, space.names);
    for (const label of depth ? [] : [0, 1]) {
      const fresh = withLabel(frame.freshPoints, label);
      plot.draw(`fresh-${label}`, plot.marks(fresh, (label ? triangle : circle)(2)));
    }
    points(plot, space);
    const grips = space.lines.flatMap((line) => (hasGrips(line, chosen.unit) ? line.grips : []));
    plot.draw("grips", plot.marks(grips, square(plot.size > 250 ? 5 : 3.5)));
    followed(plot, frame.pointer?.at[depth]);
  }
}

/** The lines of fixed x0, and of fixed x1. A small picture has every other one. */
function grid(plot: Plot, space: LayerSpace, lattice: number, isBent: boolean): Place[][][] {
  const [[low, high], [across, up]] = [space.window, space.grid];
  const steps = [...Array(lattice).keys()];
  const drawn = plot.size > 250 ? steps : steps.filter((step) => step % 2 === 0);
  if (!isBent) {
    const crosses = drawn.map((i) => crossAt(plot, low + ((high - low) * i) / (lattice - 1)));
    return [0, 1].map((axis) => crosses.map((cross) => cross[axis]));
  }
  const node = (column: number, row: number): Place => [
    across[row * lattice + column] / 1000,
    up[row * lattice + column] / 1000,
  ];
  if (!across) return [[], []];
  return [
    drawn.map((i) => steps.map((j) => node(i, j))),
    drawn.map((j) => steps.map((i) => node(i, j))),
  ];
}

/** A place beyond the picture's edge is marked at that edge, by a ring. */
function followed(plot: Plot, place?: Place): void {
  const [low, high] = plot.span;
  const inside = place?.map((x) => Math.min(Math.max(x, low), high));
  const shape = inside?.join() === place?.join() ? "m-11 0h22m-11-11v22" : circle(8);
  const path = plot.marks(inside ? [inside] : [], shape);
  for (const layer of ["followed halo", "followed"]) plot.draw(layer, path);
}

function sides(plot: Plot, line?: Line): void {
  for (const label of [0, 1]) {
    plot.draw(`side-${label}`, plot.lines([line?.sides[label] ?? []], true));
  }
}

const withLabel = (all: Point[], wanted: number) => all.filter(([, , label]) => label === wanted);

function points(plot: Plot, space: Space): void {
  const count = space.points.length;
  const r = (count < 50 ? 6 : count < 150 ? 4.5 : 3.5) * (plot.size > 250 ? 1 : 0.65);
  const all = sideBySide(space.points, (r * (plot.span[1] - plot.span[0])) / plot.size);
  const wrong = all.filter(([, , , isWrong]) => isWrong);
  plot.draw("wrong", plot.marks(wrong, circle(r * 1.75)));
  plot.draw("class-0", plot.marks(withLabel(all, 0), circle(r)));
  plot.draw("class-1", plot.marks(withLabel(all, 1), triangle(r)));
  plot.draw("overlap", plot.marks(space.overlap, CROSS));
}

/** Where both classes are at one place, each steps aside, so that neither hides the other. */
function sideBySide(all: Point[], step: number): Point[] {
  const taken = new Set(all.map(([x, y, label]) => `${x} ${y} ${label}`));
  return all.map(([x, y, label, wrong]) => {
    const isShared = taken.has(`${x} ${y} ${1 - label}`);
    return [isShared ? x + (label ? step : -step) : x, y, label, wrong];
  });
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
function axes(plot: Plot, [acrossName, upName]: string[]): void {
  const { size } = plot;
  const marks = ticks(plot).map((t): [Place, string] => [plot.pixel([t, t]), String(t)]);
  const across = marks.filter(([[x]]) => x > 18 && x < size - 34);
  const up = marks.filter(([[, y]]) => upName && y > 30 && y < size - 18);
  plot.write("ticks across", [
    ...across.map(([[x], word]): [Place, string] => [[x, size - 4], word]),
    [[size - 13, size - 4], acrossName],
  ]);
  plot.write("ticks", [
    ...up.map(([[, y], word]): [Place, string] => [[3, y + 4], word]),
    [[3, 13], upName ?? ""],
  ]);
}

function arrow(plot: Plot, from: Place, to: Place): string {
  const [[x0, y0], [x1, y1]] = [plot.pixel(from), plot.pixel(to)];
  const angle = Math.atan2(y0 - y1, x0 - x1);
  const length = Math.min(11, Math.hypot(x0 - x1, y0 - y1));
  const barb = (by: number) => [x1 + length * Math.cos(by), y1 + length * Math.sin(by)];
  return `M${x0} ${y0}L${x1} ${y1}M${barb(angle - 0.45)}L${x1} ${y1}L${barb(angle + 0.45)}`;
}
