// Taking the position on the board elsewhere: as a link, to the editor, or into a new game.

import { ask, Problem, ROOT } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, fill, make, part, prose } from "../dom.js";
import { recall } from "../keys.js";
import { askLobby } from "../lobby/access.js";
import { enter, seatField } from "../lobby/new-game.js";
import { complain } from "../table/message.js";
import { link } from "../table/sharing.js";
import { sentence } from "../wording.js";

/** @import { AnalysedRules } from "wire" */
/** @import { Screen } from "./screen.js" */

/**
 * @param {Screen} screen
 * @param {AnalysedRules | null} rules Null if this browser may not start a game under them.
 */
export function listenToPositionButtons(screen, rules) {
  part("share", HTMLButtonElement).onclick = () => openLinks(screen).catch(complain);
  if (!rules) return;
  const edit = async () => location.assign(addressOf("editor", rules, await textOf(screen)));
  Object.assign(part("edit", HTMLButtonElement), { hidden: false, onclick: () => edit().catch(complain) });
  const play = async () => openPlay(screen, rules, await textOf(screen));
  Object.assign(part("play", HTMLButtonElement), { hidden: false, onclick: () => play().catch(complain) });
}

/** @type {(screen: Screen) => Promise<string>} */
async function textOf({ session, current }) {
  return (await session.ask("text", current)).position;
}

/** @type {(page: string, rules: AnalysedRules, position: string) => string} */
function addressOf(page, { variant, options }, position) {
  const fields = new URLSearchParams({ variant });
  if (Object.keys(options).length) fields.set("options", JSON.stringify(options));
  fields.set("position", position);
  return new URL(`${page}#${fields}`, ROOT).href;
}

/** @param {Screen} screen */
async function openLinks(screen) {
  const [{ game }, { rules }, { current }] = [screen.source, screen.session.about, screen];
  const position = await textOf(screen);
  const links = [];
  if (rules)
    links.push(
      link("This position", "Without the moves that led to it.", addressOf("analysis", rules, position)),
    );
  if (game) {
    const { watch } = await ask(`games/${game.id}/links`, { key: game.key });
    const at = [...current.ancestry()].find(({ isPlayed }) => isPlayed)?.depth ?? 0;
    const address = new URL(`analysis?game=${game.id}#at=${at}${watch ? `&watch=${watch}` : ""}`, ROOT);
    links.push(link("The game at this move", "Without your variations.", address.href));
  }
  if (!position.includes("\n"))
    links.push(link("The position as text", "In the notation of the rules.", position));
  const close = button("Close", () => dialog.close());
  const dialog = openDialog(
    "Copy a link",
    make("div", { className: "links" }, ...links),
    make("footer", {}, close),
  );
}

/** @type {(screen: Screen, rules: AnalysedRules, position: string) => void} */
function openPlay({ names, shown }, rules, position) {
  const seats = names.map((seat, side) =>
    seatField(seat, side, seat === shown?.game.viewer ? "human" : "normal"),
  );
  const refusal = make("p", { className: "error", role: "alert" });
  const start = make("button", { className: "primary" }, "Start");
  const cancel = button("Cancel", () => dialog.close());
  const form = make(
    "form",
    {},
    ...seats.map(({ label }) => label),
    refusal,
    make("footer", {}, cancel, start),
  );
  const dialog = openDialog("Play from here", form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const players = Object.fromEntries(seats.map(({ select }) => [select.name, select.value]));
    start.disabled = true;
    await askLobby("games", { body: { ...rules, position, players, name: recall("name") } }).then(
      enter,
      (error) => fill(refusal, ...prose(sentence(Problem.from(error).message))),
    );
    start.disabled = false;
  };
}
