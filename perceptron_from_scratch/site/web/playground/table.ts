// The reader's own table. Its text goes to this page's Python, and nowhere else.

import { find, findAll, make, messageOf, pageData, update } from "../lib/dom";
import { python } from "../lib/python";
import type { Frame } from "./frame";
import type { Session } from "./session";

/** What browser/playground/own_table.py gives. */
type Chosen = { menus: Record<string, [string[], string]>; table: string; notes: string[] };

const { name: TABLE, largest } = pageData<{ name: string; largest: number }>();
const menus = findAll<HTMLSelectElement>("[data-menu]");
/** For each table that has been used, how to put the menus back, as Undo needs. */
const offers = new Map<string, () => void>();
let source = ["", ""]; // the name and the contents of the file that the menus are for
let shown = "";
let wasMissing = false;

function tell(lines: string[], className = ""): void {
  update(find("#table-notes"), { textContent: lines.join("\n"), className });
}

function offer(file: string[], chosen: Chosen): void {
  source = file;
  for (const menu of menus) {
    const [options, value] = chosen.menus[menu.dataset.menu as string];
    menu.replaceChildren(...options.map((option) => make("option", { value: option }, option)));
    menu.value = value;
  }
  find("#table .choices").hidden = false;
  tell(chosen.notes, chosen.table ? "" : "bad");
}

function inBase64(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([file]));
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
  });
}

export function listenToTable(session: Session): void {
  /** Nothing on the screen changes unless the table can be used. */
  async function use(file?: File): Promise<void> {
    try {
      if (file && file.size > largest) {
        throw new Error(`${file.name} is over ${largest / 1e6} MB, which is the limit here.`);
      }
      tell(["Reading…"]);
      const wanted = Object.fromEntries(menus.map((menu) => [menu.dataset.menu, menu.value]));
      const read = file ? [file.name, await inBase64(file)] : source;
      const chosen = await python.call<Chosen>("playground.choose", [...read, wanted], {
        seconds: 60,
      });
      offer(read, chosen);
      if (!chosen.table) return;
      offers.set(chosen.table, () => offer(read, chosen));
      session.remember();
      session.state = { ...session.state, table: chosen.table };
      session.act(["set", "data", TABLE]);
    } catch (error) {
      tell([messageOf(error)], "bad");
    }
  }

  const chooser = find<HTMLInputElement>("#file");
  // Otherwise a file that has been corrected could not be chosen again.
  chooser.onclick = () => Object.assign(chooser, { value: "" });
  chooser.onchange = () => chooser.files?.[0] && use(chooser.files[0]);
  const box = find<HTMLTextAreaElement>("#pasted");
  let timer: number | undefined;
  box.oninput = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => box.value && use(new File([box.value], "table.csv")), 500);
  };
  for (const menu of menus) menu.onchange = () => use();
}

export function showTable({ state }: Session, { settings, table }: Frame): void {
  if (state.table !== shown) offers.get(state.table)?.();
  shown = state.table;
  const isMissing = settings.data === TABLE && !table;
  if (isMissing && !wasMissing) find<HTMLDetailsElement>("#table").open = true;
  wasMissing = isMissing;
  update(find("#axes"), { textContent: table?.axes ?? "" });
  for (const [label, name] of findAll(".notes li span").slice(0, 2).entries()) {
    update(name, { textContent: table ? `: ${table.classes[label]}` : "" });
  }
}
