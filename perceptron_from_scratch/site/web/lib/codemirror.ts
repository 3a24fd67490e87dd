// The editor itself. It is large, so editor.ts fetches it only when it is wanted.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  codeFolding,
  foldEffect,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
  unfoldAll,
} from "@codemirror/language";
import { type Command, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** Fold these runs of whole lines, wherever they still stand in order, and nothing else. */
export function fold(view: EditorView, runs: string[]): void {
  unfoldAll(view);
  const text = `${view.state.doc}\n`;
  let to = 0;
  const effects = runs.flatMap((run) => {
    const from = text.indexOf(`${run}\n`, to);
    if (from < 0 || text.slice(view.state.doc.lineAt(from).from, from).trim()) return [];
    to = from + run.length;
    return foldEffect.of({ from, to });
  });
  view.dispatch({ effects });
}

export function create(text: string, label: string, changed: () => void, run: () => void) {
  // Someone who is only tabbing through the page goes on through, and changes nothing.
  let engaged = false;
  const indent: Command = (view) => {
    const { empty, head } = view.state.selection.main;
    const before = view.state.sliceDoc(view.state.doc.lineAt(head).from, head);
    if (!empty || !before.trim()) return indentMore(view);
    view.dispatch(view.state.replaceSelection("    "));
    return true;
  };
  const runNow = () => {
    run();
    return true;
  };
  return new EditorView({
    doc: text,
    extensions: [
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      codeFolding({ placeholderText: "… drawing" }),
      syntaxHighlighting(classHighlighter),
      keymap.of([
        { key: "Mod-Enter", run: runNow },
        { key: "Shift-Enter", run: runNow },
        { key: "Tab", run: (v) => engaged && indent(v), shift: (v) => engaged && indentLess(v) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.domEventObservers({
        mousedown: () => {
          engaged = true;
        },
        keydown: ({ key }) => {
          if (key !== "Tab" && key !== "Shift") engaged = key !== "Escape";
        },
        blur: () => {
          engaged = false;
        },
      }),
      EditorView.updateListener.of((update) => update.docChanged && changed()),
    ],
  });
}
