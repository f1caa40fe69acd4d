// Painting the whole board, from the lowest level up, so that what is nearer the eye comes last.

import { isGrounded, isSame, levelsOf } from "./cells.js";
import { centreOf } from "./lens.js";
import { paintLevel } from "./levels.js";
import { paintAim, paintHint, paintNumber, paintPicked, paintTarget, paintTone, TONES } from "./marks.js";
import { levelTint } from "./palette.js";
import { paintPiece, paintShadow, paintStalk } from "./pieces.js";

/** @import { Cell, Scene } from "../types.js" */
/** @import { Lens, Point } from "./lens.js" */
/** @import { Pose } from "./motion.js" */
/** @import { Pen } from "./pen.js" */

/**
 * What the player is doing with the board.
 *
 * @typedef {object} Attention
 * @property {Cell[]} picked
 * @property {Cell[]} offered The cells that may be picked next.
 * @property {boolean} isUnderWay Whether an action has been begun. Only then are those cells marked.
 * @property {Cell[]} hint
 * @property {Cell | null} aim The cell under the pointer or the cursor.
 * @property {boolean} isCursor
 * @property {number | null} level The one level that the player wants to see.
 * @property {{ from: Cell, x: number, y: number } | null} carried A piece that is being dragged.
 */

const FADED = 0.22;

/**
 * The levels that the player is busy with. If there are any, pieces above them fade.
 *
 * @param {Attention} attention
 */
export function litLevels({ picked, offered, isUnderWay, level }) {
  const busy = isUnderWay ? [...picked, ...offered].map((cell) => cell.level) : [];
  return new Set(level === null ? busy : [...busy, level]);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Pose[]} poses
 * @param {Attention} attention
 */
export function paint(pen, scene, poses, attention) {
  const { context, lens } = pen;
  const [levels, lit] = [levelsOf(scene.board), litLevels(attention)];
  const hasGround = isGrounded(scene.board);
  // Far to near, and in one column top to bottom, so that a stalk passes behind what stands at its foot.
  const placed = poses.map((pose) => ({
    ...pose,
    point: placeOf(lens, pose),
    depth: placeOf(lens, pose, 0).depth,
  }));
  placed.sort((one, other) => other.depth - one.depth || other.token.at.level - one.token.at.level);

  /** @param {Pose} pose */
  const opacityOf = ({ token, opacity }) => {
    const { level } = token.at;
    const isAside = attention.level === null ? lit.size > 0 && level > Math.max(...lit) : !lit.has(level);
    const isFaded = (isAside && !lens.isFlat) || isSame(attention.carried?.from, token.at);
    return isFaded ? opacity * FADED : opacity;
  };

  // All the glass goes first, so that none of it dulls a piece.
  for (const level of levels)
    paintLevel(pen, scene, level, level === (attention.aim?.level ?? attention.level));
  for (const level of levels) {
    context.globalAlpha = 1;
    paintMarks(pen, scene, level, attention);
    for (const pose of level === 0 && hasGround ? placed : []) {
      context.globalAlpha = pose.opacity;
      paintShadow(pen, pose.token, placeOf(lens, pose, 0));
    }
    for (const pose of placed) {
      const { token, from, share, point, scale } = pose;
      const height = from.level + (token.at.level - from.level) * share;
      context.globalAlpha = opacityOf(pose);
      if (hasGround && !lens.isFlat && height > level) {
        const upper = height > level + 1 ? placeOf(lens, pose, level + 1) : point;
        paintStalk(
          pen,
          placeOf(lens, pose, level),
          upper,
          level > 0 && share === 1 ? { ...token.at, level } : null,
        );
      }
      // In the flat view a piece on its way may cross any level, so it is painted after them all.
      const layer = lens.isFlat && share < 1 ? scene.board.top : Math.ceil(height);
      if (layer !== level) continue;
      const isAloft = hasGround && !lens.isFlat && level > 0 && share === 1;
      if (isAloft) {
        const isMarked = scene.overlays.some(({ cells }) => cells.some((cell) => isSame(cell, token.at)));
        pen
          .square(token.at, 0.04)
          .fill(levelTint(level, isMarked ? 0 : 0.3))
          .stroke(levelTint(level, 0.8));
      }
      paintPiece(pen, token, point, scale);
      if (isAloft && point.size > 28) {
        paintNumber(pen, { ...point, x: point.x + point.size * 0.4, y: point.y + point.size * 0.28 }, level);
      }
    }
  }

  context.globalAlpha = 1;
  const { aim, isCursor, hint, carried } = attention;
  if (aim) paintAim(pen, aim, levels, isCursor);
  paintHint(pen, hint);
  const token = carried && scene.tokens.find(({ at }) => isSame(at, carried.from));
  if (token) paintPiece(pen, token, { ...centreOf(lens, token.at), x: carried.x, y: carried.y }, 1.12);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} level
 * @param {Attention} attention
 */
function paintMarks(pen, scene, level, { picked, offered, isUnderWay }) {
  /** @param {Cell[]} cells */
  const here = (cells) => cells.filter((cell) => cell.level === level);
  const overlays = scene.overlays.toSorted(
    (one, other) => TONES.indexOf(one.tone) - TONES.indexOf(other.tone),
  );
  for (const { tone, cells } of overlays) for (const cell of here(cells)) paintTone(pen, cell, tone);
  for (const cell of here(picked)) paintPicked(pen, cell);
  for (const cell of isUnderWay ? here(offered) : []) {
    paintTarget(
      pen,
      cell,
      scene.tokens.some(({ at }) => isSame(at, cell)),
    );
  }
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
