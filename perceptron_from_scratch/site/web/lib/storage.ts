// What a reader has typed, kept in this browser. Each piece has a key of its own, so two tabs
// that work on different pieces cannot undo each other. docs/site.md has the format.

import { find, make } from "./dom";

const FORMAT = 1;
// Sites in different folders of one host keep their work apart.
const HERE = new URL(".", location.href).pathname;
const PREFIX = `perceptron:${HERE}:`;
const WORK_KEY = /^perceptron:(.*?\/):((?:exercise|file|cell):.*)$/s;

/** An exercise's status is that of this very text, and holds until what it `depends` on changes. */
export type Piece = { text: string; status?: string; depends?: Depends; saved?: number };
/** The names that its code reads, and the exercises that share its file. */
export type Depends = { words: string[]; neighbours: string[] };
/** Pieces by their keys, such as "exercise:step". */
export type Pieces = Record<string, Piece>;
export type Work = { exercises: Record<string, string>; files: Record<string, string> };

/** What could not be written, and so lives only as long as the page. Null is a removal. */
const unsaved = new Map<string, Piece | null>();

const isWork = (key: string) => !key.startsWith("setting:");

const warning = make("p", { className: "warning", role: "alert", hidden: true });
find("main").prepend(warning);

function warn(why: string): void {
  warning.hidden = false;
  warning.textContent = `Your work cannot be saved: ${why}. Download or copy it before you leave.`;
}

/** Throws if there is something under the key that we must not overwrite. */
function stored(key: string, prefix = PREFIX): Piece | null {
  const json = localStorage.getItem(prefix + key);
  if (json === null) return null;
  const { format, ...piece } = JSON.parse(json) ?? {};
  if (format !== FORMAT || typeof piece.text !== "string") throw new SyntaxError();
  return piece;
}

function explain(error: unknown): void {
  if (error instanceof SyntaxError) warn("what is stored is damaged, or from a newer site");
  else warn("this browser's storage is full or turned off");
}

export function read(key: string): Piece | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : stored(key);
  } catch (error) {
    if (isWork(key)) explain(error);
    return null;
  }
}

/** Each is told when this page has changed a piece's text. */
export const onEdit: ((key: string, before: string, after: string) => void)[] = [];

export function write(key: string, piece: Piece | null): void {
  const [before, after] = [read(key)?.text ?? "", piece?.text ?? ""];
  try {
    stored(key);
    const json = JSON.stringify({ format: FORMAT, ...piece, saved: Date.now() });
    if (piece) localStorage.setItem(PREFIX + key, json);
    else localStorage.removeItem(PREFIX + key);
    unsaved.delete(key);
    if (![...unsaved.keys()].some(isWork)) warning.hidden = true;
  } catch (error) {
    unsaved.set(key, piece);
    if (isWork(key)) explain(error);
  }
  if (before !== after) for (const listener of onEdit) listener(key, before, after);
}

/** The text of each piece of one kind, such as "exercise", by its name. */
export function readAll(kind: string): Record<string, string> {
  const keys = [...[...unsaved.keys()].map((key) => PREFIX + key), ...storedKeys()];
  const start = `${PREFIX}${kind}:`;
  const names = keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  return Object.fromEntries(
    names.sort().flatMap((name) => {
      const piece = read(`${kind}:${name}`);
      return piece ? [[name, piece.text]] : [];
    }),
  );
}

/** All that the reader has typed at this address. */
export function allPieces(): Pieces {
  const keys = ["exercise", "file", "cell"].flatMap((kind) =>
    Object.keys(readAll(kind)).map((name) => `${kind}:${name}`),
  );
  return Object.fromEntries(keys.map((key) => [key, read(key) as Piece]));
}

/** What they have typed under each other path of this host. It is only ever read. */
export function elsewhere(): Map<string, Pieces> {
  const found = new Map<string, Pieces>();
  for (const [, path, key] of storedKeys().map((whole) => WORK_KEY.exec(whole) ?? [])) {
    try {
      const piece = key && path !== HERE && stored(key, `perceptron:${path}:`);
      if (piece) found.set(path, { ...found.get(path), [key]: piece });
    } catch {} // it is damaged, or a newer site's
  }
  return found;
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch (error) {
    explain(error);
    return [];
  }
}

/** Call back when another tab may have changed something. */
export function watch(changed: () => void): void {
  addEventListener("storage", changed);
  addEventListener("pageshow", (event) => event.persisted && changed());
}

/** Tells the page's badges that something was saved. */
export const saves = new EventTarget();
export const announce = () => saves.dispatchEvent(new Event("save"));
watch(announce);

export const savedWork = (): Work => ({ exercises: readAll("exercise"), files: readAll("file") });

addEventListener("beforeunload", (event) => {
  if ([...unsaved].some(([key, piece]) => piece && isWork(key))) event.preventDefault();
});
