// The one line beside the board that answers the player.

import { Problem } from "../api.js";
import { fill, make, part, prose } from "../dom.js";
import { sentence } from "../wording.js";

const box = part("message", HTMLElement);

/** @param {...import("../dom.js").Child} content */
export function tell(...content) {
  fill(box, ...content).className = "";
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
  const href = `${location.pathname}/rules#${rule}`;
  tell(...prose(sentence(message)), " ", rule && make("a", { href, target: "rules" }, `Rule ${rule}`));
  box.className = "refusal";
}
