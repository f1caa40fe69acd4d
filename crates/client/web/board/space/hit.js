// What the pointer is on in open space, where levels overlap.

import { isSame, levelsOf } from "../cells.js";
import { place } from "./craft.js";
import { beside } from "./lens.js";
import { DOT, workingLevel } from "./offers.js";

/** @import { Cell, Scene } from "../../types.js" */
/** @import { Lens } from "../lens.js" */
/** @import { Attention } from "../paint.js" */
/** @typedef {{ width: number, height: number }} Size */

/**
 * @param {Lens} lens
 * @param {Scene} scene
 * @param {Size} canvas
 */
function atRest(lens, { tokens }, canvas) {
  return place(
    lens,
    tokens.map((token) => ({ token, from: token.at, share: 1, opacity: 1, scale: 1 })),
    canvas,
  );
}

/**
 * Where a cell is best pointed at: on its largest piece, if it has one.
 *
 * @param {Lens} lens
 * @param {Scene} scene
 * @param {Cell} cell
 * @param {Size} canvas
 */
export function anchorInSpace(lens, scene, cell, canvas) {
  const here = atRest(lens, scene, canvas).filter((placing) => isSame(placing.cell, cell));
  return here.sort((one, other) => other.width - one.width)[0]?.point ?? beside(lens, cell);
}

/**
 * A facing on offer; or else the piece under the pointer; or else the hex there on the working level, unless
 * the pointer is on the dot of another level's, or only another level has one on offer.
 *
 * @param {Lens} lens
 * @param {Scene} scene
 * @param {Attention} attention
 * @param {{ x: number, y: number }} pointer
 * @param {Size} canvas
 * @returns {Cell | null}
 */
export function hitInSpace(lens, scene, attention, { x, y }, canvas) {
  const working = workingLevel(attention);
  const levels = levelsOf(scene.board).sort(
    (one, other) => Math.abs(one - working) - Math.abs(other - working),
  );
  const bare = levels.flatMap((level) => lens.cellAt(x, y, level) ?? []);
  const choices = bare.filter(
    (cell) => attention.isUnderWay && attention.offered.some((other) => isSame(cell, other)),
  );
  /** @type {(cell: Cell, share: number) => boolean} */
  const isHit = (cell, share) => {
    const middle = beside(lens, cell);
    return Math.hypot(middle.x - x, middle.y - y) < share * middle.size;
  };
  const offered =
    choices.find((cell) => isHit(cell, cell.level === working ? 0.2 : lens.isFlat ? 0 : DOT / 2)) ??
    choices[0];
  if (attention.cues.some(({ cue }) => cue === "face"))
    return offered ?? lens.cellAt(x, y, attention.picked.at(-1)?.level ?? 0);

  const remoteness = (/** @type {ReturnType<typeof place>[number]} */ { point, width }) =>
    Math.hypot(point.x - x, point.y - y) / Math.max(width, 20);
  const [nearest] = atRest(lens, scene, canvas).sort((one, other) => remoteness(one) - remoteness(other));
  // Over a hex on offer, a piece of another level must be hit squarely.
  const slack = offered ? 0.3 : 0.6;
  return nearest && remoteness(nearest) < slack ? nearest.cell : (offered ?? lens.cellAt(x, y, working));
}
