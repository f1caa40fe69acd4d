// Coming to a table: by a link of any kind, or with a key that this browser has kept.

import { gameAddress } from "../addresses.js";
import { ask, Problem } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, make } from "../dom.js";
import { keepKey, keyOf, linkTo, present, recall, remember, seatKeys, watchKeys } from "../keys.js";
import { controlInWords } from "../time.js";
import { listed, sentence } from "../wording.js";
import { complain } from "./message.js";

/** @import { Game } from "wire" */

/**
 * @param {string} id
 * @param {(game: Game) => void} glimpse Shows the game as a spectator sees it, behind an invitation.
 * @returns {Promise<string | null>} The key to play or to watch by.
 */
export async function arrive(id, glimpse) {
  const link = new URLSearchParams(location.hash.slice(1));
  const [invitation, watch] = [link.get("join"), link.get("watch")];
  const own = present([link.get("key"), ...seatKeys(id)]);
  const { key, game, refusals } = await tryKeys(id, present([...own, watch, ...watchKeys(id), invitation]));
  // The table says what is wrong, and the link stays in the address for a reload.
  if (!game) return key;

  const isSeated = game.host || game.yours.length > 0;
  const replaces = refusals.has(recall(`key.${id}`));
  const offered = invitation ? await inspect(id, invitation) : null;
  if (invitation && Array.isArray(offered)) {
    if (key && !isSeated) remember(`watch.${id}`, key);
    glimpse(game);
    const won = await accept(game, invitation, offered);
    // The invitation stays in the address, for a reload to offer again.
    if (!won) return key;
    const isSameSeat = isSeated && offered.join() === game.yours.join();
    settle(id, won, replaces || isSameSeat);
    return won;
  }
  // A friend who opens a used invitation again has a key already, and need not hear of it.
  const refusal = refusals.get(link.get("key")) ?? (isSeated ? null : (offered ?? refusals.get(keyOf(id))));
  if (refusal) complain(refusal);
  if (game.host) remember(`host.${id}`, "yes");
  if (key && isSeated) settle(id, key, replaces);
  else if (!key || remember(`watch.${id}`, key)) history.replaceState(null, "", gameAddress(id));
  return key;
}

/**
 * The first of the keys that the server takes, or none if it asks for none.
 *
 * @param {string} id
 * @param {string[]} keys
 * @returns {Promise<{ key: string | null, game?: Game, refusals: Map<string | null, Problem> }>}
 */
async function tryKeys(id, keys) {
  const refusals = new Map();
  for (const key of [...keys, null]) {
    try {
      return { key, game: (await ask(`games/${id}`, { key })).game, refusals };
    } catch (error) {
      const problem = Problem.from(error);
      if (![401, 403].includes(problem.status)) return { key, refusals };
      if (key) refusals.set(key, problem);
    }
  }
  return { key: keys[0] ?? null, refusals };
}

/**
 * @param {string} id
 * @param {string} invitation
 * @returns {Promise<string[] | Problem>} The seats that it is for, or why it is closed.
 */
function inspect(id, invitation) {
  return ask(`games/${id}/invitation`, { key: invitation }).then(({ seats }) => seats, Problem.from);
}

/**
 * Keeps a seat's key. The address bar then holds a link that is safe to pass on, unless it is the only
 * place for the key.
 *
 * @param {string} id
 * @param {string} key
 * @param {boolean} replaces
 */
function settle(id, key, replaces) {
  history.replaceState(null, "", linkTo(id, "key", keepKey(id, key, replaces) ? null : key));
}

/**
 * The invitation is used only by a press of the button, not by opening the link.
 *
 * @param {Game} game
 * @param {string} invitation
 * @param {string[]} offered
 * @returns {Promise<string | null>}
 */
function accept({ id, title, host, seats, clock }, invitation, offered) {
  const holder = seats.find(({ seat }) => offered.includes(seat));
  const inviter = seats.find((other) => other !== holder && other.name)?.name ?? "A friend";
  const name = make("input", {
    value: holder?.name ?? recall("name") ?? "",
    maxLength: 40,
    autocomplete: "off",
  });
  const refusal = make("p", { className: "error", role: "alert" });
  const form = make(
    "form",
    {},
    holder?.vacant
      ? make("p", {}, make("bdi", {}, inviter), ` asks you to play ${listed(offered)}.`)
      : make(
          "p",
          {},
          `This link gives you ${listed(offered) || "the host's place"}, and ends any other to it.`,
        ),
    make("p", {}, clock ? `The clock is ${controlInWords(clock)}.` : "There is no clock."),
    host &&
      make("p", {}, "This link is for your friend. If you take the seat, you hold it in this tab only."),
    make("label", {}, "Your name", make("small", {}, "Optional"), name),
    refusal,
    make(
      "footer",
      {},
      button("Just watch", () => dialog.close()),
      make("button", { className: "primary" }, "Take the seat"),
    ),
  );
  const dialog = openDialog(`You are invited to ${title}`, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      remember("name", name.value);
      dialog.close((await ask(`games/${id}/join`, { body: { invitation, name: name.value } })).key);
    } catch (error) {
      refusal.textContent = sentence(Problem.from(error).message);
    }
  };
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue || null)),
  );
}
