// Markdown, mathematics and coloured code become plain HTML here, so reading needs no script.

import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/python";
import katex from "katex";
import MarkdownIt from "markdown-it";

const markdown = new MarkdownIt({
  highlight: (code, language) => (language === "python" ? coloured(code) : ""),
});
const { escapeHtml, unescapeAll } = markdown.utils;
const { rules } = markdown.renderer;

const fence = rules.fence;
rules.fence = (tokens, index, ...rest) =>
  tokens[index].info === "math"
    ? `<div class="wide">${katex.renderToString(tokens[index].content, { displayMode: true })}</div>`
    : fence(tokens, index, ...rest);
rules.table_open = () => '<div class="wide"><table>';
rules.table_close = () => "</table></div>";
rules.heading_open = (tokens, index) => {
  // The rule of `anchor` in book/chapters.py, which the book's links follow.
  const words = tokens[index + 1].content.toLowerCase().replace(/[^\p{L}\d_ -]/gu, "");
  return `<${tokens[index].tag} id="${words.replaceAll(" ", "-")}">`;
};

/** @param {string} code */
function coloured(code) {
  let html = "";
  highlightCode(
    code,
    parser.parse(code),
    classHighlighter,
    (text, classes) => {
      const plain = !/keyword|string|number|bool|comment|definition|className/.test(classes);
      html += plain ? escapeHtml(text) : `<span class="${classes}">${escapeHtml(text)}</span>`;
    },
    () => {
      html += "\n";
    },
  );
  return html;
}

/** Fill in what shell.py's `markdown` and `python` left for us. @param {string} page */
export function typeset(page) {
  return page.replace(/<x-(markdown|python)>([^<]*)<\/x-\1>/g, (_, kind, escaped) => {
    const text = escaped.replace(/&\w+;/g, unescapeAll);
    if (kind === "python") return coloured(text);
    return markdown.render(text.replace(/^( *)\$\$(.+)\$\$$/gm, "$1```math\n$1$2\n$1```"));
  });
}
