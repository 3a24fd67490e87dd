// The sliders, boxes and menus: what they send, and keeping them true to the frame.

import { find, findAll, make, say, update } from "../lib/dom";
import type { Frame, NetworkFrame } from "./frame";
import type { Session } from "./session";

const settings = findAll<HTMLInputElement | HTMLSelectElement>("[data-setting]");
const unitRows = findAll("#unit .slider");
const layers = findAll(".layer");

export function listenToControls(session: Session): void {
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
  for (const button of findAll("[data-action]")) {
    const { action = "", layer } = button.dataset;
    button.onclick = () => {
      if (button.ariaDisabled === "true") return;
      session.actOnce(layer ? [action, Number(layer)] : [action]);
    };
  }
  for (const unit of findAll<HTMLInputElement>("[name=unit]")) {
    unit.onchange = () => session.lookAt({ unit: unit.value });
  }
  find(".layers").onchange = () => {
    const pair = (layer: HTMLElement) => findAll<HTMLSelectElement>("select", layer);
    const along = layers.map((layer) =>
      pair(layer).map((s, i) => (s.length ? s.selectedIndex : i)),
    );
    session.lookAt({ along });
  };
  const fresh = find<HTMLInputElement>("#fresh-tick input");
  fresh.onchange = () => session.lookAt({ shows_fresh: fresh.checked });
}

export function showControls(session: Session, frame: Frame): void {
  const [{ dataset }, pictures] = [find(".play"), String(frame.spaces.length)];
  if (dataset.pictures !== pictures) dataset.pictures = pictures;
  if ("chosen" in frame) {
    showUnit(frame);
    showLayers(frame);
  }
  for (const control of settings) {
    const { setting = "", held, reach } = control.dataset;
    const value = frame.settings[setting];
    if (value === undefined || held || session.awaits(setting)) continue;
    update(control, { disabled: value === null });
    if (reach) {
      // A weight that outgrows its slider widens it.
      const limit = +reach * Math.max(1, Math.ceil(Math.abs(Number(value)) / +reach));
      update(control as HTMLInputElement, { min: String(-limit), max: String(limit) });
    }
    const places = Math.abs(Number(value)) < 0.1 ? 4 : 2;
    const shown = typeof value === "number" ? Number(value.toFixed(places)) : value;
    update(control, { value: String(shown ?? "") });
  }
}

/** The rows of sliders are lent to whichever unit is chosen. */
function showUnit({ chosen }: NetworkFrame): void {
  const labels = chosen.inputs.map((input) => `weight of ${input}`);
  const [biasRow, thresholdRow] = unitRows.slice(-2);
  const lend = (row: HTMLElement, label: string, place: number) => {
    update(find("span", row), { textContent: label });
    for (const input of findAll("input", row)) {
      update(input, { ariaLabel: `${chosen.title}: ${label}` });
      const setting = row.hidden ? "" : `${chosen.unit}/${place}`;
      if (input.dataset.setting !== setting) input.dataset.setting = setting;
    }
  };
  unitRows.slice(0, -2).forEach((row, place) => {
    update(row, { hidden: place >= labels.length });
    lend(row, labels[place] ?? "", place);
  });
  lend(biasRow, "bias", labels.length);
  update(thresholdRow, { hidden: chosen.unit !== "output" });
  update(find<HTMLInputElement>(`[name=unit][value="${chosen.unit}"]`), { checked: true });
  say("#unit legend", chosen.title);
  say("#formula", chosen.formula);
}

function showLayers({ spaces, settings, fresh }: NetworkFrame): void {
  update(find("#fixed-data"), { hidden: settings.noise !== null });
  update(find("#fresh-tick"), { hidden: !fresh });
  layers.forEach((layer, index) => {
    const space = spaces[index + 1];
    update(layer, { hidden: !space });
    if (!space) return;
    update(find("figcaption", layer), { textContent: space.title });
    update(find(".found", layer), { textContent: space.verdict });
    update(find(".along", layer), { hidden: space.units.length < 3 });
    findAll<HTMLSelectElement>("select", layer).forEach((menu, axis) => {
      const isNew = menu.length !== space.units.length;
      if (isNew) menu.replaceChildren(...space.units.map((name) => make("option", {}, name)));
      if (isNew || menu !== document.activeElement) {
        update(menu, { selectedIndex: space.along[axis] ?? 0 });
      }
    });
  });
}
