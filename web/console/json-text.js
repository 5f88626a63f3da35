/**
 * JSON as text: laying it out, and finding where a path is. JSON.parse would not do, as it forgets
 * positions, moves keys that look like numbers, and rounds long numbers.
 */

const WIDTH = 96;
const INDENT = "  ";

/** A string, a word or number, or any other sign. */
export const TOKEN = /"(?:[^"\\\n]|\\.)*"|[\w.+-]+|\S/g;

/**
 * @typedef {Object} Value
 * @property {string} token all of a scalar, or the bracket that opens a list or an object
 * @property {number} offset where it starts, or where its key does
 * @property {string} [key] with its quotes
 * @property {Value[]} [children]
 */

/**
 * @param {string} text what is not JSON gives a tree of no use, but no failure
 * @returns {Value | undefined}
 */
function parse(text) {
  const open = [{ token: "[", children: [] }];
  let key = null;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const parent = open[open.length - 1];
    if (token === "," || token === ":") continue;
    if (token === "}" || token === "]") {
      if (open.length > 1) open.pop();
    } else if (parent.token === "{" && !key) {
      key = { key: token, offset: index };
    } else {
      const value = { token, offset: index, ...key };
      key = null;
      parent.children.push(value);
      if (token === "{" || token === "[") open.push(Object.assign(value, { children: [] }));
    }
  }
  return open[0].children[0];
}

/**
 * @param {Value} value
 * @param {string} indent
 * @returns {string} on one line where that fits
 */
function layOut({ key, token, children }, indent) {
  const start = key ? `${key}: ${token}` : token;
  if (!children) return start;
  const end = token === "{" ? "}" : "]";
  const members = children.map((child) => layOut(child, indent + INDENT));
  const flat = start + members.join(", ") + end;
  const fits = indent.length + flat.length <= WIDTH && !flat.includes("\n");
  if (fits || !members.length) return flat;
  return `${start}\n${members.map((member) => indent + INDENT + member).join(",\n")}\n${indent}${end}`;
}

/**
 * @param {string} text valid JSON
 * @returns {string} the same, laid out for people
 */
export function prettyJson(text) {
  return `${layOut(parse(text), "")}\n`;
}

/**
 * @param {Value} value
 * @param {string} path each step begins with "." or "["
 * @returns {Value} what the path names, or else the nearest thing around it that exists
 */
function descend(value, path) {
  const steps = (value.children || []).map((child, index) => ({
    child,
    step: child.key ? `.${child.key.slice(1, -1)}` : `[${index}]`,
  }));
  // A key may hold dots itself, so the longest one that fits is meant.
  const [taken] = steps
    .filter(({ step }) => path.startsWith(step) && /^[.[]?$/.test(path.charAt(step.length)))
    .sort((a, b) => b.step.length - a.step.length);
  return taken ? descend(taken.child, path.slice(taken.step.length)) : value;
}

/**
 * @param {string} text
 * @returns {(path: string) => {line: number, column: number}} for paths such as ".Rules[2].Set"
 */
export function pathFinder(text) {
  const root = parse(text) || { offset: 0 };
  return (path) => {
    const lines = text.slice(0, descend(root, path).offset).split("\n");
    return { line: lines.length, column: lines[lines.length - 1].length + 1 };
  };
}
