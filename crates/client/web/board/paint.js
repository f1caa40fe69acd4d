// Painting the whole board, from the lowest level up, so that what is nearer the eye comes last.

import { isGrounded, isSame, levelsOf } from "./cells.js";
import { isBehindHill } from "./land/sight.js";
import { centreOf } from "./lens.js";
import { paintLevel } from "./levels.js";
import {
  paintAim,
  paintHint,
  paintLoss,
  paintNumber,
  paintPicked,
  paintTarget,
  paintTone,
  TONES,
} from "./marks.js";
import { levelTint } from "./palette.js";
import { paintPiece, paintShadow, paintStalk } from "./pieces.js";

/** @import { Cell, Scene, Step } from "../types.js" */
/** @import { Lens, Point } from "./lens.js" */
/** @import { Pose } from "./motion.js" */
/** @import { Pen } from "./pen.js" */

/**
 * What the player is doing with the board.
 *
 * @typedef {object} Attention
 * @property {Cell[]} picked
 * @property {Cell[]} offered The cells that may be picked next.
 * @property {string[]} ready The words that may begin an action, while none is under way.
 * @property {Step[]} cues Those of the steps to them that have a cue.
 * @property {boolean} isUnderWay Whether an action has been begun. Only then are those cells marked.
 * @property {Cell[]} hint
 * @property {Cell[]} losses Where pieces were taken in a turn too long to take in at a glance.
 * @property {boolean} extras Whether the scene's optional overlays are shown.
 * @property {Cell | null} aim The cell under the pointer or the cursor.
 * @property {boolean} isCursor
 * @property {number | null} level The one level that the player wants to see.
 * @property {string | null} subject The word of the first pick, which in space is the tag of a piece.
 * @property {Cell | null} anchor Where the ruler is pinned.
 * @property {[Cell, Cell] | null} measured The ends of what is being measured.
 * @property {{ from: Cell, x: number, y: number } | null} carried A piece that is being dragged.
 */

const FADED = 0.22;
const SPENT = 0.5;

/**
 * The levels to show, if the player has asked for one: that, and those that a picked piece can reach.
 *
 * @param {Attention} attention
 */
export function litLevels({ picked, offered, isUnderWay, level }) {
  const busy = isUnderWay ? [...picked, ...offered].map((cell) => cell.level) : [];
  return new Set(level === null ? [] : [...busy, level]);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Pose[]} poses
 * @param {Attention} attention
 */
export function paint(pen, scene, poses, attention) {
  const { context, lens } = pen;
  const { aim, isCursor, hint, carried } = attention;
  const [levels, lit] = [levelsOf(scene.board), litLevels(attention)];
  const hasGround = isGrounded(scene.board);
  const farFirst = poses.toSorted(
    (one, other) => placeOf(lens, other, 0).depth - placeOf(lens, one, 0).depth,
  );

  /** @param {number} level */
  const isAside = (level) => !lens.isFlat && lit.size > 0 && !lit.has(level);
  /** @param {Pose} pose */
  const opacityOf = ({ token: { at, spent }, opacity }) =>
    opacity * (isAside(at.level) || isSame(carried?.from, at) ? FADED : spent ? SPENT : 1);

  // All the glass goes first, so that none of it dulls a piece.
  for (const level of levels.filter((level) => level !== 0 || !lens.relief)) {
    context.globalAlpha = isAside(level) ? FADED : 1;
    paintLevel(pen, scene, level, level === (aim?.level ?? attention.level));
  }
  for (const level of levels) {
    for (const pose of hasGround ? farFirst : []) {
      context.globalAlpha = pose.opacity;
      if (level === 0) paintShadow(pen, pose.token, placeOf(lens, pose, 0));
      // Nothing hides a piece, so one that is behind a hill has its cell outlined.
      if (pose.share === 1 && isBehindHill(lens, pose.token.at))
        pen.square(pose.token.at, 0.04).stroke("#ffffff", 1.5, [3, 3]);
      context.globalAlpha = opacityOf(pose);
      if (!lens.isFlat) paintSupport(pen, pose, level);
    }
    context.globalAlpha = isAside(level) ? FADED : 1;
    paintMarks(pen, scene, level, attention);
    for (const pose of farFirst) {
      // In the flat view a piece on its way may cross any level, so it is painted after them all.
      const layer = lens.isFlat && pose.share < 1 ? scene.board.top : Math.ceil(heightOf(pose));
      if (layer !== level) continue;
      context.globalAlpha = opacityOf(pose);
      const point = placeOf(lens, pose);
      paintPiece(pen, pose.token, point, pose.scale);
      if (hasGround && !lens.isFlat && level > 0 && pose.share === 1 && point.size > 28) {
        paintNumber(pen, { ...point, x: point.x + point.size * 0.42, y: point.y + point.size * 0.28 }, level);
      }
    }
  }

  context.globalAlpha = 1;
  if (aim) paintAim(pen, aim, levels, isCursor);
  paintHint(pen, hint);
  const token = carried && scene.tokens.find(({ at }) => isSame(at, carried.from));
  if (token) paintPiece(pen, token, { ...centreOf(lens, token.at), x: carried.x, y: carried.y }, 1.12);
}

