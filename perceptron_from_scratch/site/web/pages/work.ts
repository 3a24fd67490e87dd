// My work: progress, and downloading and loading a workspace.

import { button, find, findAll, make, messageOf, setEnabled } from "../lib/dom";
import { Editor } from "../lib/editor";
import { announce, type Pieces, read, savedWork, saves, write } from "../lib/storage";
import { download } from "../work/download";
import { setUpExercise } from "../work/exercise";
import { checkAll, checker, prepare, setUpBadge } from "../work/marks";
import { counted, FROM_A_FRAME, otherAddresses, take } from "../work/notices";

const ZIP_MEGABYTES = 20;
const KINDS = ["exercise", "file", "cell"] as const;
type Kind = (typeof KINDS)[number];

const news = find("#news");
const chooser = find<HTMLInputElement>("input[type=file]");
const rows = findAll("tr[data-name]");
const names = rows.map((row) => row.dataset.name ?? "");
const buttons = [
  button("Download my work", () => perform(() => download(say)), "primary"),
  button("Load a zip", () => chooser.click()),
  button("Check all", () => perform(markAll)),
];
const stop = button("Stop", () => checker.stop());

function say(words: string): void {
  news.replaceChildren(make("progress"), words);
}

async function perform(action: () => Promise<string[]>): Promise<void> {
  for (const each of [...buttons, stop]) setEnabled(each, each === stop);
  news.className = "verdict";
  say(checker.ready ? "Working…" : "Starting Python…");
  try {
    news.textContent = (await action()).join("\n");
  } catch (error) {
    news.className = "verdict bad";
    news.textContent = messageOf(error);
  }
  for (const each of [...buttons, stop]) setEnabled(each, each !== stop);
}

async function markAll(): Promise<string[]> {
  await checkAll((name) => say(`Checking ${name}…`));
  return [`${score()}.`];
}

async function load(file: File): Promise<string[]> {
  if (file.size > ZIP_MEGABYTES * 1e6) {
    throw new Error(`${file.name} is over ${ZIP_MEGABYTES} MB. Zip only your workspace's files.`);
  }
  const zip = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  await prepare();
  type Loaded = Record<`${Kind}s`, Record<string, string>> & { notes: string[] };
  const work = await checker.call<Loaded>("work.load", [zip], { seconds: 60 });
  const pieces = KINDS.flatMap((kind) =>
    Object.entries(work[`${kind}s`]).map(([name, text]) => [`${kind}:${name}`, { text }]),
  );
  return bringIn(Object.fromEntries(pieces), file.name, work.notes);
}

/** Work from a zip, another address or a frame. Nothing here is replaced without consent. */
async function bringIn(pieces: Pieces, from: string, notes: string[] = []): Promise<string[]> {
  const lost = Object.entries(pieces)
    .filter(([key, { text }]) => (read(key)?.text ?? text).trim() !== text.trim())
    .map(([key]) => key.replace(/^cell:(.*?):.*/, "a cell of $1").replace(/^\w+:/, ""));
  if (lost.length && !(await agrees([...new Set(lost)]))) return ["Nothing was loaded."];
  take(pieces);
  const marks = await markAll().catch((error) => [messageOf(error)]);
  return [`Loaded ${counted(pieces)} from ${from}.`, ...notes, ...marks];
}

function agrees(replaced: string[]): Promise<boolean> {
  const dialog = find<HTMLDialogElement>("dialog");
  find("ul", dialog).replaceChildren(...replaced.map((name) => make("li", {}, name)));
  dialog.returnValue = news.textContent = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "replace");
  });
}

function score(): string {
  const passed = names.filter((name) => read(`exercise:${name}`)?.status === "passed");
  return `${passed.length} of ${names.length} passed`;
}

function fileEditor(path: string): HTMLElement {
  const box = make("div", { className: "code" }, make("pre"));
  const remove = button("Remove", () => {
    if (!confirm(`Remove ${path}? If the handout has such a file, it will be used instead.`))
      return;
    write(`file:${path}`, null);
    announce();
  });
  const details = make("details", { className: "file" }, make("summary", {}, path), box, remove);
  const open = () => {
    const editor = new Editor(box, `file:${path}`, path);
    editor.onChange = announce;
    saves.addEventListener("save", () => editor.refresh());
    editor.open();
  };
  details.addEventListener("toggle", open, { once: true });
  return details;
}

const fileEditors = new Map<string, HTMLElement>();

function show(): void {
  find("#score").textContent = `Exercises: ${score()}`;
  const paths = Object.keys(savedWork().files);
  for (const path of [...fileEditors.keys(), ...paths]) {
    const details = fileEditors.get(path) ?? fileEditor(path);
    if (!fileEditors.has(path)) find("#files > div").append(details);
    fileEditors.set(path, details);
    const isBeingEmptied = find(".code", details).matches(":focus-within");
    details.hidden = !paths.includes(path) && !isBeingEmptied;
  }
  find("#files").hidden = [...fileEditors.values()].every((details) => details.hidden);
}

function listOtherAddresses(): void {
  for (const [path, pieces] of otherAddresses()) {
    const bring = button("Load", () => perform(() => bringIn(pieces, path)));
    bring.ariaLabel = `Load the work at ${path}`;
    buttons.push(bring);
    find("#elsewhere ul").append(make("li", {}, `${path} has ${counted(pieces)}. `, bring));
    find("#elsewhere").hidden = false;
  }
}

/** A page of this site, in another site's frame, has opened this tab to hand its work over. */
function fetchFromTheFrame(): void {
  history.replaceState(null, "", location.pathname);
  addEventListener("message", ({ source, origin: from, data }) => {
    if (source === opener && from === origin) perform(() => bringIn(data, "the frame"));
  });
  news.textContent = "No work has come from the frame. Go back to it, and download your work.";
  opener?.postMessage(FROM_A_FRAME, origin);
}

chooser.onchange = () => {
  const [file] = chooser.files ?? [];
  if (file) perform(() => load(file));
  chooser.value = "";
};
find("#actions").append(...buttons, stop);
setEnabled(stop, false);
listOtherAddresses();
if (location.hash === FROM_A_FRAME) fetchFromTheFrame();
for (const row of rows) setUpBadge(find(".badge", row), row.dataset.name ?? "");
findAll(".exercise").forEach(setUpExercise);
saves.addEventListener("save", show);
show();
