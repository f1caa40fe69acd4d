// Mouse and touch on the board: pointing, picking, carrying a piece, and moving the camera.

import { distance, pause } from "../util.js";
import { isSame } from "./cells.js";
import { TURN } from "./projection.js";

/** @import { Board } from "./board.js" */
/** @import { Spot } from "./projection.js" */
/** @import { Target } from "./selection.js" */

/**
 * @typedef {object} Click
 * @property {() => Target | null} target What is meant depends on what is on offer, so it is asked for late.
 * @property {"pick" | "order" | "look"} intent An order never picks another piece, and a look never moves.
 * @property {Spot} [spot]
 * @property {boolean} [isRepeat] Whether it is the second of a double click.
 * @property {Promise<boolean>} [isSingle] For a tap: false if it turns out to begin a double tap.
 */
/**
 * @typedef {object} Press
 * @property {Spot} spot
 * @property {Target | null} target
 * @property {number} button
 * @property {boolean} isShifted
 * @property {boolean} turns Whether a drag turns the board, and does not slide it.
 * @property {boolean} carries Whether a drag carries a piece.
 * @property {boolean} isRepeat
 * @property {boolean} hasMoved
 */
/** @typedef {{ click: (click: Click) => void, canCarry: (target: Target) => boolean }} Listener */

/** How far a mouse and a finger may stray, in pixels, and still click. */
const [SLOP, FINGER_SLOP] = [6, 10];
/** In milliseconds: between the taps of a double tap, the clicks of a double click, and of a long press. */
const [DOUBLE_TAP, DOUBLE_CLICK, LONG_PRESS] = [250, 400, 500];

