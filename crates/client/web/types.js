// The shapes that the HTTP API sends. `docs/http-api.md` describes them.

/** @typedef {{ x: number, y: number, level: number }} Cell */
/** A board of hexes has a `radius` in place of columns and rows. */
/** @typedef {{ shape: string, columns: number, rows: number, radius?: number, bottom: number, top: number }} Grid */
/** @typedef {string | { path: string }} Icon */
/** @typedef {{ at: Cell, side: number | null, name: string }} Thing */
/** @typedef {{ tag?: string, rising?: number, small?: boolean, sheet?: Panel, reach?: Cell[] }} Particulars */
/** @typedef {{ aloft?: boolean, inside?: string, group?: string }} Berth */
/** @typedef {Thing & Particulars & Berth & { icon: Icon, facing?: number, spent?: boolean, badge?: string, detail?: string }} Token */
/** @typedef {Thing & { shape: string, facing: number, height?: number }} Building */
/** @typedef {{ name: string, look: string }} Terrain */
/** @typedef {{ key: Terrain[], rows: string[], sites: Token[], sites_title?: string, traces: Token[] }} Chart */
/** @typedef {{ tone: string, label: string, cells: Cell[], optional?: boolean }} Overlay */
/** @typedef {{ label: string, left: number, full: number }} Gauge */
/** @typedef {{ title: string, rows: [string, string][], gauges?: Gauge[] }} Panel */
/** @typedef {{ tone: string, label: string, centre: Cell, range: number, arc?: [number, number], of?: string }} Zone */

/**
 * @typedef {object} Land
 * @property {Terrain[]} key
 * @property {number} steps
 * @property {{ cells: Cell[], golden: boolean }[]} roads
 * @property {Building[]} buildings
 * @property {number} columns
 * @property {number[]} terrain
 * @property {number[]} heights
 */

/**
 * @typedef {object} Scene
 * @property {Grid} board
 * @property {string[]} levels
 * @property {boolean} chequered
 * @property {boolean} flipped
 * @property {boolean} [public]
 * @property {string} [advice]
 * @property {[Cell, Cell]} [focus]
 * @property {Land} [land]
 * @property {Chart} [chart]
 * @property {string[]} [colours]
 * @property {Token[]} tokens
 * @property {Overlay[]} overlays
 * @property {Panel[]} panels
 * @property {string} [objective]
 * @property {Zone[]} [zones]
 * @property {{ from: string, to: string, panel: Panel }[]} [measures]
 */

/** @typedef {{ word: string, cell?: Cell, label?: string }} Pick */
/** @typedef {{ preview?: string, warning?: string, cue?: string, prompt?: string, again?: number, key?: string }} Advice */
/** @typedef {{ due?: boolean, anywhere?: boolean, route?: Cell[] }} Guidance */
/** @typedef {Pick & Advice & Guidance & { action?: string, more: boolean }} Step */
/** @typedef {{ text: string, name: string, picks: Pick[] }} Reading */
/** @typedef {{ kind: "move" | "shot", from: Cell, to: Cell } | { kind: "place" | "remove" | "burst", at: Cell }} Effect */
/** @typedef {{ turn: number, seat: string, text: string, detail?: string, effects: Effect[] }} Line */
/** @typedef {{ seat: string, player: string, name: string | null, vacant: boolean, invitation?: string }} Sitter */
/** @typedef {{ kind: "draw" | "undo", by: string, awaiting: string[] }} Offer */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} variant
 * @property {string} title
 * @property {Sitter[]} seats
 * @property {string[]} to_act
 * @property {number} turn
 * @property {{ winner: string | null, reason: string } | null} result
 */

/**
 * @typedef {object} Seen
 * @property {boolean} secrets
 * @property {Record<string, unknown>} options
 * @property {boolean} host
 * @property {string[]} yours
 * @property {string | null} viewer
 * @property {string | null} at
 * @property {Scene} scene
 * @property {Step[]} steps
 * @property {Offer | null} offer
 * @property {string[]} notices
 */

/** @typedef {Summary & Seen} Game */
/** @typedef {{ tag: string, game: Game, log: { from: number, lines: Line[] } }} Sight */

/** @typedef {{ type: string, min?: number | null, max?: number | null, values?: string[] }} OptionKind */
/** @typedef {{ name: string, meaning: string, kind: OptionKind, default: unknown, value: unknown }} Option */
/** @typedef {{ id: string, title: string, summary: string, seats: string[], secrets: boolean, options: Option[] }} Variant */

/** @typedef {{ name?: string, fill: string, outline: string }} Colours */
/** @typedef {{ icons: Record<string, string>, sides: Colours[], neutral: Colours }} Art */

export {};
