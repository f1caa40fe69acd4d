// The controls for a draft's fields.

import { fill, make } from "../dom.js";
import { capitalized } from "../wording.js";

/** @import { Field } from "wire" */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

export class Form {
  /** @type {Control[]} */
  #controls = [];
  #shape = "";

  /**
   * @param {HTMLElement} parent
   * @param {(field: string, value: string) => void} set
   */
  constructor(parent, set) {
    this.parent = parent;
    this.set = set;
  }

  /** The controls are kept while only their values change, so that the focus stays. @param {Field[]} fields */
  show(fields) {
    const shape = JSON.stringify(fields.map(({ id, label, kind }) => [id, label, kind]));
    if (shape !== this.#shape) {
      [this.#shape, this.#controls] = [shape, fields.map((field) => this.#control(field))];
      const labels = fields.map(({ label }, index) => make("label", {}, label, this.#controls[index]));
      fill(this.parent, ...labels);
    }
    for (const [index, control] of this.#controls.entries()) {
      const value = fields[index]?.value ?? "";
      if (control.dataset.typing) continue;
      Object.assign(control, control.type === "checkbox" ? { checked: value === "true" } : { value });
    }
  }

  /** @type {(field: Field) => Control} */
  #control({ id, label, kind, value }) {
    /** @type {Control} */
    let control = make("input", { type: kind.type === "switch" ? "checkbox" : "text", autocomplete: "off" });
    if (kind.type === "integer") Object.assign(control, { type: "number", min: kind.min, max: kind.max });
    if (kind.type === "choice") {
      const names = [...new Set([...kind.values, value])];
      control = make("select", {}, ...names.map((name) => new Option(worded(name), name)));
    }
    control.ariaLabel = label;
    control.oninput = () => Object.assign(control.dataset, { typing: "yes" });
    control.onblur = () => delete control.dataset.typing;
    control.onchange = () => {
      delete control.dataset.typing;
      const isBox = control instanceof HTMLInputElement && control.type === "checkbox";
      this.set(id, isBox ? String(control.matches(":checked")) : control.value);
    };
    return control;
  }
}

/** The name of a cell or of a way keeps its small letters. @param {string} name */
function worded(name) {
  return name.length < 3 || /\d/.test(name) ? name : capitalized(name);
}
