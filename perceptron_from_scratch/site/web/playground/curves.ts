// The loss and the accuracy, epoch by epoch, on the training points and on fresh ones.

import { find, update } from "../lib/dom";
import type { NetworkFrame, Record } from "./frame";

const [LEFT, TOP, BOTTOM] = [36, 6, 18]; // margins, in pixels

export function drawCurves(frame?: NetworkFrame): void {
  const history = frame?.history ?? [];
  update(find("#curves"), { hidden: history.length < 2 });
  if (history.length < 2) return;
  const fields = (training: number) => (frame?.fresh ? [training, training + 2] : [training]);
  const values = (training: number) => history.flatMap((r) => fields(training).map((i) => r[i]));
  update(find("#fresh-key"), { hidden: !frame?.fresh });

  const highest = Math.ceil(5 * Math.max(...values(1), 0.01)) / 5;
  chart(find("#losses"), history, fields(1), [0, highest], String);
  const lowest = Math.min(...values(2)) < 0.5 ? 0 : 0.5;
  chart(find("#accuracies"), history, fields(2), [lowest, 1], (share) => `${100 * share}%`);
}

/** Only numbers are written into it. */
function chart(
  svg: SVGSVGElement,
  history: Record[],
  fields: number[],
  [low, high]: number[],
  written: (value: number) => string,
): void {
  const [right, floor] = [svg.clientWidth - 2, svg.clientHeight - BOTTOM];
  const [[first], [last]] = [history[0], history[history.length - 1]];
  const x = (epochs: number) => LEFT + ((right - LEFT) * (epochs - first)) / (last - first);
  const y = (value: number) => floor - ((floor - TOP) * (value - low)) / (high - low);
  const text = (across: number, down: number, anchor: string, words: string | number) =>
    `<text x="${across}" y="${down}" text-anchor="${anchor}">${words}</text>`;
  const curves = fields.map((field, index) => {
    const places = history.map((r) => `${x(r[0]).toFixed(1)} ${y(r[field]).toFixed(1)}`);
    return `<path class="${index ? "on-fresh" : "on-training"}" d="M${places.join(" ")}"/>`;
  });
  svg.innerHTML = [
    `<path class="origin" d="M${right} ${TOP}H${LEFT}V${floor}H${right}"/>`,
    ...[low, high].map((value) => text(LEFT - 4, y(value) + 4, "end", written(value))),
    text(LEFT, floor + 14, "start", first),
    text(right, floor + 14, "end", `epoch ${last}`),
    ...curves,
  ].join("");
}
