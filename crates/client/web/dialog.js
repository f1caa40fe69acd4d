// Asking the player something.

import { button, make } from "./dom.js";

/**
 * Shows a dialog, which removes itself when it is closed.
 *
 * @param {string} title
 * @param {...import("./dom.js").Child} content
 */
export function openDialog(title, ...content) {
  const dialog = make("dialog", { ariaLabel: title }, make("h2", {}, title), ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} detail
 * @param {string} yes The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes) {
  const dialog = openDialog(
    question,
    make("p", {}, detail),
    make(
      "footer",
      {},
      button("Cancel", () => dialog.close()),
      button(yes, () => dialog.close("yes"), "primary"),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
