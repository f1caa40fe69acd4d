// Taking the position on the board elsewhere: as a link, to the editor, or into a new game.

import { HAS_SERVER, pageAddress } from "../addresses.js";
import { ask } from "../api.js";
import { part } from "../dom.js";
import { addressOf, openForm } from "../handover.js";
import { link, openLinks } from "../link-field.js";
import { complain } from "../table/message.js";

/** @import { AnalysedRules } from "wire" */
/** @import { Screen } from "./screen.js" */

/**
 * @param {Screen} screen
 * @param {AnalysedRules | null} rules Null if this browser may not start a game under them.
 */
export function listenToPositionButtons(screen, rules) {
  part("share", HTMLButtonElement).onclick = () => showLinks(screen).catch(complain);
  if (!rules) return;
  const edit = async () => location.assign(addressOf("editor", { ...rules, position: await textOf(screen) }));
  Object.assign(part("edit", HTMLButtonElement), { hidden: false, onclick: () => edit().catch(complain) });
  const play = async () => playFrom(screen, rules, await textOf(screen));
  Object.assign(part("play", HTMLButtonElement), { hidden: false, onclick: () => play().catch(complain) });
}

/** @type {(screen: Screen) => Promise<string>} */
async function textOf({ session, current }) {
  return (await session.ask("text", current)).position;
}

/** @param {Screen} screen */
async function showLinks(screen) {
  const [{ game }, { rules }, { current }] = [screen.source, screen.session.about, screen];
  const position = await textOf(screen);
  const links = [];
  if (rules)
    links.push(
      link(
        "This position",
        "Without the moves that led to it.",
        addressOf("analysis", { ...rules, position }),
      ),
    );
  if (game && HAS_SERVER) {
    const { watch } = await ask(`games/${game.id}/links`, { key: game.key });
    const at = [...current.ancestry()].find(({ isPlayed }) => isPlayed)?.depth ?? 0;
    const address = `${pageAddress("analysis")}?game=${game.id}#at=${at}${watch ? `&watch=${watch}` : ""}`;
    links.push(link("The game at this move", "Without your variations.", address));
  }
  if (!position.includes("\n"))
    links.push(link("The position as text", "In the notation of the rules.", position));
  openLinks(...links);
}

/**
 * Opens the lobby's form for a new game, with the player in the seat whose view is shown.
 *
 * @type {(screen: Screen, rules: AnalysedRules, position: string) => void}
 */
function playFrom({ names, shown }, rules, position) {
  const players = Object.fromEntries(
    names.map((seat) => [seat, seat === shown?.game.viewer ? "human" : "normal"]),
  );
  openForm({ ...rules, players, position });
}
