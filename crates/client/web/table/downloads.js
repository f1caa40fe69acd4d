// The buttons that save the game as a file.

import { part } from "../dom.js";
import { saveFile } from "../handover.js";

/**
 * @param {import("./connection.js").Connection} connection
 * @param {() => string | undefined} variant The game's id, once that is known.
 * @param {(error: unknown) => void} complain
 */
export function offerDownloads(connection, variant, complain) {
  /** @type {(format: string, extension: string) => HTMLButtonElement} */
  const offer = (format, extension) => {
    const download = async () => {
      saveFile(await connection.ask(`/${format}`), `${variant()}-${connection.id}.${extension}`);
    };
    return Object.assign(part(format, HTMLButtonElement), { onclick: () => download().catch(complain) });
  };
  offer("record", "strata");
  const pgn = offer("pgn", "pgn");
  // The table itself reports a server that cannot be reached.
  connection.ask("/formats").then(
    (formats) => Object.assign(pgn, { hidden: !formats.pgn }),
    () => {},
  );
}
