// The shapes that the HTTP API sends. `docs/http-api.md` describes them.

/** @typedef {{ x: number, y: number, level: number }} Cell */
/** @typedef {{ shape: string, columns: number, rows: number, bottom: number, top: number }} Grid */
/** @typedef {string | { path: string }} Icon */
/** @typedef {{ at: Cell, side: number | null, name: string, icon: Icon, facing?: number }} Token */
/** @typedef {{ tone: string, label: string, cells: Cell[] }} Overlay */
/** @typedef {{ title: string, rows: [string, string][] }} Panel */

/**
 * @typedef {object} Scene
 * @property {Grid} board
 * @property {string[]} levels
 * @property {boolean} chequered
 * @property {boolean} flipped
 * @property {Token[]} tokens
 * @property {Overlay[]} overlays
 * @property {Panel[]} panels
 */

/** @typedef {{ word: string, cell?: Cell, label?: string }} Pick */
/** @typedef {Pick & { action?: string, more: boolean, preview?: string, warning?: string }} Step */
/** @typedef {{ text: string, name: string, picks: Pick[] }} Reading */
/** @typedef {{ kind: "move", from: Cell, to: Cell } | { kind: "place" | "remove", at: Cell }} Effect */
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

/** @typedef {{ fill: string, outline: string }} Colours */
/** @typedef {{ network_urls: string[], icons: Record<string, string>, sides: Colours[], neutral: Colours }} Server */

export {};
