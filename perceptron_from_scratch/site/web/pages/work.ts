// My work: progress, and downloading and loading a workspace.

import { button, find, findAll, make, messageOf, setEnabled } from "../lib/dom";
import { Editor } from "../lib/editor";
import { announce, read, savedWork, saves, type Work, write } from "../lib/storage";
import { check, checker, download, prepare, setUpBadge, setUpExercise } from "../work/exercises";

const ZIP_MEGABYTES = 20;

const news = find("#news");
const chooser = find<HTMLInputElement>("input[type=file]");
const rows = findAll("tr[data-name]");
const names = rows.map((row) => row.dataset.name ?? "");
const buttons = [
  button("Download my work", () => perform(download), "primary"),
  button("Load a zip", () => chooser.click()),
  button("Check all", () => perform(checkAll)),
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

async function checkAll(): Promise<string[]> {
  for (const name of names.filter((name) => read(`exercise:${name}`))) {
    await check(name, () => say(`Checking ${name}…`));
  }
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
  type Loaded = Work & { notes: string[] };
  const work = await checker.call<Loaded>("work.load", [zip, savedWork()], { seconds: 60 });
  const pieces = [
    ...Object.entries(work.exercises).map(([name, text]) => ({ kind: "exercise", name, text })),
    ...Object.entries(work.files).map(([name, text]) => ({ kind: "file", name, text })),
  ].map((piece) => ({ ...piece, key: `${piece.kind}:${piece.name}` }));
  const lost = pieces.filter(({ key, text }) => (read(key)?.text ?? text).trim() !== text.trim());
  if (lost.length && !(await agrees(lost.map(({ name }) => name)))) return ["Nothing was loaded."];
  for (const { key, text } of pieces) write(key, { text });
  announce();
  const count = Object.keys(work.exercises).length;
  const loaded = `Loaded ${count} exercise${count === 1 ? "" : "s"} from ${file.name}.`;
  return [loaded, ...work.notes, ...(await checkAll().catch((error) => [messageOf(error)]))];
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
  const open = () => new Editor(box, `file:${path}`, path).open();
  details.addEventListener("toggle", open, { once: true });
  return details;
}

let shownFiles = "";

function show(): void {
  find("#score").textContent = `Exercises: ${score()}`;
  const { files } = savedWork();
  if (JSON.stringify(files) === shownFiles) return;
  shownFiles = JSON.stringify(files);
  find("#files").hidden = !Object.keys(files).length;
  find("#files > div").replaceChildren(...Object.keys(files).map(fileEditor));
}

chooser.onchange = () => {
  const [file] = chooser.files ?? [];
  if (file) perform(() => load(file));
  chooser.value = "";
};
find("#actions").append(...buttons, stop);
setEnabled(stop, false);
for (const row of rows) setUpBadge(find(".badge", row), row.dataset.name ?? "");
findAll(".exercise").forEach(setUpExercise);
saves.addEventListener("save", show);
show();
