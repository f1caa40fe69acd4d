// Who is at the table, whose move it is, and the game's own figures.

import { swatch } from "../art.js";
import { fill, make, part } from "../dom.js";
import { capitalized, listed, occupant, titled, verdict } from "../wording.js";
import { panelParts, showSheets } from "./sheets.js";

/** @import { Game, Scene } from "../types.js" */

const KEPT_OUT = "Spectators see only what is public. Each side's view opens when the game is over.";

const status = part("status", HTMLElement);

/** @param {Game} game */
export function showStanding(game) {
  const options = Object.entries(game.options).map(([name, value]) => `${name} ${value}`);
  fill(part("title", HTMLElement), game.title, make("small", {}, options.join(", ")));

  const seats = game.seats.map((sitter, side) => {
    const isYou = game.yours.length === 1 && game.yours[0] === sitter.seat;
    const isLooking = game.secrets && game.yours.length > 1 && game.viewer === sitter.seat;
    const you = sitter.name ? `${sitter.name} (you)` : "You";
    const who = isYou ? you : isLooking ? "Has the screen" : occupant(sitter);
    const className = game.to_act.includes(sitter.seat) ? "to-act" : "";
    return make(
      "li",
      { className },
      swatch(side, game.scene.colours),
      make("b", {}, titled(sitter.seat)),
      make("bdi", {}, who),
    );
  });
  fill(part("seats", HTMLElement), ...seats);

  const [headline, detail] = statusOf(game);
  fill(part("advice", HTMLElement), game.steps.length > 0 && game.scene.advice);
  // It is read aloud whenever it is rewritten.
  if (status.textContent !== `${headline} ${detail}`)
    fill(status, make("b", {}, headline), " ", make("span", {}, detail));
  const isYours = game.to_act.some((seat) => game.yours.includes(seat));
  status.className = game.result ? "over" : isYours ? "yours" : "";
  document.title = `${headline} · ${game.title} · Strata`;
  const isKeptOut = game.secrets && !game.scene.public && !game.result && !game.viewer && !game.yours.length;
  const notices = game.notices.concat(isKeptOut ? KEPT_OUT : []);
  fill(part("notices", HTMLElement), ...notices.map((notice) => make("p", {}, notice)));
}

/**
 * @param {Game} game
 * @returns {[string, string]}
 */
function statusOf({ result, to_act, yours, seats, scene }) {
  if (result) return [verdict(result), capitalized(result.reason)];
  const alarms = capitalized(
    scene.overlays
      .filter(({ tone, cells }) => tone === "alarm" && cells.length)
      .map(({ label }) => label)
      .join(", "),
  );
  if (yours.length === 1 && to_act.some((seat) => yours.includes(seat))) return ["Your move", alarms];
  const acting = seats.filter(({ seat }) => to_act.includes(seat));
  if (acting.every(({ vacant }) => vacant)) return [`Waiting for ${listed(to_act)} to join`, alarms];
  if (acting.every(({ player }) => player !== "human")) return [`${listed(to_act)} is thinking`, alarms];
  return [`${listed(to_act)} to move`, alarms];
}

/**
 * The scene's panels, and the key to its marks.
 *
 * @param {Scene} scene
 * @param {import("../board/board.js").Board} board
 */
export function showFigures(scene, board) {
  const { panels, overlays, objective, zones = [] } = scene;
  fill(part("panels", HTMLElement), ...panels.map((panel) => make("section", {}, ...panelParts(panel))));
  fill(part("objective", HTMLElement), objective);
  showSheets(scene, board.attention.subject);
  const keys = overlays
    .filter(({ cells, optional }) => cells.length && !optional)
    .map(({ tone, label }) => make("li", { className: tone }, label));
  const lost = board.attention.losses.length > 0 && make("li", { className: "loss" }, "taken here");
  fill(part("legend", HTMLElement), ...keys, lost, part("halts", HTMLElement));

  const extras = part("extras", HTMLButtonElement);
  const labels = overlays.filter(({ optional }) => optional).map(({ label }) => label);
  if (zones.some(({ of }) => of)) labels.push("arcs and sensors");
  fill(extras, capitalized(labels.join(", "))).hidden = labels.length === 0;
  extras.onclick = () => {
    const { aim, isCursor } = board.attention;
    // The reach of a piece that was tapped would hide them.
    board.attend({ extras: !board.attention.extras, aim: isCursor ? aim : null });
    extras.ariaPressed = String(board.attention.extras);
  };
}
