// A form's field for any option of a variant.

import { make, prose } from "../dom.js";
import { titled } from "../wording.js";

/** @import { OptionView } from "wire" */

/**
 * @param {OptionView} option
 * @returns {{ label: HTMLElement, read: () => unknown }} What `read` gives is for the server to judge.
 */
export function fieldFor(option) {
  const [control, read] = controlFor(option);
  control.name = option.name;
  const words = make("span", {}, titled(option.name), make("small", {}, ...prose(option.meaning)));
  return { label: make("label", { className: "option" }, words, control), read };
}

/**
 * @param {OptionView} option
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
      ...names.map((name) =>
        make("option", { value: name, selected: name === value }, titled(name || "none")),
      ),
    );
    return [select, () => select.value || null];
  }
  if (kind.type === "file") return fileControl(kind.values ?? [], String(value));
  if (kind.type === "integer" || kind.type === "number") {
    const step = kind.type === "integer" ? "1" : "any";
    const limits = {
      min: String(kind.min ?? ""),
      max: String(kind.max ?? ""),
      step,
      required: !isOptional,
      placeholder: isOptional ? "None" : "",
    };
    const input = make("input", { type: "number", value: String(value ?? ""), ...limits });
    return [input, () => (input.value === "" ? null : input.valueAsNumber)];
  }
  const isText = kind.type === "text";
  const shown = value === null ? "" : isText ? String(value) : JSON.stringify(value);
  const area = make("textarea", { value: shown, rows: shown.includes("\n") ? 6 : 1, spellcheck: false });
  return [area, () => (isOptional && !area.value ? null : isText ? area.value : parsed(area.value))];
}

/**
 * A choice of the stock files, and of one from the player's machine.
 *
 * @param {string[]} names
 * @param {string} value A name, or a file's text.
 * @returns {[HTMLSelectElement, () => unknown]}
 */
function fileControl(names, value) {
  const own = make("option", { value, selected: true, hidden: names.includes(value) }, "Your own");
  const stock = names.map((name) => make("option", { value: name, selected: name === value }, titled(name)));
  const select = make("select", {}, own, ...stock, make("option", { value: "" }, "Open a file…"));
  const file = make("input", { type: "file" });
  let chosen = value;
  select.oninput = () => {
    if (select.value) chosen = select.value;
    else file.click();
    select.selectedIndex = [...select.options].findLastIndex((option) => option.value === chosen);
  };
  file.onchange = async () => {
    const [picked] = file.files ?? [];
    if (!picked) return;
    Object.assign(own, {
      value: `${await textOf(picked)}\n`,
      textContent: picked.name,
      hidden: false,
      selected: true,
    });
    file.value = "";
    select.dispatchEvent(new Event("input", { bubbles: true }));
  };
  return [select, () => chosen];
}

/** @param {Blob} file In UTF-8, or in UTF-16 as Windows tools write it. */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n").trimEnd();
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