/** @type {(board: Board, listener: Listener) => void} */
export function listenToPointers(board, listener) {
  /** @type {Map<number, Spot>} */
  const pointers = new Map();
  /** @type {Press | null} */
  let press = null;
  /** @type {{ spot: Spot, time: number, isSingle: boolean } | null} The last click or tap. */
  let last = null;
  let timer = 0;
  /** How far two fingers have turned, in radians. */
  let twisted = 0;

  /** @param {MouseEvent} event */
  const spotOf = ({ clientX, clientY }) => {
    const { left, top } = board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  /** @param {Target | null} aim */
  const point = (aim) => {
    const before = board.selection.aim;
    const isAsBefore = aim ? isSame(aim.cell, before?.cell) && aim.token === before?.token : !before;
    if (!isAsBefore || board.selection.isCursor) board.select({ aim, isCursor: false });
  };

  board.addEventListener("pointerdown", (event) => {
    const [spot, isTouch] = [spotOf(event), event.pointerType === "touch"];
    pointers.set(event.pointerId, spot);
    board.setPointerCapture(event.pointerId);
    board.isPressed = true;
    clearTimeout(timer);
    // A press that skips the other side's turn does nothing else.
    if (board.hurry() || pointers.size > 1) {
      press = null;
      return board.select({ carried: null });
    }
    const isRepeat =
      !!last &&
      event.timeStamp - last.time < (isTouch ? DOUBLE_TAP : DOUBLE_CLICK) &&
      distance(last.spot, spot) < (isTouch ? 30 : SLOP);
    if (isRepeat && last) last.isSingle = false;
    const [target, { button, shiftKey: isShifted }] = [board.targetAt(spot), event];
    // A finger on a large board is more likely to be sliding it.
    const mayCarry = !button && !isShifted && !(isTouch && board.view?.grid.isLarge);
    const turns = !board.camera.isFlat && (button === 2 || (!button && !isShifted && board.isWhole));
    press = {
      spot,
      target,
      button,
      isShifted,
      turns,
      carries: mayCarry && !!target && listener.canCarry(target),
      isRepeat,
      hasMoved: false,
    };
    if (!isTouch) return;
    timer = setTimeout(() => {
      press = null;
      listener.click({ target: () => target, intent: "look" });
    }, LONG_PRESS);
  });

  board.addEventListener("pointermove", (event) => {
    const [spot, before] = [spotOf(event), pointers.get(event.pointerId)];
    if (!before) return event.pointerType === "touch" || point(board.targetAt(spot));
    if (press && !press.hasMoved) {
      if (distance(spot, press.spot) < (event.pointerType === "touch" ? FINGER_SLOP : SLOP)) return;
      press.hasMoved = true;
      clearTimeout(timer);
      const { target } = press;
      if (press.carries) listener.click({ target: () => target, intent: "look" });
    }
    pointers.set(event.pointerId, spot);
    if (press?.carries) {
      const token =
        press.target?.token ?? board.scene?.tokens.findLast(({ at }) => isSame(at, press?.target?.cell));
      return board.select({
        carried: token ? { token, ...spot } : null,
        aim: board.targetAt(spot, true),
        isCursor: false,
      });
    }
    const [across, down] = [spot.x - before.x, spot.y - before.y];
    const other = [...pointers.values()].find((pointer) => pointer !== spot);
    if (other) {
      const angleOf = (/** @type {Spot} */ { x, y }) => Math.atan2(y - other.y, x - other.x);
      const twist = Math.sin(angleOf(before) - angleOf(spot));
      board.magnify(distance(spot, other) / Math.max(1, distance(before, other)), {
        x: (before.x + other.x) / 2,
        y: (before.y + other.y) / 2,
      });
      board.slide(across / 2, down / 2);
      // No pinch is quite straight, so a twist counts only once it is plain.
      twisted += twist;
      if (Math.abs(twisted) > 0.25 && !board.camera.isFlat) board.orbit(twist / TURN, 0);
    } else if (press?.turns) board.orbit(across, down);
    else board.slide(across, down);
    if (event.pointerType !== "touch") point(null);
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    const [spot, ended, isTouch] = [
      spotOf(event),
      event.type === "pointerup" ? press : null,
      event.pointerType === "touch",
    ];
    pointers.delete(event.pointerId);
    clearTimeout(timer);
    [press, twisted, board.isPressed] = [null, 0, pointers.size > 0];
    board.select({ carried: null });
    // The camera may have moved on by the time that the click is dealt with.
    const shot = { ...board.camera.shot };
    /** @type {(spot: Spot, isDropping: boolean) => () => Target | null} */
    const seenAt = (spot, isDropping) => () => {
      const present = board.camera.shot;
      board.camera.shot = shot;
      const target = board.targetAt(spot, isDropping);
      board.camera.shot = present;
      return target;
    };
    if (ended?.hasMoved && ended.carries)
      listener.click({ target: seenAt(spot, true), intent: "order", spot });
    if (!ended || ended.hasMoved || ended.button === 1) return;
    if (isTouch && ended.isRepeat) {
      last = null;
      return board.magnify((board.view?.scale ?? 0) > 90 ? 0.4 : 2, spot);
    }
    const own = { spot, time: event.timeStamp, isSingle: true };
    last = own;
    const intent = ended.button === 2 ? "order" : ended.isShifted ? "look" : "pick";
    const isSingle = isTouch ? pause(DOUBLE_TAP + 20).then(() => own.isSingle) : undefined;
    listener.click({
      target: seenAt(ended.spot, false),
      intent,
      spot: ended.spot,
      isRepeat: ended.isRepeat,
      isSingle,
    });
  };
  board.addEventListener("pointerup", release);
  board.addEventListener("pointercancel", release);
  // A finger leaves after every tap, and what the tap aimed at is to stay.
  board.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "touch" || board.selection.isCursor || point(null),
  );
  const zoom = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    board.magnify(Math.exp(-event.deltaY * (event.deltaMode ? 0.04 : 0.0015)), spotOf(event));
  };
  board.addEventListener("wheel", zoom, { passive: false });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  // A click leaves the focus off the board, so that the arrow keys go on stepping through the game.
  board.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}
