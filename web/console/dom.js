/** Builds elements. A string only ever becomes a text node or an attribute, never markup. */

/** @typedef {Node | string | number | null | undefined | false | Content[]} Content */

/**
 * Replaces an element's children. Null, undefined and false are left out, and lists are flattened.
 * @template {Element} T
 * @param {T} element
 * @param {...Content} children
 * @returns {T}
 */
export function fill(element, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) {
    if (child != null && child !== false) fragment.append(child);
  }
  element.replaceChildren(fragment);
  return element;
}

/**
 * Makes an element: h("a.button.primary", { href, onclick }, "Text"). Attributes are optional.
 * @param {string} selector a tag and its classes
 * @param {...(Content | Object<string, *>)} rest
 * @returns {HTMLElement}
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  const attributes = rest[0] && rest[0].constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value != null && value !== false)
      element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, rest);
}

let idsGiven = 0;

/** @returns {string} an id that no other element has */
export function uniqueId() {
  return `element-${++idsGiven}`;
}
