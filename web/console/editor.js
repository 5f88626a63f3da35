/**
 * A JSON editor: a plain, transparent textarea over a painted copy of the lines that are in sight.
 * Typing, undo and screen readers are the browser's own, and Tab leaves the field as anywhere else.
 */
import { fill, h } from "./dom.js";
import { TOKEN } from "./json-text.js";

/** In pixels, as in editor.css. */
const LINE_HEIGHT = 20;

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
 * @param {Partial<Mark>} [mark]
 * @returns {HTMLElement}
 */
function paintLine(line, { tone = "", message } = {}) {
  const parts = [];
  let painted = 0;
  for (const { 0: token, index } of line.matchAll(TOKEN)) {
    const kind = tokenKind(token, line.charAt(index + token.length));
    if (!kind) continue;
    parts.push(line.slice(painted, index), h(`span.${kind}`, token));
    painted = index + token.length;
  }
  return h(`div.${tone}`, { "data-message": message }, parts, line.slice(painted));
}

export class Editor {
  /**
   * @param {string} label
   * @param {string} text
   * @param {Function} changed
   */
  constructor(label, text, changed) {
    this.lines = text.split("\n");
    this.marks = [];
    this.paint = h("div.paint", { "aria-hidden": "true" });
    this.input = h("textarea", {
      "aria-label": label,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      onscroll: () => this.repaint(),
      oninput: () => {
        this.lines = this.text.split("\n");
        this.repaint();
        changed();
      },
    });
    this.input.value = text;
    this.input.setSelectionRange(0, 0);
    this.element = h("div.editor", this.paint, this.input);
    new ResizeObserver(() => this.repaint()).observe(this.input);
  }

  /** @returns {string} */
  get text() {
    return this.input.value;
  }

  repaint() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.input;
    const above = Math.max(0, Math.floor(scrollTop / LINE_HEIGHT) - 1);
    const inSight = this.lines.slice(above, above + clientHeight / LINE_HEIGHT + 3);
    const markOn = (number) => this.marks.find(({ line }) => line === number);
    fill(
      this.paint,
      inSight.map((line, i) => paintLine(line, markOn(above + i + 1))),
    );
    Object.assign(this.paint.style, {
      counterReset: `line ${above}`,
      translate: `${-scrollLeft}px ${above * LINE_HEIGHT - scrollTop}px`,
      width: `${scrollLeft + clientWidth}px`,
    });
  }

  /** @param {Mark[]} marks in place of the earlier ones; a line shows its first */
  mark(marks) {
    this.marks = marks;
    this.input.setAttribute(
      "aria-invalid",
      marks.some(({ tone }) => tone === "bad"),
    );
    this.repaint();
  }

  /** @param {{line: number, column: number}} position where to put the caret */
  goTo({ line, column }) {
    const start = this.lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const offset = start + Math.max(0, column - 1);
    this.input.setSelectionRange(offset, offset);
    this.input.focus();
    this.input.scrollTo(0, line * LINE_HEIGHT - this.input.clientHeight / 2);
  }
}
