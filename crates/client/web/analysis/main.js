// The analysis page: opens what its address names, with the variations that this browser has kept.

import { gameRulesAddress, LONGEST_QUERY, ROOT, rulesAddress } from "../addresses.js";
import { Problem } from "../api.js";
import { fill, make, part, prose } from "../dom.js";
import { askLobby } from "../lobby/access.js";
import { complain } from "../table/message.js";
import { fillSlots, noteInput } from "../table/parts.js";
import { listenToMenu, SIDEWAYS, stageWhile } from "../table/phone.js";
import { sentence } from "../wording.js";
import { listenToControls } from "./controls.js";
import { listenToPgn } from "./pgn.js";
import { listenToPositionButtons } from "./position.js";
import { Screen } from "./screen.js";
import { Session } from "./session.js";
import { readSource } from "./source.js";
import { keptPlace } from "./storage.js";

/** @import { Variant } from "wire" */

async function open() {
  const source = readSource();
  // A guest of one game has no key to the lobby.
  /** @type {Promise<Variant[]>} */
  const offered = askLobby("variants").then(
    ({ variants }) => variants,
    () => [],
  );
  const session = new Session(await source.open(), source.open);
  const { tree, about } = session;
  const [refused] = source.tree ? await session.merge(source.tree) : [];
  const screen = new Screen(source, session);
  listenToControls(screen);

  const variants = await offered;
  const variant = variants.find(({ id }) => id === about.rules?.variant);
  listenToPositionButtons(screen, variant ? about.rules : null);
  listenToPgn(screen, variants, variant);
  linkRules(source.game?.id, about.rules);

  const place = keptPlace(source.name);
  const usual = source.game
    ? [tree.root, ...tree.played].at(Math.min(source.depth ?? -1, tree.played.length))
    : tree.root;
  await screen.open(place ? tree.at(place) : (usual ?? tree.root));
  if (refused) {
    const [{ action }, { message, rule }] = refused;
    complain(new Problem(422, `the line from \`${action}\` is left out: ${message}`, rule));
  }
}

/** @type {(game: string | undefined, rules: import("wire").AnalysedRules | null) => void} */
function linkRules(game, rules) {
  const options = JSON.stringify(rules?.options ?? {});
  Object.assign(part("rules", HTMLAnchorElement), {
    href: game ? gameRulesAddress(game) : rulesAddress(rules?.variant ?? "", rules?.options),
    hidden: !game && options.length > LONGEST_QUERY,
  });
}

fillSlots(part("table", HTMLElement));
noteInput();
listenToMenu();
stageWhile(part("computer", HTMLElement), SIDEWAYS);

await open().catch((error) => {
  const words = make("span", {}, ...prose(sentence(Problem.from(error).message)));
  const lobby = make("a", { className: "button primary", href: ROOT.href }, "Go to the lobby");
  fill(document.body, make("p", { className: "lost" }, words, lobby));
});
