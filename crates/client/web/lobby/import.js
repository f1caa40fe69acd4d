// The form that goes on with a record: who takes each seat.

import { Problem } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, fill, make, prose } from "../dom.js";
import { recall } from "../keys.js";
import { sentence } from "../wording.js";
import { askLobby } from "./access.js";
import { enter, seatField } from "./new-game.js";

/** @typedef {{ seat: string, player: string, name: string | null }} Recorded */

/**
 * @param {Blob} record A record, or one game of PGN.
 * @param {boolean} [isOurs] Whether the names in it were given at a table.
 */
export async function openImport(record, isOurs = true) {
  /** @type {{ title: string, turn: number, over: boolean, seats: Recorded[] }} */
  const { title, turn, over, seats } = await askLobby("imports/preview", { body: record });
  if (over) return enter(await askLobby("imports", { body: record }));

  // Only people at screens of their own have names.
  const people = seats.filter(({ player }) => player === "human");
  const isShared = isOurs && people.length > 1 && people.some(({ name }) => name);
  const own = people.find(({ name }) => name && name === recall("name")) ?? people[0];
  const fields = seats.map((holder, side) => {
    const isFriend = isShared && holder !== own && people.includes(holder);
    return seatField(holder.seat, side, isFriend ? "friend" : holder.player, holder.name);
  });
  const refusal = make("p", { className: "error", role: "alert" });
  const start = make("button", { className: "primary" }, "Import");
  const form = make(
    "form",
    {},
    make("p", {}, `The game is in turn ${turn}. Who plays on?`),
    ...fields.map(({ label }) => label),
    refusal,
    make(
      "footer",
      {},
      button("Cancel", () => dialog.close()),
      start,
    ),
  );
  const dialog = openDialog(`Import ${title}`, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const query = Object.fromEntries(fields.map(({ select }) => [select.name, select.value]));
    start.disabled = true;
    await askLobby("imports", { body: record, query }).then(enter, (error) =>
      fill(refusal, ...prose(sentence(Problem.from(error).message))),
    );
    start.disabled = false;
  };
}
