// The line under the board that answers the player.

import { Problem } from "../api.js";
import { fill, make, part, prose } from "../dom.js";
import { sentence } from "../wording.js";

/** @param {...import("../dom.js").Child} content */
export function tell(...content) {
  // A button or a link at its end stays in sight, however long the words.
  const isControl = (/** @type {unknown} */ child) => child instanceof Element && child.matches("a, button");
  const words = content.some(Boolean) && make("span", {}, ...content.filter((child) => !isControl(child)));
  fill(part("message", HTMLElement), words, ...content.filter(isControl)).className = "";
}

export function hush() {
  tell();
}

/**
 * Says why something was not done, with a link to the rule that forbids it.
 *
 * @param {unknown} error
 */
export function complain(error) {
  const { message, rule } = Problem.from(error);
  const href = `${part("rules", HTMLAnchorElement).href}#${rule}`;
  tell(...prose(sentence(message)), " ", rule && make("a", { href, target: "rules" }, `Rule ${rule}`));
  part("message", HTMLElement).className = "refusal";
}
