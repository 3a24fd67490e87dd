// A pencil problem: Python draws it, and marks what is typed.

import { find, messageOf } from "../lib/dom";
import { Python } from "../lib/python";
import { read, write } from "../lib/storage";

const python = new Python(); // its own, so that it need not wait for a running cell

/** The text and the working are the package's own HTML. Nothing that a reader typed is in them. */
type Problem = { name: string; seed: number; text: string; working: string };

const PAGE = document.body.dataset.page;
const KEPT = `perceptron:${location.pathname}:problem:${document.documentElement.dataset.version}`;

const random = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** A tab keeps its problem, and the answer so far, through a reload. */
function kept(): { problem: Problem; typed: string } | null {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "navigate") return null;
  try {
    return JSON.parse(sessionStorage.getItem(KEPT) ?? "null");
  } catch {
    return null;
  }
}

function keep(problem: Problem, typed: string): void {
  try {
    sessionStorage.setItem(KEPT, JSON.stringify({ problem, typed }));
  } catch {} // then a reload gives a new problem
}

/** Each visit opens with the next of the problems that came with the page. */
function readyMade(form: HTMLElement, name: string): Problem {
  const problems: Problem[] = JSON.parse(form.dataset.ready ?? "");
  const turn = Number(read(`setting:practice:${PAGE}`)?.text) || random();
  write(`setting:practice:${PAGE}`, { text: String(turn + 1) });
  return { ...problems[turn % problems.length], name };
}

export function setUpPractice(form: HTMLElement): void {
  const choice = find<HTMLSelectElement>("select", form);
  const answer = find<HTMLInputElement>("input", form);
  const verdict = find(".verdict", form);
  const working = find<HTMLDetailsElement>(":scope > details", form);
  let shown: Problem;
  let awaited = 0; // how many problems are on their way

  function say(words: string, tone = ""): void {
    verdict.textContent = words;
    verdict.className = `verdict ${tone}`;
  }

  function show(problem: Problem, typed = ""): void {
    shown = problem;
    find(".problem", form).innerHTML = problem.text;
    find(".working", form).innerHTML = problem.working;
    working.open = false;
    answer.value = typed;
    keep(problem, typed);
    say("");
  }

  async function ask<Reply>(name: string, values: unknown[], use: (reply: Reply) => void) {
    say(python.ready ? "" : "Starting Python…", "faint");
    try {
      use(await python.call<Reply>(name, values, { seconds: 30 }));
    } catch (error) {
      say(messageOf(error));
    }
  }

  /** If the new one does not come, the old one stays, and is still the one that is marked. */
  async function another(): Promise<void> {
    const [name, seed] = [choice.value, random()];
    form.ariaBusy = String(++awaited > 0);
    await ask<Problem>("practice.problem", [name, seed], (html) => show({ ...html, name, seed }));
    form.ariaBusy = String(--awaited > 0);
    if (!awaited) choice.value = shown.name;
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    if (awaited) return;
    const values = [shown.name, shown.seed, answer.value];
    ask<{ right: boolean; message: string }>("practice.mark", values, ({ right, message }) => {
      say(message, right ? "good" : "bad");
      working.open = true;
    });
  };
  choice.onchange = find(".another", form).onclick = another;
  answer.onfocus = () => python.start();
  answer.oninput = () => keep(shown, answer.value);
  const { problem, typed } = kept() ?? { problem: readyMade(form, choice.options[0].value) };
  show(problem, typed);
  choice.value = problem.name;
}
