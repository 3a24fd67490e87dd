// What leaves the playground: its address, a link, a script and a model's file.

import { find, make, messageOf, say } from "../lib/dom";
import type { Session } from "./session";

const LAST_LINK = `perceptron:${location.pathname}:last link`;
const OPENED = `perceptron:${location.pathname}:opened link`;
const PAUSE = 400; // milliseconds: browsers limit how often the address may change

let timer: number | undefined;
let copied = "";

export function keepAddress(session: Session): void {
  const address = `#${session.state.link}`;
  if (session.frame && address !== location.hash) history.replaceState(history.state, "", address);
}

export function showSharing(session: Session): void {
  if (session.state.link !== copied) {
    for (const news of ["#copied", "#taken"]) say(news, "");
    find("#script").hidden = true;
  }
  if (timer) return;
  keepAddress(session);
  timer = window.setTimeout(() => {
    timer = undefined;
    keepAddress(session);
  }, PAUSE);
}

/** The address may be a few frames behind, so the tab keeps the very last link for a reload. */
export function linkBeforeReload(): string | null {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    if (arrival?.type !== "reload") return null;
    // A reload that overtakes a change of address may lose the link that Reset goes back to.
    history.replaceState(history.state ?? sessionStorage.getItem(OPENED), "");
    return sessionStorage.getItem(LAST_LINK);
  } catch {
    return null; // a browser may refuse a page its storage
  }
}

export function listenToSharing(session: Session, pause: () => void): void {
  addEventListener("pagehide", () => {
    try {
      sessionStorage.setItem(LAST_LINK, session.state.link);
      sessionStorage.setItem(OPENED, history.state);
    } catch {}
  });

  /** Training pauses, so that what is taken is what is on the screen. */
  const onPress = (button: string, news: string, take: () => Promise<string | Node>) => {
    find(button).onclick = async () => {
      pause();
      copied = session.state.link;
      find(news).replaceChildren(await take().catch(messageOf));
      find(news).querySelector("input")?.select();
    };
  };
  const copy = async (text: string) => navigator.clipboard.writeText(text);

  onPress("#copy", "#copied", () => {
    keepAddress(session);
    // Not "from the address bar": in a frame, that shows another page's address.
    const link = make("input", { type: "text", readOnly: true, value: location.href });
    return copy(location.href).then(
      () => (session.frame?.table ? "Copied, with none of the table's rows." : "Copied."),
      () => make("label", {}, "Copy this link: ", link),
    );
  });
  onPress("#python", "#taken", async () => {
    const box = find<HTMLTextAreaElement>("#script");
    box.value = await session.ask<string>("script");
    box.hidden = false;
    const table = session.frame?.table ? " Keep the table's file beside it." : "";
    return copy(box.value).then(
      () => `Copied. Save it as my_model.py, and run it with Python.${table}`,
      () => `Copy this script, save it as my_model.py, and run it with Python.${table}`,
    );
  });
  onPress("#download", "#taken", async () => {
    const file = new Blob([await session.ask<string>("model_file")], { type: "application/json" });
    make("a", { href: URL.createObjectURL(file), download: "model.json" }).click();
    return "Look for model.json among your downloads. To use it: perceptron predict model.json FILE";
  });
}
