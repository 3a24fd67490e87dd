// Marking the saved work, and keeping each exercise's badge true.

import { Ended, Python } from "../lib/python";
import {
  announce,
  type Depends,
  onEdit,
  type Piece,
  read,
  readAll,
  savedWork,
  saves,
  write,
} from "../lib/storage";

// Its own worker, so that nothing a reader's code has done to the library can change a verdict.
export const checker = new Python();
// The checker limits the work that code may do. This is for what it cannot see, as in sum(count()).
const SECONDS = 15;

export type Verdict = {
  status: string;
  message: string;
  notes: string[];
  depends?: Depends;
  /** What to keep the mark with, where nothing was typed in an editor of the exercise's own. */
  text?: string | null;
  picture?: { svg: string; description: string } | null;
};

export const prepare = () => checker.call("work.prepare");

/** Mark what is saved. If the work is changed meanwhile, the result may lapse at once. */
export async function check(name: string, onStart?: () => void, width = ""): Promise<Verdict> {
  await prepare();
  const work = savedWork();
  const verdict = await checker
    .call<Verdict>("work.check", [work, name, width], { seconds: SECONDS, onStart })
    .catch((error): Verdict => {
      if (!(error instanceof Ended && error.why === "timeout")) throw error;
      const message = `${error.message} Is there an endless loop?`;
      return { status: "timeout", message, notes: [] };
    });
  const [text, now] = [verdict.text ?? work.exercises[name], savedWork()];
  if (text !== undefined && now.exercises[name] === work.exercises[name]) {
    write(`exercise:${name}`, { text, status: verdict.status, depends: verdict.depends });
    for (const kind of ["exercise", "file"] as const) {
      const [before, after] = [work[`${kind}s`], now[`${kind}s`]];
      for (const other of Object.keys({ ...before, ...after })) {
        if (before[other] !== after[other]) lapse(`${kind}:${other}`, before[other], after[other]);
      }
    }
    announce();
  }
  return verdict;
}

/** Mark each exercise that has been started, and count those that pass. */
export async function checkAll(onStart: (name: string) => void): Promise<number> {
  let passed = 0;
  for (const name of await checker.call<string[]>("work.started", [savedWork()])) {
    if ((await check(name, () => onStart(name))).status === "passed") passed++;
  }
  return passed;
}

/** Mark again each exercise that lost its mark through a change to something else. */
export async function checkLapsed(onStart: (name: string) => void): Promise<void> {
  for (const name of Object.keys(readAll("exercise"))) {
    const piece = read(`exercise:${name}`);
    if (piece?.depends && !piece.status) await check(name, () => onStart(name));
  }
}

/** Take away each mark that this change might alter. Python need not be running. */
function lapse(key: string, before = "", after = ""): void {
  const [kind, changed] = key.split(/:(.*)/s);
  if (kind !== "exercise" && !(kind === "file" && changed.endsWith(".py"))) return;
  const { everywhere, nextDoor } = namesTouched(before, after);
  for (const name of Object.keys(readAll("exercise"))) {
    const piece = read(`exercise:${name}`);
    if (!piece?.status || name === changed) continue;
    const depends = piece.depends ?? anythingIn(piece);
    const isNextDoor = !piece.depends || depends.neighbours.includes(changed);
    const touched = isNextDoor ? [...everywhere, ...nextDoor] : everywhere;
    if (kind === "file" || touched.some((word) => word === "*" || depends.words.includes(word))) {
      write(`exercise:${name}`, { text: piece.text, depends });
    }
  }
}
onEdit.push(lapse);

/** A function can be reached from any file. A variable or an import serves its own. */
function namesTouched(before: string, after: string) {
  const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((m) => m[1]);
  const both = `${before}\n${after}`;
  const functions = found(both, /^\s*(?:def|class)\s+([^\s(:]+)/gm);
  const differing = (pattern: RegExp) => {
    const [old, now] = [found(before, pattern), found(after, pattern)];
    return [...old, ...now].filter((each) => old.includes(each) !== now.includes(each));
  };
  const imports = differing(/\bimport\s+(\([^)]*|.*)/g);
  // A decorator or a method's default can spoil a whole class, and `a.b = c` acts unseen.
  const unseen = differing(/^(\s*@.*|\s*def \w+\(self\b.*=\s*[A-Za-z_].*|\w+\.[\w.]+\s*=.*)/gm);
  // At the margin, as in `K = 2`, `table[0] = 1` or `table.append(1)`.
  const variables = found(both, /^(?![\s#])([^=(.\n]*)(?:=|\.\w+\()/gm);
  return {
    everywhere: functions.flatMap((word) => [word, `.${word}`]),
    nextDoor: [
      ...imports.flatMap((names) => names.match(/\*/) ?? words(names)),
      ...variables.flatMap(words),
      ...unseen.map(() => "*"),
    ],
  };
}

/** For a mark that came with no word of what it depends on. */
function anythingIn({ text }: Piece): Depends {
  return { words: [...new Set(words(text.replace(/""".*?"""|#[^\n]*/gs, "")))], neighbours: [] };
}

function words(code: string): string[] {
  return code.match(/[\p{L}\p{N}_]+/gu) ?? [];
}

export function setUpBadge(badge: HTMLElement, name: string): void {
  const show = () => {
    const piece = read(`exercise:${name}`);
    const status = piece ? (piece.status ?? "not checked") : "not_started";
    badge.textContent = status.replace("_", " ");
    const tone = status === "passed" ? "good" : status.startsWith("not") ? "faint" : "bad";
    badge.className = `badge ${tone}`;
  };
  show();
  saves.addEventListener("save", show);
}
