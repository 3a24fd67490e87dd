// What is under the reader's hand in the playground, and what tapping or dragging it does.

import { find } from "../lib/dom";
import { type Drag, distance, type Place, type Plot } from "../lib/plot";
import type { Point } from "./frame";
import { hasGrips } from "./pictures";
import type { Session } from "./session";

const tool = () => find<HTMLInputElement>("[name=tool]:checked").value;

/** Work the picture of the space at this depth. Points are edited in input space only. */
export function listen(session: Session, plot: Plot, depth: number): void {
  /** The place that was tapped, which is followed whenever no other is pointed at. */
  let pinned: Place | null = null;
  const pin = (place: Place | null) => {
    pinned = place;
    session.point(place);
  };
  const points = () => (depth === 0 && session.frame?.spaces[0].points) || [];

  plot.listen({
    grab(pixel, byFinger) {
      const reach = byFinger && plot.size > 250 ? 16 : 9;
      if (byFinger && pinned && distance(plot.pixel(pinned), pixel) < 2 * reach) return pin;
      return grab(session, plot, depth, session.frame?.table ? [] : points(), pixel, reach);
    },
    onDrag() {
      session.remember();
      session.point(pinned);
    },
    onPoint: (place) => depth === 0 && session.point(place ?? pinned),
    onTap(place) {
      if (depth > 0) return;
      const index = pointAt(plot, points(), plot.pixel(place), 24);
      if (tool() === "follow") pin(place);
      else if (tool() !== "remove") session.actOnce(["add", place, Number(tool())]);
      else if (index >= 0) session.actOnce(["remove", index]);
    },
  });
  if (depth > 0) return;
  find(".tools").addEventListener("change", () => pin(null));
  find("#reset").addEventListener("click", () => pin(null));
  addEventListener("hashchange", () => pin(null));
}

/** The number of the point that is nearest to a pixel and within reach, or -1. */
function pointAt(plot: Plot, points: Point[], pixel: Place, reach: number): number {
  const gaps = points.map((point) => distance(plot.pixel(point), pixel));
  return gaps.indexOf(Math.min(reach, ...gaps));
}

function grab(
  session: Session,
  plot: Plot,
  depth: number,
  points: Point[],
  pixel: Place,
  reach: number,
): Drag | undefined {
  const { frame } = session;
  const lines = frame?.spaces[depth]?.lines ?? [];
  const near = (place: Place) => distance(plot.pixel(place), pixel) < 1.5 * reach;
  /** A line that is dragged becomes the chosen unit's. */
  const dragging = (name: string, unit: string, ...places: Place[]) => {
    session.look.unit = unit;
    session.act([name, unit, ...places]);
  };

  if (frame && "arrows" in frame && near(frame.arrows[0])) {
    return (place) => session.act(["aim", place, frame.shrink]);
  }
  for (const { unit, grips } of lines.filter((line) => hasGrips(line, session.look.unit))) {
    const held = grips.findIndex(near);
    if (held >= 0) return (place) => dragging("turn", unit, ...grips.with(held, place));
  }
  let index = pointAt(plot, points, pixel, reach);
  if (index >= 0) {
    return (place) => {
      session.act(["move", index, place]);
      index = points.length - 1; // a point that is moved becomes the last
    };
  }
  const gaps = lines.map(({ ends }) => gapToLine(pixel, ...ends.map((end) => plot.pixel(end))));
  const nearest = lines[gaps.indexOf(Math.min(reach, ...gaps))];
  return nearest && ((place) => dragging("slide", nearest.unit, place));
}

function gapToLine([x, y]: Place, ...[a, b]: Place[]): number {
  if (!b || !distance(a, b)) return Infinity;
  return Math.abs((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])) / distance(a, b);
}
