// Links to copy.

import { openDialog } from "./dialog.js";
import { button, make } from "./dom.js";

/**
 * @param {string} title
 * @param {string} advice
 * @param {string} value
 */
export function link(title, advice, value, isMasked = false) {
  const field = make("input", {
    type: isMasked ? "password" : "text",
    readOnly: true,
    value,
    autocomplete: "off",
  });
  field.onfocus = () => field.select();
  const copy = button("Copy", async () => {
    // Browsers lend the clipboard only to secure pages, which one on a home network is not.
    const isCopied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    if (!isCopied) Object.assign(field, { type: "text" }).focus();
    copy.textContent = isCopied || document.execCommand("copy") ? "Copied" : "Copy it by hand";
  });
  return make("div", { className: "link" }, make("label", {}, title, make("small", {}, advice), field), copy);
}

/** @param {...HTMLElement} links */
export function openLinks(...links) {
  const close = button("Close", () => dialog.close());
  const dialog = openDialog(
    "Copy a link",
    make("div", { className: "links" }, ...links),
    make("footer", {}, close),
  );
}
