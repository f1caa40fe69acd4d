// One variant in the lobby: its picture, and what can be done with it.

import { LONGEST_QUERY, rulesAddress } from "../addresses.js";
import { Board } from "../board/board.js";
import { button, make } from "../dom.js";
import { addressOf } from "../handover.js";
import { link, openLinks } from "../link-field.js";
import { settings } from "../wording.js";
import { askLobby } from "./access.js";
import { forgetFile, linkToFile } from "./files.js";
import { openNewGame } from "./new-game.js";

/** @import { Variant } from "wire" */
/** @import { RulesFile } from "./files.js" */

/**
 * @param {Variant} variant
 * @param {{ complain: (error: unknown) => void, onremove: () => void }} lobby
 * @param {RulesFile} [file] The player's own file of rules that it is.
 */
export function card(variant, { complain, onremove }, file) {
  const options = JSON.stringify(file?.options ?? {});
  const [query, fits] = [file ? { options } : undefined, options.length <= LONGEST_QUERY];
  const picture = Object.assign(new Board(), { ariaHidden: "true" });
  if (fits)
    askLobby(`variants/${variant.id}/opening`, { query }).then((scene) => picture.show(scene), complain);
  const play = make(
    "button",
    {
      className: "primary",
      ariaLabel: `Play ${variant.title}`,
      onclick: () => openNewGame(variant, file?.options),
    },
    "Play",
  );
  picture.onclick = () => play.click();
  const rules = make(
    "a",
    {
      className: "button",
      href: rulesAddress(variant.id, file?.options),
      ariaLabel: `Rules of ${variant.title}`,
      hidden: !fits,
    },
    "Rules",
  );
  const start = { variant: variant.id, options: file?.options ?? {}, position: null };
  const learn = make(
    "a",
    { className: "button", href: addressOf("learn", start), ariaLabel: `Learn ${variant.title}` },
    "Learn",
  );
  const analyse =
    !variant.secrets &&
    make(
      "a",
      { className: "button", href: addressOf("analysis", start), ariaLabel: `Analyse ${variant.title}` },
      "Analyse",
    );
  const edit = make(
    "a",
    { className: "button", href: addressOf("editor", start), ariaLabel: `Edit ${variant.title}` },
    "Edit",
  );
  const share =
    file &&
    button("Link", () =>
      openLinks(link(variant.title, "It holds the whole file of rules.", linkToFile(file))),
    );
  const remove =
    file &&
    button("Remove", () => {
      forgetFile(file.name);
      onremove();
    });
  const presets = variant.options.filter(
    ({ value, default: usual }) => value !== usual && ["number", "boolean"].includes(typeof value),
  );
  return make(
    "li",
    {},
    picture,
    make("h3", {}, variant.title),
    make(
      "p",
      {},
      variant.summary,
      make(
        "small",
        {},
        file
          ? `From ${file.name}, kept in this browser`
          : settings(presets.map(({ name, value }) => [name, value])),
      ),
    ),
    make("footer", {}, play, learn, rules, analyse, edit, share, remove),
  );
}
