// What browser/playground/frames.py takes and gives.

import type { Place, Span } from "../lib/plot";

/** A method of browser/playground/actions.py's Play, and its arguments. */
export type Action = [name: string, ...values: unknown[]];

export type Line = { unit: string; ends: Place[]; sides: Place[][]; grips: Place[] };
export type Point = [x0: number, x1: number, label: number, wrong: number];
/** The epochs, the loss and the accuracy, and then those two on fresh points. */
export type Record = number[];
export type Pointer = { words: string; at: Place[] } | null;

export type Space = {
  window: Span;
  names: string[];
  points: Point[];
  lines: Line[];
  verdict: string;
  overlap: Place[];
};

export type LayerSpace = Space & {
  title: string;
  units: string[];
  along: number[];
  /** Where the lattice lands, across and up, in thousandths. */
  grid: number[][];
};

type Shared = {
  link: string;
  settings: { [name: string]: string | number | null };
  message: string;
  finished: boolean;
  accuracy: string;
  fresh: string;
  progress: string;
  working: string[];
  verdict: string;
  separable: boolean | null;
  pointer: Pointer;
  table: { classes: string[]; axes: string } | null;
};

export type PerceptronFrame = Shared & {
  spaces: Space[];
  arrows: Place[];
  shrink: number;
  before: Line | null;
  taught: Place[];
};

export type NetworkFrame = Shared & {
  spaces: LayerSpace[];
  lattice: number;
  region: Place[];
  boundary: Place[][];
  /** Was it hurried, so that a better frame is to be had? */
  rough: boolean;
  /** For each layer, for each unit: its weights and bias, and its picture's shades. */
  layers: number[][][];
  thumbnails: number[][][];
  chosen: { unit: string; title: string; formula: string; inputs: string[]; curve: Place[][] };
  freshPoints: Point[];
  loss: string;
  history: Record[];
};

export type Frame = PerceptronFrame | NetworkFrame;
