// Coming to a table: by one's own link, by an invitation, or with the key that this browser has kept.

import { ask, Problem } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, make } from "../dom.js";
import { forgetKey, keepKey, keyOf, linkWithKey, recall, remember } from "../keys.js";
import { sentence, titled } from "../wording.js";
import { complain } from "./message.js";

/** @import { Game } from "../types.js" */

/**
 * @param {string} id
 * @param {(game: Game) => void} glimpse Shows the game as a spectator sees it, behind an invitation.
 * @returns {Promise<string | null>} The key to play by; none for a spectator.
 */
export async function arrive(id, glimpse) {
  const link = new URLSearchParams(location.hash.slice(1));
  let [key, game] = [link.get("key") ?? keyOf(id), /** @type {Game | null} */ (null)];
  try {
    game = (await ask(`games/${id}`, { key })).game;
  } catch (error) {
    if (Problem.from(error).status === 401) {
      complain(error);
      if (key === keyOf(id)) forgetKey(id);
      key = keyOf(id);
    }
  }
  const invitation = link.get("join");
  // A friend who opens the invitation again has a key already.
  if (game && invitation && (!key || game.host) && game.seats.some(({ vacant }) => vacant)) {
    glimpse(game);
    const won = await accept(game, invitation);
    // The invitation stays in the address, for a reload to offer again.
    if (!won) return key;
    key = won;
  } else if (game && invitation && !key) {
    complain(new Problem(403, "this invitation has been used already, so you are watching"));
  }
  if (game?.host) remember(`host.${id}`, "yes");
  // The address bar then holds a link that is safe to pass on, unless it is the only place for the key.
  if (game)
    history.replaceState(null, "", key && !keepKey(id, key) ? linkWithKey(id, key) : location.pathname);
  return key;
}

/**
 * The invitation is spent only by a press of the button, not by opening the link.
 *
 * @param {Game} game
 * @param {string} invitation
 * @returns {Promise<string | null>}
 */
function accept({ id, title, host, seats }, invitation) {
  const vacant = seats.filter((sitter) => sitter.vacant).map(({ seat }) => titled(seat));
  const inviter = seats.find((sitter) => sitter.name)?.name ?? "A friend";
  const name = make("input", { value: recall("name") ?? "", maxLength: 40, autocomplete: "off" });
  const refusal = make("p", { className: "error", role: "alert" });
  const form = make(
    "form",
    {},
    make("p", {}, make("bdi", {}, inviter), ` asks you to play ${vacant.join(" or ")}.`),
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
