// What has happened since the viewer's last turn, losses first.

import { gridOf } from "../board/grid.js";
import { button, fill, make, part } from "../dom.js";
import { titled } from "../wording.js";
import { tell } from "./message.js";

/** @import { Cell, Game, Line } from "wire" */

/** The most lines that are listed, and the most that the message quotes. */
const [LISTED, QUOTED] = [200, 3];

/** Where it happened. @param {Pick<Line, "effects"> | undefined} line */
export function cellOf(line) {
  const effect = line?.effects.find(({ kind }) => kind === "remove") ?? line?.effects[0];
  return effect && ("at" in effect ? effect.at : "to" in effect ? effect.to : undefined);
}

/** How many things the viewer lost by it. @type {(line: Line, game: Game) => number} */
function lossOf({ loss, seat, effects }, { seats, viewer }) {
  if (loss) return seats[loss[0]]?.seat === viewer ? loss[1] : 0;
  // Among more than two, what another seat removes may be anyone's.
  return viewer && seat !== viewer && seats.length <= 2
    ? effects.filter(({ kind }) => kind === "remove").length
    : 0;
}

/**
 * Losses come first, then fighting, then what else is not a mere move.
 *
 * @type {(line: Line, game: Game) => number}
 */
function rankOf(line, game) {
  const kinds = line.effects.map(({ kind }) => kind);
  if (lossOf(line, game)) return 0;
  if (kinds.some((kind) => ["shot", "burst", "remove"].includes(kind))) return 1;
  return kinds.includes("place") || (!kinds.length && line.detail) ? 2 : 3;
}

export class News {
  /** @type {Cell[]} */
  #losses = [];
  #isPresent = true;

  /**
   * @param {import("../board/board.js").Board} board
   * @param {(cell: Cell) => void} onchoose
   */
  constructor(board, onchoose) {
    this.board = board;
    this.onchoose = onchoose;
  }

  /**
   * @param {Game} game
   * @param {Line[]} lines
   * @param {Line[] | null} results What came of the player's own action, or null as a turn opens.
   */
  show(game, lines, results) {
    const recent = game.viewer ? lines.slice(game.old_lines) : [];
    /** @param {Line[]} some */
    const ranked = (some) =>
      some.map((line) => ({ line, rank: rankOf(line, game) })).sort((one, other) => one.rank - other.rank);
    const news = ranked(recent).filter(
      ({ line, rank }) => rank < 3 || (line.seat !== game.viewer && line.effects.length),
    );
    const lost = recent.reduce((sum, line) => sum + lossOf(line, game), 0);
    // A move and its answer are taken in at a glance.
    const isBrief = recent.length <= 2 && !game.scene.fog && !gridOf(game.scene).isLarge;
    this.#losses = isBrief ? [] : news.flatMap(({ line, rank }) => (rank ? [] : (cellOf(line) ?? [])));
    this.mark(this.#isPresent);

    const rows = news.slice(0, LISTED).map(({ line, rank }) => {
      const cell = cellOf(line);
      const choice = button(line.text, () => cell && this.onchoose(cell), rank ? "" : "loss");
      return make("li", {}, fill(choice, line.text, " ", line.detail && make("small", {}, line.detail)));
    });
    const section = part("news", HTMLElement);
    section.hidden = isBrief || !rows.length;
    fill(
      part("news-title", HTMLElement),
      "Since your last turn ",
      lost > 0 && make("span", { className: "loss" }, `${lost} lost`),
    );
    fill(part("news-lines", HTMLElement), ...rows);

    const isTerse = isBrief && !(results && game.steps.length);
    const told = (results ? ranked(results) : news).filter(({ rank }) => rank < (isTerse ? 1 : 3));
    const count = told.reduce((sum, { line }) => sum + lossOf(line, game), 0);
    const quotes = told
      .slice(0, QUOTED)
      .map(
        ({ line: { seat, text, detail, joint } }) =>
          `${isTerse && !joint ? `${titled(seat)}: ` : ""}${text}${detail ? ` (${detail})` : ""}.`,
      );
    const rest = (results ? told : news).length - quotes.length;
    if (!quotes.length && (results || isBrief || !rest)) return;
    const label = quotes.length ? "See all" : `${rest} ${rest > 1 ? "moves" : "move"} seen`;
    const more = button(label, () => section.scrollIntoView({ block: "center" }), "link");
    tell(
      count > 0 && make("b", { className: "loss" }, `You lost ${count}. `),
      quotes.join(" "),
      !section.hidden && more,
    );
  }

  /** Marks the losses on the board, unless that shows the past. @param {boolean} isPresent */
  mark(isPresent) {
    this.#isPresent = isPresent;
    this.board.select({ losses: isPresent ? this.#losses : [] });
  }
}
