// The links to a game: a friend's invitation, one's own seat, and a spectator's.

import { ROOT } from "../addresses.js";
import { Problem } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, fill, make, prose } from "../dom.js";
import { linkTo } from "../keys.js";
import { link } from "../link-field.js";
import { sentence, titled } from "../wording.js";

/** @import { Game, SeatView } from "wire" */

const LOCAL =
  "Only this machine can reach the server. For others to join, start it with `strata serve --host 0.0.0.0`.";

/**
 * @param {Game} game
 * @param {import("./connection.js").Connection} connection
 */
export async function openSharing({ id, seats, yours, host, result }, connection) {
  /** @type {{ network_urls: string[], watch: string | null }} */
  const { network_urls, watch } = await connection.ask("/links");
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const roots = isLoopback && network_urls.length ? network_urls : [ROOT.href];
  const address = make("select", {}, ...roots.map((root) => make("option", {}, root)));
  const friends = seats
    .filter(
      ({ seat, player, vacant }) =>
        host && player === "human" && !yours.includes(seat) && !(vacant && result),
    )
    .map((holder) => ({ ...holder }));
  const links = make("div", { className: "links" });
  const refusal = make("p", { className: "error", role: "alert" });

  /** @param {SeatView} friend */
  const renew = async (friend) => {
    try {
      friend.invitation = (await connection.ask("/invitation", { body: { seat: friend.seat } })).invitation;
      show();
    } catch (error) {
      fill(refusal, sentence(Problem.from(error).message));
    }
  };
  /** @param {SeatView} friend */
  const offer = (friend) => {
    const seat = titled(friend.seat);
    if (friend.invitation) {
      const title = friend.vacant ? `Invitation to play ${seat}` : `New link to play ${seat}`;
      const value = linkTo(id, "join", friend.invitation, address.value);
      return link(title, "Send it to your friend. It works once.", value);
    }
    const advice = "Issue a new one. Once it is used the old one stops, and everyone here is told.";
    const caption = make("p", {}, `Has ${seat} lost the link?`, make("small", {}, advice));
    return make(
      "div",
      { className: "link" },
      caption,
      button(`New link for ${seat}`, () => renew(friend)),
    );
  };
  const show = () =>
    fill(
      links,
      ...friends.map(offer),
      link("For spectators", "They see only what is public.", linkTo(id, "watch", watch, address.value)),
      yours.length > 0 &&
        link(
          "Your seat on another device",
          "Keep it to yourself.",
          linkTo(id, "key", connection.key, address.value),
          true,
        ),
    );
  address.onchange = show;
  show();

  const dialog = openDialog(
    friends.some(({ vacant }) => vacant) ? "Invite a friend" : "Share",
    links,
    roots.length > 1 &&
      make("label", {}, "This machine's address", make("small", {}, "Try another if a link fails."), address),
    refusal,
    isLoopback && network_urls.length === 0 && make("p", { className: "aside" }, ...prose(LOCAL)),
    make(
      "footer",
      {},
      button("Close", () => dialog.close()),
    ),
  );
  return dialog;
}
