// Mouse and touch on the board: picking, carrying a piece, orbiting, panning and zooming.

import { isSame } from "./cells.js";

/** @import { Cell } from "../types.js" */
/** @import { Board } from "./board.js" */

/** How far a pointer may stray, in pixels, and still be a click. */
const SLOP = 7;

/** @param {Board} board */
export function listenToPointers(board) {
  /** @type {Map<number, { x: number, y: number }>} */
  const pointers = new Map();
  /** @type {{ x: number, y: number, cell: Cell | null, grips: boolean, wasPicked: boolean, hasMoved: boolean } | null} */
  let press = null;
  /** @type {{ x: number, y: number } | null} Where a chart was pressed with Shift or the right button. */
  let sidePress = null;

  /** @param {MouseEvent} event */
  const placeOf = (event) => {
    const { left, top } = board.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  /** @type {(factor: number, about: { x: number, y: number }) => void} */
  const magnify = (factor, { x, y }) =>
    board.eye.magnify(factor, x - board.clientWidth / 2, y - board.clientHeight / 2);

  board.addEventListener("pointerdown", (event) => {
    const at = placeOf(event);
    board.hurry();
    pointers.set(event.pointerId, at);
    board.setPointerCapture(event.pointerId);
    const cell = board.cellAt(at.x, at.y);
    const isPlain = pointers.size === 1 && event.button === 0 && !event.shiftKey;
    // A finger on a landscape or a chart may be the first of a pinch, or about to move it, so only a tap picks.
    // In space a piece cannot be dragged at all, since the pointer does not say to which level.
    const mayGrip =
      (event.pointerType !== "touch" || !board.matches(".land, .chart")) && !board.matches(".space");
    const grips = isPlain && mayGrip && !!cell && board.canGrip(cell);
    const wasPicked = isSame(cell, board.attention.picked.at(-1));
    press = isPlain ? { ...at, cell, grips, wasPicked, hasMoved: false } : null;
    sidePress = board.scene?.chart && !isPlain && pointers.size === 1 ? at : null;
    board.attend({ carried: null });
    if (grips && !wasPicked) board.onpick(() => board.cellAt(at.x, at.y), false);
  });

  board.addEventListener("pointermove", (event) => {
    const [at, last] = [placeOf(event), pointers.get(event.pointerId)];
    if (!last) return board.attend({ aim: board.cellAt(at.x, at.y), isCursor: false });
    if (press && !press.hasMoved && Math.hypot(at.x - press.x, at.y - press.y) < SLOP) return;
    if (sidePress && Math.hypot(at.x - sidePress.x, at.y - sidePress.y) < SLOP) return;
    sidePress = null;
    if (press) press.hasMoved = true;
    pointers.set(event.pointerId, at);
    if (press?.grips && press.cell) {
      return board.attend({
        carried: { from: press.cell, ...at },
        aim: board.cellAt(at.x, at.y, true),
        isCursor: false,
      });
    }

    const [across, down] = [at.x - last.x, at.y - last.y];
    const other = [...pointers.values()].find((pointer) => pointer !== at);
    if (other) {
      const apart = Math.hypot(at.x - other.x, at.y - other.y);
      magnify(apart / Math.max(1, Math.hypot(last.x - other.x, last.y - other.y)), other);
      board.eye.slide(across / 2, down / 2);
    } else if (press && !board.camera.isFlat && board.scene && !board.scene.chart) {
      board.camera.orbit(board.scene, across, down);
    } else {
      board.eye.slide(across, down);
    }
    board.attend({ aim: null });
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    const [at, ended] = [placeOf(event), event.type === "pointerup" ? press : null];
    pointers.delete(event.pointerId);
    press = null;
    board.attend({ carried: null, aim: null });
    const aside = event.type === "pointerup" && sidePress && board.cellAt(sidePress.x, sidePress.y);
    sidePress = null;
    if (aside) {
      if (event.button === 2) board.onpick(() => aside, true);
      else board.oninspect(aside);
    } else if (ended?.hasMoved && ended.grips) {
      board.onpick(() => board.cellAt(at.x, at.y, true), true);
    } else if (ended && !ended.hasMoved && (!ended.grips || ended.wasPicked)) {
      board.onpick(() => board.cellAt(ended.x, ended.y), false);
    }
  };
  board.addEventListener("pointerup", release);
  board.addEventListener("pointercancel", release);
  // A finger leaves after every tap, and what the tap aimed at is to stay.
  board.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch" && !board.attention.isCursor) board.attend({ aim: null });
  });

  board.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      magnify(Math.exp(-event.deltaY * (event.deltaMode ? 0.04 : 0.0015)), placeOf(event));
      board.redraw();
    },
    { passive: false },
  );
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  // A click leaves the focus off the board, so that the arrow keys go on stepping through the game.
  board.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}
