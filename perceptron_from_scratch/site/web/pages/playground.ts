// The playground's page: its controls, its readouts and its address.

import { find, findAll, make } from "../lib/dom";
import { type Place, Plot } from "../lib/plot";
import { grab, pointAt } from "../playground/grips";
import { drawNetwork, drawPerceptron, lossPath, verdict } from "../playground/pictures";
import { type Action, type Frame, Session } from "../playground/session";

const play = find(".play");
const session = new Session(show, fail);
const plot = (id: string) => new Plot(find<SVGSVGElement>(id), draw);
const [plane, inputs, hidden] = ["#plane", "#inputs", "#hidden"].map(plot);
const settings = findAll<HTMLInputElement | HTMLSelectElement>("[data-setting]");
/** The link that each playground began with, which Reset goes back to. */
const opened: Record<string, string> = {};
let model = "";
let losses: Place[] = [];
let addressTimer: number | undefined;

function say(selector: string, words: string): void {
  update(find(selector), { textContent: words });
}

/** Change only what differs, which spares the browser from laying the page out again. */
function update<T extends Element>(element: T, properties: Partial<T>): void {
  for (const name in properties) {
    if (element[name] !== properties[name]) element[name] = properties[name] as never;
  }
}

function draw(): void {
  const { frame } = session;
  if (frame && "arrows" in frame) drawPerceptron(plane, frame);
  else if (frame) drawNetwork(inputs, hidden, frame);
}

function show(changed: boolean): void {
  const frame = session.frame as Frame;
  showModel(String(frame.settings.model));
  update(play, { inert: false });
  for (const part of findAll("#starting, #again")) update(part, { hidden: true });
  find<HTMLAnchorElement>(`#to-${model}`).hash = frame.link;
  draw();
  showSettings(frame);
  showButtons();
  if ("loss" in frame) showLoss(Number(frame.settings.epochs), frame.loss);
  say("#message", frame.message);
  say("#accuracy", frame.accuracy);
  say("#progress", frame.progress);
  say("#verdict", verdict(frame));
  update(find("#verdict"), { className: frame.separable === false ? "bad" : "good" });
  say("#pointer", frame.pointer?.words ?? "");
  if (find("#working").textContent !== frame.working.join("")) {
    find("#working").replaceChildren(...frame.working.map((line) => make("p", {}, line)));
  }
  if (!changed) return;
  say("#copied", "");
  // Browsers limit how often the address may change, so it does when a movement begins and ends.
  if (!addressTimer) keepAddress();
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => {
    addressTimer = undefined;
    keepAddress();
  }, 700);
}

function fail(message: string): void {
  say("#message", message);
  find("#starting").hidden = true;
  find("#again").hidden = Boolean(session.frame);
  showButtons();
}

function showModel(name: string): void {
  if (name === model) return;
  play.dataset.model = model = name;
  for (const part of findAll("[data-for]")) part.hidden = part.dataset.for !== model;
  for (const tab of findAll(".tabs a")) tab.ariaCurrent = tab.id === `to-${model}` ? "true" : null;
}

function showSettings(frame: Frame): void {
  for (const control of settings) {
    const value = frame.settings[control.dataset.setting as string];
    if (value === undefined || control.dataset.held || session.awaits(control.dataset.setting))
      continue;
    if (control.type === "range" && control.dataset.reach) {
      // A weight that outgrows its slider widens it.
      const reach = Number(control.dataset.reach);
      const limit = reach * Math.max(1, Math.ceil(Math.abs(Number(value)) / reach));
      update(control as HTMLInputElement, { min: String(-limit), max: String(limit) });
    }
    const places = Math.abs(Number(value)) < 0.1 ? 4 : 2;
    const shown = typeof value === "number" ? Number(value.toFixed(places)) : value;
    update(control, { value: String(shown) });
  }
}

function showButtons(): void {
  say("#train", session.training ? "Pause" : "Train");
  update(find("#undo"), { ariaDisabled: String(!session.past.length) });
  // A screen reader is told the result when training stops, and not at every frame.
  for (const part of findAll("[aria-live]")) update(part, { ariaBusy: String(session.training) });
}

