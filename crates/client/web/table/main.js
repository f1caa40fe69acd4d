// The table's page. Whenever the screen passes to another seat, the table is thrown away and made anew.

import { gameHere, gameRulesAddress } from "../addresses.js";
import { Board } from "../board/board.js";
import { openDialog } from "../dialog.js";
import { button, fill, make, part } from "../dom.js";
import { titled } from "../wording.js";
import { arrive } from "./arrival.js";
import { Connection } from "./connection.js";
import { fillSlots, noteInput } from "./parts.js";
import { listenToMenu } from "./phone.js";
import { showStanding } from "./standing.js";
import { Table } from "./table.js";

const id = gameHere();
let life = new AbortController();

function clear() {
  life.abort();
  life = new AbortController();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  fill(
    part("table", HTMLElement),
    document.importNode(part("blank-table", HTMLTemplateElement).content, true),
  );
  fillSlots(part("table", HTMLElement));
}

clear();
listenToMenu();
const key = await arrive(id, (game) => {
  showStanding(game);
  part("board", Board).show(game.scene);
});

/** @type {(seat: string | null, isCurtained?: boolean) => void} */
function open(seat, isCurtained = false) {
  new Table(new Connection(id, key, life.signal), isCurtained ? null : handOver).connection.watchAs(seat);
}

/**
 * Behind the curtain the page holds only a spectator's view.
 *
 * @param {string[]} seats Those that may come next.
 */
function handOver(seats) {
  clear();
  open(null, true);
  const curtain = openDialog(
    `Pass the screen to ${new Intl.ListFormat("en", { type: "disjunction" }).format(seats.map(titled))}`,
    make("p", {}, "Everyone else, look away."),
    ...seats.map((seat) => button(`I am ${titled(seat)}`, () => curtain.close(seat), "primary")),
  );
  curtain.className = "curtain";
  curtain.addEventListener("close", () => {
    clear();
    open(curtain.returnValue || null);
  });
}

part("rules", HTMLAnchorElement).href = gameRulesAddress(id);
window.addEventListener("hashchange", () => location.reload());
noteInput();
open(null);
