// What tells where a piece is: its shadow and stalk, its level, its tag, and the way that it points.

import { coloursOf } from "../../art.js";
import { isSame, signed } from "../cells.js";
import { INK, inkOn, tint } from "../palette.js";
import { fillPath, stamp } from "../sprites.js";
import { paintChip, paintSilhouette } from "./pictures.js";

/** @import { Labels } from "../labels.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Figure } from "./figures.js" */

/** What lies under a figure. @type {(pen: Pen, figure: Figure) => void} */
export function paintSupport(pen, figure) {
  const [{ view, palette }, { token, foot, at, form }] = [pen, figure];
  const { grid, scene, isFlat } = view;
  if (figure.isAway || ["site", "bare", "trace"].includes(form)) return;
  const [cell, base] = [token.at, { ...token.at, level: grid.floor }];
  const hasFloor = grid.isGrounded || grid.isLarge;
  if (grid.isSparse && !figure.isMoving) {
    const { fill } = coloursOf(token.side, scene.colours);
    pen
      .tile(base, token.small ? 0.35 : 0.85)
      .fill(fill, 0.13)
      .stroke(tint(fill, 0.55));
  } else if (figure.axes && hasFloor && cell.level > grid.floor && !figure.isMoving && !isFlat) {
    paintSilhouette(pen, figure, view.at(base), "#10285466");
  } else if (
    !isFlat &&
    (figure.isStanding || token.aloft || token.submerged) &&
    (cell.level === grid.floor || grid.isSolid || token.aloft)
  ) {
    const [middle, size] = [
      foot.y + (token.aloft || token.submerged ? 0 : (grid.isSolid ? 0.22 : 0.1) * foot.size),
      (token.aloft ? 0.5 : 0.74) * Math.min(at.size, foot.size),
    ];
    const shadow = `M0 50a50 ${(50 * view.sin).toFixed()} 0 1 0 0 -0.1z`;
    const colour = token.submerged ? "#ffffff66" : token.aloft ? "#0a142459" : "#1e12063d";
    stamp(
      pen.context,
      shadow + colour,
      { x: at.x, y: middle, size: token.submerged ? 1.3 * size : size },
      (context) => fillPath(context, shadow, colour),
    );
  }
  if (isFlat || figure.isMoving) return;
  if (token.aloft) pen.line({ x: at.x, y: foot.y }, at).stroke(tint(palette.stalk, 0.8), 1.4);
  if (hasFloor && cell.level !== grid.floor) {
    const [colour, way] = [
      grid.isLarge ? pen.colourOf(cell.level) : palette.stalk,
      Math.sign(cell.level - grid.floor),
    ];
    const width = token.small ? 1 : grid.isLarge ? 1.6 : Math.min(1.4, foot.size / 30);
    pen
      .line(view.at(base), foot)
      .stroke(tint(colour, token.small ? 0.5 : 0.75), width, way < 0 ? [4, 3] : undefined);
    // A bead on each level lets the height be counted.
    for (let level = grid.floor + (grid.isLarge ? 0 : way); level !== cell.level; level += way)
      pen
        .disc(view.at({ ...cell, level }), token.small ? 1.3 : 2.3)
        .fill(grid.isLarge ? colour : pen.colourOf(level));
    if (!grid.isLarge)
      pen
        .tile(cell, 0.92)
        .fill(pen.colourOf(cell.level), 0.22)
        .stroke(tint(pen.colourOf(cell.level), 0.85));
  }
}

/**
 * Nothing hides a piece, so one that is behind a hill has its cell outlined.
 *
 * @type {(pen: Pen, figure: Figure) => void}
 */
export function paintIfHidden(pen, { token, foot, isMoving }) {
  const { plots, grid, isFlat } = pen.view;
  if (!plots.hasHeights || isFlat || isMoving || token.at.level !== grid.floor) return;
  if (!isSame(pen.view.floorAt(foot), token.at)) pen.tile(token.at, 0.92).stroke("#ffffff", 1.5, [3, 3]);
}

/** What lies over a figure or beside it. @type {(pen: Pen, figure: Figure, labels: Labels) => void} */
export function paintCaption(pen, figure, labels) {
  const [{ view }, { token, at, foot, form }] = [pen, figure];
  const { grid, scene } = view;
  if (token.rising) paintRising(pen, figure, token.rising / 100);
  if (form !== "figure" && typeof token.facing === "number") {
    /** @type {(turn: number, reach: number) => import("../projection.js").Spot} */
    const towards = (turn, reach) => {
      const angle = ((token.facing ?? 0) * Math.PI) / 180 + turn;
      return view.at(token.at, reach * Math.sin(angle), reach * Math.cos(angle));
    };
    pen.polygon([towards(-0.26, 0.44), towards(0, 0.62), towards(0.26, 0.44)]);
    pen.fill(coloursOf(token.side, scene.colours).fill).stroke("#ffffff");
  }
  const isOffFloor = token.at.level !== grid.floor;
  if (isOffFloor && grid.isGrounded && !grid.isLarge && !view.isFlat && !figure.isMoving && foot.size > 28) {
    const beside = {
      x: foot.x + 0.42 * foot.size,
      y: foot.y + 0.28 * foot.size,
      size: Math.max(12, 0.28 * foot.size),
    };
    paintChip(pen, String(token.at.level), pen.colourOf(token.at.level), beside);
  }
  const [tag, level] = [
    form === "figure" && grid.isSparse && token.tag,
    view.isLayered && isOffFloor && signed(token.at.level),
  ];
  labels.avoid(at, 0.8 * at.size, 0.8 * at.size);
  if (!tag && !level) return;
  const [text, size] = [[tag, level].filter(Boolean).join(" "), token.small ? 10 : 12];
  /** @param {number} width */
  const spots = (width) =>
    (figure.isAway ? [0] : [-0.5, 0.5, -0.8, 0.8]).flatMap((down) =>
      [1, -1, 0].map((across) => ({
        x: at.x + across * (0.42 * at.size + width / 2),
        y: at.y + down * at.size,
      })),
    );
  const { fill } = coloursOf(token.side, scene.colours);
  labels.add(
    text,
    spots,
    size,
    scene.theme === "space" && inkOn(fill) === INK ? fill : pen.palette.ink,
    true,
  );
}

/**
 * An arrow to the next level, filled as far as the climb is paid for.
 *
 * @type {(pen: Pen, figure: Figure, share: number) => void}
 */
function paintRising(pen, { at: { x, y, size }, foot }, share) {
  const [way, length] = [-Math.sign(share), Math.max(16, 0.7 * foot.size)];
  const at = (/** @type {number} */ along, across = 0) => ({
    x: x - 0.62 * size + across,
    y: y + way * length * (along - 0.5),
  });
  const colour = pen.colourOf(pen.view.grid.floor - way);
  pen.line(at(0), at(1)).stroke(tint(colour, 0.35), 4);
  pen.line(at(0), at(Math.abs(share))).stroke(colour, 4);
  pen.polygon([at(1, -5), at(1 + 7 / length), at(1, 5)]).fill(colour);
}