function showLoss(epochs: number, loss: number | null): void {
  losses = losses.filter(([epoch]) => epoch < epochs || (epoch === epochs && loss === null));
  if (losses.length > 500) losses = losses.filter((_, index) => index % 2 === 0);
  if (loss !== null) losses.push([epochs, loss]);
  find("#losses path").setAttribute("d", lossPath(losses));
  say("#loss", losses.at(-1)?.[1].toFixed(3) ?? "not trained");
}

function keepAddress(): void {
  const address = session.frame && `#${session.frame.link}`;
  if (address && address !== location.hash) history.replaceState(opened[model], "", address);
}

/** Something done once, which Undo takes back. */
function act(action: Action): void {
  session.remember();
  session.act(action);
}

function open(): void {
  const link = location.hash === "#main" ? "" : location.hash.slice(1);
  showModel(/(^|&)model=network(&|$)/i.test(link) ? "network" : "perceptron");
  // Neither a reload nor a look at the other playground is a new beginning.
  const resumed = model in opened && find<HTMLAnchorElement>(`#to-${model}`).hash === location.hash;
  if (!resumed) opened[model] = history.state ?? link;
  session.past.length = 0;
  losses = [];
  play.inert = true;
  session.open(link);
}

function listen(plot: Plot, units: number[]): void {
  const points = () => (plot === hidden ? [] : (session.frame?.points ?? []));
  const reach = (byFinger: boolean) => (byFinger && plot.size > 250 ? 16 : 9);
  plot.listen({
    grab: (pixel, byFinger) =>
      session.frame && grab(session, plot, units, points(), pixel, reach(byFinger)),
    onDrag() {
      session.remember();
      session.point(null);
    },
    onPoint: (place) => plot !== hidden && session.point(place),
    onTap(place) {
      if (plot === hidden) return;
      const tool = find<HTMLInputElement>("[name=tool]:checked").value;
      const index = pointAt(plot, points(), plot.pixel(place), 24);
      if (tool !== "remove") act(["add", place, Number(tool)]);
      else if (index >= 0) act(["remove", index]);
    },
  });
}

for (const control of settings) {
  const send = () => session.act(["set", control.dataset.setting, control.value]);
  const release = () => delete control.dataset.held;
  // While a control is in use, a frame that arrives late must not put it back.
  control.addEventListener("input", () => {
    if (!control.dataset.held) session.remember();
    control.dataset.held = "yes";
    if (control.type !== "number") send();
  });
  control.addEventListener("change", () => {
    release();
    send();
  });
  control.addEventListener("blur", release);
}

const buttons: Record<string, () => void> = {
  train() {
    // Training begins slowly enough to follow, and then speeds up.
    if (session.training) session.pause();
    else if (model === "network") session.train(["train"], (count) => 42 * 0.99 ** count, false);
    else session.train(["step"], (count) => 700 * 0.9 ** count, true);
    showButtons();
  },
  step() {
    session.pause();
    act(["step"]);
  },
  undo: () => session.undo(),
  zero: () => act(["zero"]),
  randomise: () => act(["randomise"]),
  reset() {
    session.remember();
    losses = [];
    const link = opened[model] ?? `model=${model}`;
    session.open(link);
    history.replaceState(null, "", `#${link}`);
  },
  again: open,
  async copy() {
    keepAddress();
    try {
      await navigator.clipboard.writeText(location.href);
      say("#copied", "Copied.");
    } catch {
      // Not "from the address bar": in a frame, that shows another page's address.
      const link = make("input", { type: "text", readOnly: true, value: location.href });
      find("#copied").replaceChildren(make("label", {}, "Copy this link: ", link));
      link.select();
    }
  },
};

for (const [id, press] of Object.entries(buttons)) find(`#${id}`).addEventListener("click", press);
listen(plane, [0]);
listen(inputs, [0, 1]);
listen(hidden, [2]);
// "Skip to the text" changes the address too.
addEventListener("hashchange", () => (location.hash === "#main" ? keepAddress() : open()));
open();
