// Who is at the table, and whose move it is.

import { swatch } from "../art.js";
import { fill, make, part } from "../dom.js";
import { controlName } from "../time.js";
import { capitalized, listed, occupant, ordinal, settings, titled, verdict } from "../wording.js";

/** @import { Game, SeatView } from "wire" */

const KEPT_OUT = "Spectators see only what is public. Each side's view opens when the game is over.";

/** @param {Game} game */
export function showStanding(game, isPast = false) {
  const status = part("status", HTMLElement);
  const terms = [game.clock && controlName(game.clock), settings(Object.entries(game.options))];
  const options = terms.filter(Boolean).join(", ");
  fill(part("title", HTMLElement), game.title, make("small", {}, options));
  fill(part("options", HTMLElement), options);

  const seats = game.seats.map((holder, side) => {
    const isYou = game.yours.length === 1 && game.yours[0] === holder.seat;
    const isLooking = game.secrets && game.yours.length > 1 && game.viewer === holder.seat;
    const you = holder.name ? `${holder.name} (you)` : "You";
    const who = isYou ? you : isLooking ? "Has the screen" : occupant(holder);
    const className = game.to_act.includes(holder.seat)
      ? "to-act"
      : game.out?.includes(holder.seat)
        ? "out"
        : "";
    const notes = notesOn(holder, game);
    return make(
      "li",
      { className },
      swatch(side, game.scene.colours),
      make("b", {}, titled(holder.seat)),
      make("bdi", {}, who),
      notes && make("small", {}, notes),
    );
  });
  fill(part("seats", HTMLElement), ...seats);

  const [headline, detail] = isPast ? ["Looking back", ""] : statusOf(game);
  fill(part("advice", HTMLElement), !isPast && game.steps.length > 0 && game.scene.advice);
  // It is read aloud whenever it is rewritten.
  if (status.textContent !== `${headline} ${detail}`)
    fill(status, make("b", {}, headline), " ", make("span", {}, detail));
  const isYours = game.to_act.some((seat) => game.yours.includes(seat));
  status.className = isPast ? "" : game.result ? "over" : isYours ? "yours" : "";
  const isAsked = (game.offer ?? game.rematch)?.awaiting.some((seat) => game.yours.includes(seat));
  document.title = `${isYours || isAsked ? "● " : ""}${statusOf(game)[0]} · ${game.title} · Strata`;
  const isKeptOut = game.secrets && !game.scene.public && !game.result && !game.viewer && !game.yours.length;
  const notices = game.notices.concat(isKeptOut ? KEPT_OUT : []);
  fill(part("notices", HTMLElement), ...notices.map((notice) => make("p", {}, notice)));
}

/**
 * A seat's place, its team, and whether it has left, where there are more than two.
 *
 * @param {SeatView} holder
 * @param {Game} game
 */
function notesOn({ seat, team, resigned, out_of_time }, { result, out }) {
  const ranking = result?.ranking ?? [];
  const place = ranking.length > 1 && ordinal(1 + ranking.findIndex((seats) => seats.includes(seat)));
  const gone = out?.includes(seat) && (out_of_time ? "out of time" : resigned ? "resigned" : "out");
  const isNamed = team && !seat.startsWith(team);
  return capitalized([place, isNamed && `team ${titled(team)}`, gone].filter(Boolean).join(", "));
}

/**
 * @param {Game} game
 * @returns {[string, string]}
 */
function statusOf({ result, to_act, yours, seats, scene, out }) {
  if (result) return [verdict(result, seats), capitalized(result.reason)];
  const isOut = yours.length > 0 && yours.every((seat) => out?.includes(seat));
  const alarms = isOut
    ? "You are out, and the rest play on"
    : capitalized(
        scene.overlays
          .filter(({ tone, cells }) => tone === "alarm" && cells.length)
          .map(({ label }) => label)
          .join(", "),
      );
  if (yours.length === 1 && to_act.some((seat) => yours.includes(seat))) return ["Your move", alarms];
  const acting = seats.filter(({ seat }) => to_act.includes(seat));
  if (acting.every(({ vacant }) => vacant)) return [`Waiting for ${listed(to_act)} to join`, alarms];
  if (acting.every(({ player }) => player !== "human"))
    return [`${listed(to_act)} ${to_act.length > 1 ? "are" : "is"} thinking`, alarms];
  return [`${listed(to_act)} to move`, alarms];
}
