// Whose lessons these are: a variant's under some options, or those of one game.

import { ask, Problem } from "../api.js";
import { addressOf } from "../handover.js";
import { LOBBY_SLOT, recall, seatKeys, watchKeys } from "../keys.js";

/**
 * @typedef {object} Source
 * @property {string} variant
 * @property {Record<string, unknown>} options Those that are not as configured.
 * @property {string | null} [game] The id of a game, whose own options count instead.
 */

/** The address of the page of lessons, or of one place in it. @type {(source: Source, at?: string) => string} */
export function lessonsAddress({ variant, options, game }, at) {
  const address = addressOf("learn", { variant, options, position: null });
  const more = new URLSearchParams({ ...(game && { game }), ...(at && { at }) });
  return game || at ? `${address}&${more}` : address;
}

/** @type {(source: Source, request: object) => Promise<any>} */
export function askLessons({ variant, options, game }, request) {
  if (!game) {
    const path = `variants/${encodeURIComponent(variant)}/lessons`;
    return ask(path, { body: { options, request }, key: recall(LOBBY_SLOT) });
  }
  /** @type {(keys: string[]) => Promise<any>} With no key left it tries without one. */
  const askWith = ([key, ...others]) =>
    ask(`games/${encodeURIComponent(game)}/lessons`, { body: { request }, key }).catch((error) => {
      if (key && [401, 403].includes(Problem.from(error).status)) return askWith(others);
      throw error;
    });
  return askWith([...seatKeys(game), ...watchKeys(game)]);
}
