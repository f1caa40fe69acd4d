// What `phone.css` cannot do alone. The queries are the same as there.

import { part } from "../dom.js";

export const SMALL = matchMedia("(width < 48rem), (height < 30rem)");
export const SIDEWAYS = matchMedia(
  "(width < 48rem) and (orientation: landscape), (height < 30rem) and (orientation: landscape)",
);

/**
 * Keeps a panel of the side on the stage, which is the first screenful, while a query matches.
 *
 * @type {(panel: HTMLElement, query: MediaQueryList, signal?: AbortSignal) => void}
 */
export function stageWhile(panel, query, signal) {
  const [stage, home] = [part("stage", HTMLElement), new Comment()];
  panel.before(home);
  const place = () => (query.matches ? stage.append(panel) : home.after(panel));
  query.addEventListener("change", place, { signal });
  place();
}

/** Opens the header's menu by its button. Any other click closes it, as does Escape. */
export function listenToMenu() {
  const more = part("more", HTMLButtonElement);
  /** @param {boolean} isOpen */
  const show = (isOpen) => more.setAttribute("aria-expanded", String(isOpen));
  document.addEventListener("click", ({ target }) => show(target === more && more.ariaExpanded !== "true"));
  // A touch on the board makes no click.
  part("table", HTMLElement).addEventListener("pointerdown", () => show(false), true);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
}