/**
 * What holds up a piece in the air, on one level: its stalk from there to the next, or its own tile.
 *
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} level
 */
function paintSupport(pen, pose, level) {
  const [height, cell] = [heightOf(pose), level > 0 && pose.share === 1 ? { ...pose.token.at, level } : null];
  if (height > level) {
    const upper = placeOf(pen.lens, pose, height > level + 1 ? level + 1 : undefined);
    paintStalk(pen, placeOf(pen.lens, pose, level), upper, cell);
  } else if (cell && height === level) {
    pen.square(cell, 0.04).fill(levelTint(level, 0.22)).stroke(levelTint(level, 0.85));
  }
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} level
 * @param {Attention} attention
 */
function paintMarks(pen, scene, level, { picked, offered, cues, losses, extras, isUnderWay, aim }) {
  /** @param {Cell[]} cells */
  const here = (cells) => cells.filter((cell) => cell.level === level);
  /** @param {Cell} cell */
  const isOccupied = (cell) => scene.tokens.some(({ at }) => isSame(at, cell));
  // One piece's reach would be lost among all of theirs, so it takes their place.
  const reach = !isUnderWay && scene.tokens.find(({ at }) => isSame(at, aim))?.reach;
  const overlays = scene.overlays
    .filter(({ optional }) => !optional || (extras && !reach))
    .concat(reach ? { tone: "threat", label: "", cells: reach } : [])
    .sort((one, other) => TONES.indexOf(one.tone) - TONES.indexOf(other.tone));
  for (const { tone, cells } of overlays) for (const cell of here(cells)) paintTone(pen, cell, tone);
  for (const cell of here(losses)) paintLoss(pen, cell);
  for (const cell of here(picked)) paintPicked(pen, cell);
  for (const cell of isUnderWay ? here(offered) : []) {
    paintTarget(pen, cell, isOccupied(cell), cues.find((step) => isSame(step.cell, cell))?.cue);
  }
}

/** @param {Pose} pose */
function heightOf({ token, from, share }) {
  return from.level + (token.at.level - from.level) * share;
}

/**
 * Where a piece is on the canvas or, given a level, where its column meets that.
 *
 * @param {Lens} lens
 * @param {Pose} pose
 * @param {number} [level]
 * @returns {Point}
 */
function placeOf(lens, { token, from, share }, level) {
  const start = centreOf(lens, { ...from, level: level ?? from.level });
  const end = centreOf(lens, { ...token.at, level: level ?? token.at.level });
  /** @param {keyof Point} part */
  const mix = (part) => start[part] + (end[part] - start[part]) * share;
  return { x: mix("x"), y: mix("y"), size: mix("size"), depth: mix("depth") };
}
