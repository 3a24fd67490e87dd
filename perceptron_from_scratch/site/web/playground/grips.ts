// What is under the reader's hand in the playground, and the actions that dragging it sends.

import { type Drag, distance, type Place, type Plot } from "../lib/plot";
import type { Frame, Point, Session } from "./session";

/** The number of the point that is nearest to a pixel and within reach, or -1. */
export function pointAt(plot: Plot, points: Point[], pixel: Place, reach: number): number {
  const gaps = points.map((point) => distance(plot.pixel(point), pixel));
  return gaps.indexOf(Math.min(reach, ...gaps));
}

/** `units` are those whose lines this picture shows. Points are moved in input space only. */
export function grab(
  session: Session,
  plot: Plot,
  units: number[],
  points: Point[],
  pixel: Place,
  reach: number,
): Drag | undefined {
  const frame = session.frame as Frame;
  const near = (place: Place) => distance(plot.pixel(place), pixel) < 1.5 * reach;

  if ("arrows" in frame && near(frame.arrows[0])) {
    return (place) => session.act(["aim", place, frame.shrink]);
  }
  for (const unit of units) {
    const { grips } = frame.lines[unit];
    const held = grips.findIndex(near);
    if (held >= 0) return (place) => session.act(["turn", unit, ...grips.with(held, place)]);
  }
  let index = pointAt(plot, points, pixel, reach);
  if (index >= 0) {
    return (place) => {
      session.act(["move", index, place]);
      index = points.length - 1; // a point that is moved becomes the last
    };
  }
  for (const unit of units) {
    const [a, b] = frame.lines[unit].ends.map((end) => plot.pixel(end));
    if (b && gapToLine(pixel, a, b) < reach) return (place) => session.act(["slide", unit, place]);
  }
}

function gapToLine([x, y]: Place, a: Place, b: Place): number {
  return Math.abs((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])) / distance(a, b);
}
