// The table's page: joins the connection to the board and to all that stands around it.

import { ROOT } from "../api.js";
import { Board } from "../board/board.js";
import { cellName, isSame } from "../board/cells.js";
import { isSpace } from "../board/space/hexes.js";
import { fill, make, part, prose } from "../dom.js";
import { sentence, titled } from "../wording.js";
import { arrive } from "./arrival.js";
import { ChartTable } from "./chart/table.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { Log } from "./log.js";
import { Measuring } from "./measuring.js";
import { complain, hush, tell } from "./message.js";
import { Picker } from "./picker.js";
import { Review } from "./review.js";
import { Seating } from "./seating.js";
import { openSharing } from "./sharing.js";
import { listenToShortcuts } from "./shortcuts.js";
import { showFigures, showStanding } from "./standing.js";
import { Viewing } from "./viewing.js";

/** @import { Effect, Game, Line, Scene } from "../types.js" */

const id = location.pathname.split("/").at(-1) ?? "";
const board = part("board", Board);
const key = await arrive(id, (game) => {
  showStanding(game);
  board.show(game.scene);
});
const connection = new Connection(id, key);
const picker = new Picker(board, connection);
const controls = new Controls(connection, picker);
const measuring = new Measuring(board, picker);
const viewing = new Viewing(board, picker, measuring);
const seating = new Seating(connection);
const review = new Review(connection, draw, (scene) => board.show(scene));
const log = new Log((count) => review.go(count));

/** @type {{ game: Game, lines: Line[] } | null} */
let present = null;
/** @type {ReturnType<typeof share> | null} The links, while they wait for a friend to join. */
let inviting = null;
/** @type {ChartTable | null} It takes the picking over, once the scene turns out to be a chart. */
let charted = null;

connection.lull = () => board.unrest;
connection.onsight = (game, lines, fresh) => {
  const before = present?.game;
  present = { game, lines };
  if (game.scene.chart && !charted) {
    charted = new ChartTable(board, connection);
    controls.picker = charted.picker;
    log.reach = 200;
  }
  // Two people who share an open game share one side of the board too.
  const staysPut = before?.viewer && game.yours.length > 1 && !game.secrets && !game.result;
  if (game.viewer !== before?.viewer && !staysPut) viewing.face(game.scene.flipped);
  if (before?.viewer && (game.at !== before.at || game.viewer !== before.viewer)) hush();

  showStanding(game);
  viewing.show(game);
  document.body.classList.toggle("long-turns", !!game.scene.land || !!charted || isSpace(game.scene.board));
  document.body.classList.toggle("watching", game.yours.length === 0);
  log.show(
    lines,
    game.seats.map(({ seat }) => seat),
  );
  review.follow(lines, game.viewer, !!game.result);
  if (review.count === null)
    draw(
      null,
      fresh.map(({ effects }) => effects.filter(isUnseen)),
    );
  else controls.show(game, lines, false);
  charted?.announce(fresh);
  if (fresh.length)
    fill(
      part("news", HTMLElement),
      fresh
        .slice(-log.reach)
        .map(({ seat, text }) => `${titled(seat)}: ${text}.`)
        .join(" "),
    );
  part("again", HTMLAnchorElement).search = new URLSearchParams({ play: game.variant }).toString();

  const isInviting = game.seats.some(({ invitation, vacant }) => invitation && vacant);
  if (!isInviting) inviting?.then((dialog) => dialog?.close());
  else if (!before) inviting = share(game);
  seating.follow(game);
  // On a phone the notices are out of sight.
  const notice = game.notices.findLast((text) => before && !before.notices.includes(text));
  if (notice) tell(notice);
  if (game.steps.length && !before?.steps.length && !lines.some(({ seat }) => game.yours.includes(seat))) {
    const first = game.steps.find(({ cell }) => cell);
    if (first && !charted)
      tell(
        first.more ? "Pick a piece to see where it can go." : "Pick a cell.",
        " Drag the board to turn it.",
      );
  }
};

connection.ontrouble = (problem) => {
  // A finished game that was taken back is no longer open to every view.
  if (problem?.status === 403 && present?.game.viewer) return connection.watchAs(null);
  // The key has been replaced. Arriving again says so, and finds one to watch by.
  if (problem?.status === 401 && present) return location.reload();
  if (problem && (problem.status === 404 || (!present && [401, 403].includes(problem.status)))) {
    const isGone = problem.status === 404;
    const words = isGone ? "There is no such game. It may have been deleted." : sentence(problem.message);
    const lobby = make("a", { className: "button primary", href: ROOT.href }, "Go to the lobby");
    fill(document.body, make("p", { className: "lost" }, make("span", {}, ...prose(words)), lobby));
    return;
  }
  const words = problem?.status === 0 ? "Reconnecting…" : sentence(problem?.message ?? "");
  fill(part("trouble", HTMLElement), ...(problem ? prose(words) : []));
};

/**
 * @param {Scene | null} past An earlier scene, or none for the present.
 * @param {Effect[][]} events
 */
function draw(past, events) {
  if (!present) return;
  const { game, lines } = present;
  board.show(past ?? game.scene, events);
  const losses = past || charted || isSpace(game.scene.board) ? [] : review.losses();
  board.attend({ losses: losses.map(({ cell }) => cell) });
  if (losses[0] && game.steps.length) {
    const deeds = losses.map(
      ({ cell, detail }) => `${detail ?? "takes"} (${cellName(cell, game.scene.board)})`,
    );
    tell(`${titled(losses[0].seat)} ${deeds.join(", ")}.`);
  }
  showFigures(past ?? game.scene, board);
  if (past) hush();
  if (charted) charted.show(game, lines, past ? review.shown : null);
  else picker.offer(past ? null : game);
  controls.show(game, lines, !past);
  log.mark(review.shown);
  part("past", HTMLElement).hidden = !past;
}

/**
 * False for the move of a piece that the player has carried there already.
 *
 * @param {Effect} effect
 */
function isUnseen(effect) {
  return effect.kind !== "move" || !isSame(effect.to, picker.dropped);
}

/** @param {Game} game */
function share(game) {
  return openSharing(game, connection).catch(complain);
}

async function download() {
  const href = URL.createObjectURL(await connection.ask("/record"));
  make("a", { href, download: `${present?.game.variant}-${id}.strata` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

part("rules", HTMLAnchorElement).href = `${id}/rules`;
part("record", HTMLButtonElement).onclick = () => download().catch(complain);
part("share", HTMLButtonElement).onclick = () => present && share(present.game);
part("past", HTMLButtonElement).onclick = () => review.go(present?.lines.length ?? 0);
window.addEventListener("hashchange", () => location.reload());
listenToShortcuts(picker, viewing, measuring);
board.listen();
connection.watchAs(null);
