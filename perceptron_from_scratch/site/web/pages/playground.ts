// The playground's page: its buttons and its readouts. The other parts are in playground/.

import { find, findAll, make, say, update } from "../lib/dom";
import { Plot } from "../lib/plot";
import { listenToControls, showControls } from "../playground/controls";
import { drawCurves } from "../playground/curves";
import { drawDiagram } from "../playground/diagram";
import type { Frame } from "../playground/frame";
import { listen } from "../playground/grips";
import { drawNetwork, drawPerceptron } from "../playground/pictures";
import { Session } from "../playground/session";
import { keepAddress, linkBeforeReload, listenToSharing, showSharing } from "../playground/sharing";
import { listenToTable, showTable } from "../playground/table";

const play = find(".play");
const session = new Session(show, fail);
const [plane, ...spaces] = findAll<SVGSVGElement>(".plot").map((svg) => new Plot(svg, redraw));
/** The link that each playground began with, which Reset goes back to. */
const opened: Record<string, string> = {};
let model = "";

function draw(isForced = false): void {
  const { frame } = session;
  if (!frame) return;
  if ("arrows" in frame) {
    drawCurves();
    drawPerceptron(plane, frame);
  } else {
    drawDiagram(frame, isForced);
    drawCurves(frame);
    drawNetwork(spaces, frame);
  }
}

function redraw(): void {
  draw(true);
}

function show(): void {
  const frame = session.frame as Frame;
  showModel(String(frame.settings.model));
  update(play, { inert: false });
  for (const part of findAll("#starting, #again")) update(part, { hidden: true });
  say("#fault", "");
  find<HTMLAnchorElement>(`#to-${model}`).hash = frame.link;
  showControls(session, frame);
  showTable(session, frame);
  showReadouts(frame);
  showButtons();
  showSharing(session);
  draw();
}

function showReadouts(frame: Frame): void {
  for (const name of ["accuracy", "fresh", "progress", "verdict"] as const) {
    say(`#${name}`, frame[name]);
  }
  if ("loss" in frame) say("#loss", frame.loss);
  update(find(":has(> #fresh)"), { hidden: !frame.fresh });
  const look = frame.separable === null ? "" : frame.separable ? "good" : "bad";
  update(find("#verdict"), { className: look });
  say("#pointer", frame.pointer?.words ?? "");
  if (find("#working").textContent !== frame.working.join("")) {
    find("#working").replaceChildren(...frame.working.map((line) => make("p", {}, line)));
  }
  if (find("#message").textContent === frame.message) return;
  say("#message", frame.message);
  if (frame.message) find("#message").scrollIntoView({ block: "nearest" });
}

function fail(message: string): void {
  say("#fault", message);
  find("#starting").hidden = true;
  find("#again").hidden = Boolean(session.frame);
  showButtons();
}

function showModel(name: string): void {
  if (name === model) return;
  play.dataset.model = model = name;
  for (const part of findAll("[data-for]")) part.hidden = part.dataset.for !== model;
  for (const tab of findAll(".tabs a")) tab.ariaCurrent = tab.id === `to-${model}` ? "true" : null;
  find<HTMLInputElement>(`[name=tool][value="${model === "network" ? "follow" : 1}"]`).checked =
    true;
}

function showButtons(): void {
  say("#train", session.training ? "Pause" : "Train");
  update(find("#undo"), { ariaDisabled: String(!session.past.length) });
  // A screen reader is told the result when training stops, and not at every frame.
  for (const part of findAll("[aria-live]")) update(part, { ariaBusy: String(session.training) });
}

function pause(): void {
  session.pause();
  showButtons();
}

function open(link = location.hash === "#main" ? "" : location.hash.slice(1)): void {
  showModel(/(^|&)model=network(&|$)/i.test(link) ? "network" : "perceptron");
  // Neither a reload nor a look at the other playground is a new beginning.
  const resumed = model in opened && find<HTMLAnchorElement>(`#to-${model}`).hash === `#${link}`;
  if (!resumed) opened[model] = history.state ?? link;
  history.replaceState(opened[model], "");
  session.past.length = 0;
  session.look.unit = "0.0";
  play.inert = true;
  session.open(link);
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
    pause();
    session.actOnce(["step"]);
  },
  undo: () => session.undo(),
  zero: () => session.actOnce(["zero"]),
  randomise: () => session.actOnce(["randomise"]),
  reset() {
    session.remember();
    session.open(opened[model] ?? `model=${model}`);
  },
  again: () => open(session.state.link),
};

for (const [id, press] of Object.entries(buttons)) find(`#${id}`).addEventListener("click", press);
listen(session, plane, 0);
for (const [depth, plot] of spaces.entries()) listen(session, plot, depth);
listenToControls(session);
listenToTable(session);
listenToSharing(session, pause);
new ResizeObserver(redraw).observe(find("#diagram"));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
// "Skip to the text" changes the address too.
addEventListener("hashchange", ({ newURL }) => {
  const link = new URL(newURL).hash.slice(1);
  if (link === "main") keepAddress(session);
  else open(link);
});
open(linkBeforeReload() ?? undefined);
