// Building the page. Nothing here parses HTML, so text always stays text.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...Child} children They replace what it held.
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return parent;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [className]
 */
export function button(label, onclick, className = "") {
  return make("button", { type: "button", className, onclick: () => void onclick() }, label);
}

/**
 * The element that the page's HTML has under `id`.
 *
 * @template {Element} Found
 * @param {string} id
 * @param {new () => Found} type
 */
export function part(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Node} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, ...children);
}

/**
 * A message of the server's, with what it has between backticks set as code.
 *
 * @param {string} text
 */
export function prose(text) {
  return text.split("`").map((run, index) => (index % 2 ? make("code", {}, run) : run));
}

/** Gives a test of whether any of its arguments differs from what it was the last time. */
export function changeDetector() {
  /** @type {unknown[] | null} */
  let last = null;
  return (/** @type {unknown[]} */ ...values) => {
    const hasChanged = values.some((value, index) => !last || value !== last[index]);
    last = values;
    return hasChanged;
  };
}
