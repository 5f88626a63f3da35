/**
 * A JSON editor: a plain, transparent textarea over a painted copy of its text. Typing, undo and
 * screen readers are the browser's own, and Tab leaves the field as it does everywhere.
 */
import { h } from "./dom.js";
import { TOKEN } from "./json-text.js";

/** @typedef {{line: number, column: number, message: string, tone: "bad" | "warn"}} Mark */

/**
 * @param {string} token
 * @param {string} after the text that follows it
 * @returns {string} its class
 */
function tokenKind(token, after) {
  if (token.startsWith('"')) return after.startsWith(":") ? "key" : "string";
  return /\w/.test(token) ? "literal" : "";
}

/**
 * @param {string} line
 * @returns {HTMLElement}
 */
function paintLine(line) {
  const parts = [];
  let painted = 0;
  for (const { 0: token, index } of line.matchAll(TOKEN)) {
    const kind = tokenKind(token, line.charAt(index + token.length));
    if (!kind) continue;
    parts.push(line.slice(painted, index), h(`span.${kind}`, token));
    painted = index + token.length;
  }
  return h("div", parts, line.slice(painted));
}

/**
 * Paints the lines that differ, so that a keystroke costs little in a long document.
 * @param {HTMLElement} paint
 * @param {string[]} before
 * @param {string[]} after
 */
function repaint(paint, before, after) {
  const shared = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shared && before[head] === after[head]) head++;
  while (
    head + tail < shared &&
    before[before.length - 1 - tail] === after[after.length - 1 - tail]
  )
    tail++;

  const rows = [...paint.children];
  rows.slice(head, rows.length - tail).forEach((row) => row.remove());
  const next = rows[rows.length - tail] || null;
  after
    .slice(head, after.length - tail)
    .forEach((line) => paint.insertBefore(paintLine(line), next));
}

export class Editor {
  /**
   * @param {string} label
   * @param {string} text
   * @param {Function} changed
   */
  constructor(label, text, changed) {
    this.lines = [];
    this.paint = h("div.paint", { "aria-hidden": "true" });
    this.input = h("textarea", {
      "aria-label": label,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      oninput: () => {
        this.show();
        changed();
      },
    });
    this.element = h("div.editor", h("div.sheet", this.paint, this.input));
    this.text = text;
  }

  /** @returns {string} */
  get text() {
    return this.input.value;
  }

  /** @param {string} text */
  set text(text) {
    this.input.value = text;
    this.show();
  }

  show() {
    const lines = this.text.split("\n");
    repaint(this.paint, this.lines, lines);
    this.lines = lines;
    // The browser scrolled the textarea to the caret before the paint had made room for it.
    this.element.scrollBy(this.input.scrollLeft, this.input.scrollTop);
    this.input.scrollTo(0, 0);
  }

  /** @param {Mark[]} marks in place of the earlier ones; a line shows its first */
  mark(marks) {
    for (const row of this.paint.querySelectorAll("[data-message]")) {
      row.removeAttribute("data-message");
      row.className = "";
    }
    for (const { line, message, tone } of marks) {
      const row = this.paint.children[line - 1];
      if (!row || row.dataset.message) continue;
      row.dataset.message = message;
      row.className = tone;
    }
    this.input.setAttribute(
      "aria-invalid",
      marks.some(({ tone }) => tone === "bad"),
    );
  }

  /** @param {{line: number, column: number}} position where to put the caret */
  goTo({ line, column }) {
    const start = this.lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const offset = start + Math.max(0, column - 1);
    this.input.focus({ preventScroll: true });
    this.input.setSelectionRange(offset, offset);
    (this.paint.children[line - 1] || this.paint.lastChild).scrollIntoView({ block: "center" });
  }
}
