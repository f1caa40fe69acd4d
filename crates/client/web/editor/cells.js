// Which cells a pointer means.

import { isSame, keyOf } from "../board/cells.js";
import { litLevels, workingLevel } from "../board/selection.js";
import { least } from "../util.js";

/** @import { Cell } from "wire" */
/** @import { Board } from "../board/board.js" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Spot } from "../board/projection.js" */

/**
 * The cell that lies at a spot, whatever stands in front of it. Where levels overlap, it is on the one that
 * the player chose, or else on the nearest to `usual`.
 *
 * @type {(board: Board, spot: Spot, usual?: number) => Cell | null}
 */
export function cellUnder({ view, selection }, spot, usual) {
  if (!view) return null;
  const [{ grid }, lit] = [view, litLevels(view, selection)];
  const wanted = selection.level ?? usual ?? workingLevel(view, selection);
  const levels = grid.isLarge
    ? [wanted]
    : grid.levels.filter((it) => view.isFlat || !lit.size || lit.has(it));
  const cells = levels.flatMap(
    (it) => (it === grid.floor ? view.floorAt(spot) : view.cellAt(spot, it)) ?? [],
  );
  const drawn = cells.filter((cell) => grid.has(cell));
  return least(drawn, ({ level }) => Math.abs(level - wanted)) ?? null;
}

/**
 * The cells after `from` on the way to `to`, each beside the last. A pointer's events leave gaps.
 *
 * @type {(grid: Grid, from: Cell, to: Cell) => Cell[]}
 */
export function between(grid, from, to) {
  if (from.level !== to.level) return [to];
  const [start, end, steps] = [grid.place(from), grid.place(to), grid.steps(from, to)];
  const cells = Array.from({ length: steps }, (_, index) => {
    const share = (index + 1) / steps;
    // The small shift keeps a line that runs along an edge to one side of it.
    const east = start.east + share * (end.east - start.east) + 1e-3;
    return grid.cellAt({ east, north: start.north + share * (end.north - start.north) + 1e-3 }, to.level);
  });
  return cells.filter((cell) => grid.has(cell) && !isSame(cell, from));
}

/** `line` with a cell added at each slant, so that squares meet by their sides. @type {(grid: Grid, line: Cell[]) => Cell[]} */
export function cornered(grid, line) {
  return line.flatMap((cell, index) => {
    const last = line[index - 1] ?? cell;
    const corner = { ...cell, y: last.y };
    return !grid.isHex && last.x !== cell.x && last.y !== cell.y && grid.has(corner)
      ? [corner, cell]
      : [cell];
  });
}

/** The cells within `reach` of any of `cells`, once each. @type {(grid: Grid, cells: Cell[], reach: number) => Cell[]} */
export function widened(grid, cells, reach) {
  const around = cells.flatMap((centre) => grid.zone({ centre, range: reach, label: "", tone: "note" }));
  return [...new Map(around.map((cell) => [keyOf(cell), cell])).values()];
}
