// A form's field for any option of a variant.

import { make, prose } from "../dom.js";
import { titled } from "../wording.js";

/** @import { Option } from "../types.js" */

/**
 * @param {Option} option
 * @returns {{ label: HTMLElement, read: () => unknown }} What `read` gives is for the server to judge.
 */
export function fieldFor(option) {
  const [control, read] = controlFor(option);
  control.name = option.name;
  const words = make("span", {}, titled(option.name), make("small", {}, ...prose(option.meaning)));
  return { label: make("label", { className: "option" }, words, control), read };
}

/**
 * @param {Option} option
 * @returns {[HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement, () => unknown]}
 */
function controlFor({ kind, value, default: usual }) {
  const isOptional = usual === null;
  if (kind.type === "switch") {
    const box = make("input", { type: "checkbox", checked: value === true });
    return [box, () => box.checked];
  }
  if (kind.type === "choice") {
    const names = [...(isOptional ? [""] : []), ...(kind.values ?? [])];
    const select = make(
      "select",
      {},
      ...names.map((name) => make("option", { value: name, selected: name === value }, titled(name))),
    );
    return [select, () => select.value || null];
  }
  if (kind.type === "integer" || kind.type === "number") {
    const step = kind.type === "integer" ? "1" : "any";
    const limits = { min: String(kind.min ?? ""), max: String(kind.max ?? ""), step, required: !isOptional };
    const input = make("input", { type: "number", value: String(value ?? ""), ...limits });
    return [input, () => (input.value === "" ? null : input.valueAsNumber)];
  }
  const isText = kind.type === "text";
  const shown = value === null ? "" : isText ? String(value) : JSON.stringify(value);
  const area = make("textarea", { value: shown, rows: shown.includes("\n") ? 6 : 1, spellcheck: false });
  return [area, () => (isOptional && !area.value ? null : isText ? area.value : parsed(area.value))];
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
