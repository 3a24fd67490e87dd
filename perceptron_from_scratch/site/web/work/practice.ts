// A pencil problem: Python draws it, and marks what is typed.

import { find, messageOf } from "../lib/dom";
import { Python } from "../lib/python";

const python = new Python(); // its own, so that it need not wait for a running cell

export function setUpPractice(form: HTMLElement): void {
  const choice = find<HTMLSelectElement>("select", form);
  const answer = find<HTMLInputElement>("input", form);
  const verdict = find(".verdict", form);
  const working = find<HTMLDetailsElement>("details", form);
  let shown = { name: choice.options[0].value, seed: 0 };

  function say(words: string, tone = ""): void {
    verdict.textContent = words;
    verdict.className = `verdict ${tone}`;
  }

  async function ask<Reply>(name: string, values: unknown[], use: (reply: Reply) => void) {
    say(python.ready ? "" : "Starting Python…", "faint");
    try {
      use(await python.call<Reply>(name, values, { seconds: 30 }));
    } catch (error) {
      say(messageOf(error));
    }
  }

  function another(): void {
    const next = { name: choice.value, seed: crypto.getRandomValues(new Uint32Array(1))[0] };
    if (next.name !== shown.name) {
      find(".problem", form).textContent = find(".working", form).textContent = "";
    }
    ask<{ text: string; working: string }>("practice.problem", [next.name, next.seed], (html) => {
      shown = next;
      // This HTML is the package's own. Nothing that a reader typed is in it.
      find(".problem", form).innerHTML = html.text;
      find(".working", form).innerHTML = html.working;
      working.open = false;
      answer.value = "";
      say("");
    });
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    const values = [shown.name, shown.seed, answer.value];
    ask<{ right: boolean; message: string }>("practice.mark", values, ({ right, message }) => {
      say(message, right ? "good" : "bad");
      working.open = true;
    });
  };
  choice.onchange = find(".another", form).onclick = another;
  answer.onfocus = () => python.start();
}
