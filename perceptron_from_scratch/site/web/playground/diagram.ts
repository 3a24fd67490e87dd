// The network as a diagram: each unit's own picture of input space, and the weights between them.

import { find, findAll, say, update } from "../lib/dom";
import type { Place } from "../lib/plot";
import type { NetworkFrame } from "./frame";

const diagram = find("#diagram");
const columns = findAll(".column", diagram);
const nodes = columns.map((column) => findAll(".node", column));
const MOST_LAYERS = columns.length - 2;

let drawn: NetworkFrame["thumbnails"] | undefined;

export function drawDiagram(frame: NetworkFrame, isForced = false): void {
  if (frame.thumbnails === drawn && !isForced) return;
  drawn = frame.thumbnails;
  const widths = frame.layers.slice(0, -1).map((units) => units.length);
  showShape(widths);
  const inUse = [...nodes.slice(0, widths.length + 1), ...nodes.slice(-1)];
  const style = getComputedStyle(diagram);
  const colours = [0, 1].map((label) => channels(style.getPropertyValue(`--class-${label}`)));
  frame.thumbnails.forEach((pictures, layer) => {
    for (const [unit, shades] of pictures.entries()) {
      paint(find("canvas", inUse[layer + 1][unit]), shades, colours);
    }
  });
  drawWeights(frame, inUse);
}

function showShape(widths: number[]): void {
  const depth = widths.length;
  const allow = (button: Element, isAllowed: boolean) =>
    update(button, { ariaDisabled: String(!isAllowed) });
  say("#depth", `${depth} hidden ${depth > 1 ? "layers" : "layer"}`);
  allow(find("[data-action=flatten]"), depth > 1);
  allow(find("[data-action=deepen]"), depth < MOST_LAYERS);
  columns.slice(1, -1).forEach((column, layer) => {
    const [units, width] = [nodes[layer + 1], widths[layer] ?? 0];
    update(column, { hidden: !width });
    for (const [unit, node] of units.entries()) update(node, { hidden: unit >= width });
    allow(find("[data-action=narrow]", column), width > 1);
    allow(find("[data-action=widen]", column), width < units.length);
  });
}

const channels = (hex: string) =>
  [1, 3, 5].map((start) => Number.parseInt(hex.trim().slice(start, start + 2), 16));

/** The shades come row by row from the bottom. */
function paint(canvas: HTMLCanvasElement, shades: number[], colours: number[][]): void {
  const side = Math.sqrt(shades.length);
  const image = new ImageData(side, side);
  shades.forEach((shade, index) => {
    const at = 4 * ((side - 1 - Math.floor(index / side)) * side + (index % side));
    image.data.set(colours[Number(shade > 0)], at);
    image.data[at + 3] = 2.3 * Math.abs(shade);
  });
  update(canvas, { width: side, height: side });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** Weights that look alike share a path. Those into the chosen unit stand out. */
function drawWeights(frame: NetworkFrame, inUse: HTMLElement[][]): void {
  const edge = (node: HTMLElement, side: number): Place => [
    node.offsetLeft + side * node.offsetWidth,
    node.offsetTop + node.offsetHeight / 2,
  ];
  const paths = new Map<string, string>();
  frame.layers.forEach((units, layer) => {
    const starts = inUse[layer].map((node) => edge(node, 1));
    units.forEach((weights, unit) => {
      const node = inUse[layer + 1][unit];
      const [x1, y1] = edge(node, 0);
      const isChosen = find<HTMLInputElement>("input", node).value === frame.chosen.unit;
      weights.slice(0, -1).forEach((weight, input) => {
        const [x0, y0] = starts[input];
        const sign = weight > 0 ? "positive" : weight < 0 ? "negative" : "zero";
        const width = Math.min(5, 0.5 + Math.round(2.5 * Math.log2(1 + Math.abs(weight))) / 2);
        const look = `class="${sign}${isChosen ? " into" : ""}" stroke-width="${width}"`;
        const middle = (x0 + x1) / 2;
        const curve = `M${x0} ${y0}C${middle} ${y0} ${middle} ${y1} ${x1} ${y1}`;
        paths.set(look, (paths.get(look) ?? "") + curve);
      });
    });
  });
  find("svg", diagram).innerHTML = [...paths]
    .map(([look, d]) => `<path ${look} d="${d}"/>`)
    .join("");
}
