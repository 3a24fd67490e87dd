// Code that is saved as it is typed. It is plain text on the page until someone wants to edit it.

import type { EditorView } from "@codemirror/view";
import { find, findAll, make } from "./dom";
import { read, watch, write } from "./storage";

const KEYS = "Shift+Enter runs it. Tab indents; Escape and then Tab moves on.";

export class Editor {
  readonly original: string;
  text: string;
  onChange = () => {};
  onRun = () => {};
  /** The runs of lines that only draw. Each can be folded for as long as it is unchanged. */
  private folds: string[];
  private isFolded = true;
  private view?: EditorView;
  private refold = () => {};
  private opening?: Promise<EditorView>;

  /** The box holds a <pre> with the original code. */
  constructor(
    readonly box: HTMLElement,
    readonly key: string,
    private label: string,
  ) {
    this.text = this.original = find("pre", box).textContent ?? "";
    this.folds = findAll(".fold", box).map((fold) => fold.textContent ?? "");
    this.refresh();
    watch(() => this.refresh());
    box.addEventListener("click", (event) => {
      const opensFold = (event.target as Element).matches(".fold");
      if (!this.view && !opensFold && getSelection()?.isCollapsed) this.focus(event);
    });
  }

  get isChanged(): boolean {
    return this.text !== this.original;
  }

  open(): Promise<EditorView> {
    this.opening ??= import("./codemirror").then(
      ({ create, fold }) => {
        const changed = () => this.save(view.state.doc.toString());
        const view = create(this.text, this.label, changed, () => this.onRun());
        this.box.replaceChildren(view.dom, make("p", { className: "keys faint" }, KEYS));
        this.view = view;
        this.refold = () => fold(view, this.isFolded ? this.folds : []);
        this.refold();
        return view;
      },
      (error) => {
        const words = "The editor did not load. Check your connection, and reload the page.";
        this.box.append(make("p", { className: "bad", role: "alert" }, words));
        throw error;
      },
    );
    return this.opening;
  }

  async focus(click?: MouseEvent): Promise<void> {
    const view = await this.open();
    const anchor = click && view.posAtCoords({ x: click.clientX, y: click.clientY });
    if (anchor) view.dispatch({ selection: { anchor } });
    view.focus();
  }

  setFolded(isFolded: boolean): void {
    this.isFolded = isFolded;
    this.refold();
  }

  reset(): void {
    this.save(this.original);
  }

  /** Show what is stored, which another tab or a loaded zip may have changed. */
  refresh(): void {
    this.show(read(this.key)?.text ?? this.original);
  }

  save(text: string): void {
    if (text === this.text) return;
    write(this.key, text === this.original ? null : { text });
    this.show(text);
  }

  private show(text: string): void {
    if (text === this.text) return;
    this.text = text;
    const document = this.view?.state.doc;
    if (!document) this.open();
    else if (document.toString() !== text) {
      this.view?.dispatch({ changes: { from: 0, to: document.length, insert: text } });
      this.refold();
    }
    this.onChange();
  }
}
