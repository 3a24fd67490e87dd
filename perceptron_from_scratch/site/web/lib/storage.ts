// What a reader has typed, kept in this browser. Each piece has a key of its own, so two tabs
// that work on different pieces cannot undo each other. docs/site.md has the format.

import { find, make } from "./dom";

const FORMAT = 1;
// Sites in different folders of one host keep their work apart.
const PREFIX = `perceptron:${new URL(".", location.href).pathname}:`;

/** An exercise's status is that of this very text. */
export type Piece = { text: string; status?: string };
export type Work = { exercises: Record<string, string>; files: Record<string, string> };

/** What could not be written, and so lives only as long as the page. Null is a removal. */
const unsaved = new Map<string, Piece | null>();

const warning = make("p", { className: "warning", role: "alert", hidden: true });
find("main").prepend(warning);

function warn(why: string): void {
  warning.hidden = false;
  warning.textContent = `Your work cannot be saved: ${why}. Download or copy it before you leave.`;
}

/** Throws if there is something under the key that we must not overwrite. */
function stored(key: string): Piece | null {
  const json = localStorage.getItem(PREFIX + key);
  if (json === null) return null;
  const { format, text, status } = JSON.parse(json) ?? {};
  if (format !== FORMAT || typeof text !== "string") throw new SyntaxError();
  return { text, status };
}

function explain(error: unknown): void {
  if (error instanceof SyntaxError) warn("what is stored is damaged, or from a newer site");
  else warn("this browser's storage is full or turned off");
}

export function read(key: string): Piece | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : stored(key);
  } catch (error) {
    explain(error);
    return null;
  }
}

export function write(key: string, piece: Piece | null): void {
  try {
    stored(key);
    if (piece) localStorage.setItem(PREFIX + key, JSON.stringify({ format: FORMAT, ...piece }));
    else localStorage.removeItem(PREFIX + key);
    unsaved.delete(key);
    if (!unsaved.size) warning.hidden = true;
  } catch (error) {
    unsaved.set(key, piece);
    explain(error);
  }
}

/** The text of each piece of one kind, such as "exercise", by its name. */
export function readAll(kind: string): Record<string, string> {
  const keys = [...unsaved.keys()].map((key) => PREFIX + key);
  try {
    keys.push(...Object.keys(localStorage));
  } catch (error) {
    explain(error);
  }
  const start = `${PREFIX}${kind}:`;
  const names = keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  return Object.fromEntries(
    names.sort().flatMap((name) => {
      const piece = read(`${kind}:${name}`);
      return piece ? [[name, piece.text]] : [];
    }),
  );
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
  if ([...unsaved.values()].some(Boolean)) event.preventDefault();
});
