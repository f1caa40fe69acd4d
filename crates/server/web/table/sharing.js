// The links to a game: a friend's invitation, one's own seat, and a spectator's.

import { server } from "../art.js";
import { openDialog } from "../dialog.js";
import { button, make, prose } from "../dom.js";
import { linkWithKey } from "../keys.js";
import { titled } from "../wording.js";

/** @import { Game } from "../types.js" */

const LOCAL =
  "Only this machine can reach the server. For others to join, start it with `strata serve --host 0.0.0.0`.";

/**
 * @param {Game} game
 * @param {string | null} key
 */
export function openSharing({ id, seats, yours }, key) {
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const origin = (isLoopback && server.network_urls[0]) || location.origin;
  const invitations = seats.flatMap(({ seat, invitation }) =>
    invitation
      ? link(
          `Invitation to play ${titled(seat)}`,
          "Send it to your friend. It works once.",
          `${origin}/games/${id}#join=${invitation}`,
        )
      : [],
  );
  const dialog = openDialog(
    invitations.length ? "Invite a friend" : "Share",
    ...invitations,
    link("For spectators", "They see only what is public.", `${origin}/games/${id}`),
    key &&
      yours.length > 0 &&
      link("Your seat on another device", "Keep it to yourself.", origin + linkWithKey(id, key), true),
    isLoopback && server.network_urls.length === 0 && make("p", { className: "aside" }, ...prose(LOCAL)),
    make(
      "footer",
      {},
      button("Close", () => dialog.close()),
    ),
  );
  return dialog;
}

/**
 * @param {string} title
 * @param {string} advice
 * @param {string} value
 */
function link(title, advice, value, isMasked = false) {
  const field = make("input", {
    type: isMasked ? "password" : "text",
    readOnly: true,
    value,
    autocomplete: "off",
  });
  field.onfocus = () => field.select();
  const copy = button("Copy", async () => {
    // Browsers lend the clipboard only to secure pages, which one on a home network is not.
    const isCopied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    if (!isCopied) Object.assign(field, { type: "text" }).focus();
    copy.textContent = isCopied || document.execCommand("copy") ? "Copied" : "Copy it by hand";
  });
  return make("div", { className: "link" }, make("label", {}, title, make("small", {}, advice), field), copy);
}
