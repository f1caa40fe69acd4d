// Small pictures that are drawn once for each size, and then only copied.

import { make } from "../dom.js";
import { snapped } from "../util.js";

/** @typedef {(context: CanvasRenderingContext2D) => void} Drawing In a box of 100 by 100, or a little over. */

/** How far a picture may reach past its box. */
const BLEED = 10;
/** In pixels of the screen. */
const SMALL = 80;
/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} name Two drawings with one name are the same.
 * @param {{ x: number, y: number, size: number }} at The middle of its box, and the width.
 * @param {Drawing} draw
 */
export function stamp(context, name, { x, y, size }, draw) {
  const whole = size * (1 + BLEED / 50);
  // A small one is copied pixel for pixel, to stay sharp. Larger ones come in fewer sizes.
  const pixels = Math.max(1, Math.round(whole * devicePixelRatio));
  const width = pixels <= SMALL ? pixels : Math.ceil(1.2 ** Math.ceil(Math.log(pixels) / Math.log(1.2)));
  let sprite = sprites.get(`${name} ${width}`);
  if (!sprite) {
    if (sprites.size > 2000) sprites.clear();
    sprite = make("canvas", { width, height: width });
    const [own, scale] = [sprite.getContext("2d"), width / (100 + 2 * BLEED)];
    own?.setTransform(scale, 0, 0, scale, BLEED * scale, BLEED * scale);
    if (own) draw(Object.assign(own, { lineJoin: "round", lineCap: "round" }));
    sprites.set(`${name} ${width}`, sprite);
  }
  const length = pixels / devicePixelRatio;
  context.drawImage(sprite, snapped(x - length / 2), snapped(y - length / 2), length, length);
}

/**
 * Fills an SVG path.
 *
 * @type {(context: CanvasRenderingContext2D, path: string | Path2D, colour: string) => void}
 */
export function fillPath(context, path, colour) {
  Object.assign(context, { fillStyle: colour }).fill(new Path2D(path), "evenodd");
}

/** @type {(context: CanvasRenderingContext2D, path: string | Path2D, colour: string, width: number) => void} */
export function strokePath(context, path, colour, width) {
  Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke(new Path2D(path));
}
