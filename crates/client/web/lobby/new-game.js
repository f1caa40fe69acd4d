// The form that starts a game.

import { HAS_SERVER, LONGEST_QUERY } from "../addresses.js";
import { Problem } from "../api.js";
import { swatch } from "../art.js";
import { Board } from "../board/board.js";
import { openDialog } from "../dialog.js";
import { button, fill, make, prose } from "../dom.js";
import { linkTo, recall, remember } from "../keys.js";
import { sentence, titled } from "../wording.js";
import { askLobby } from "./access.js";
import { clockField } from "./clock-field.js";
import { fieldFor } from "./fields.js";

/** @import { TimeControl, Variant } from "wire" */

const PLAYERS = {
  human: "A person here",
  ...(HAS_SERVER && { friend: "A friend, by a link" }),
  random: "Computer, random",
  easy: "Computer, easy",
  normal: "Computer, normal",
  hard: "Computer, hard",
};

/** How many options are always in sight. A game lists those that matter most first. */
const FOREMOST = 2;

/**
 * Goes to the table of a game that was just made.
 *
 * @param {{ id: string, key: string }} made
 */
export function enter({ id, key }) {
  location.assign(linkTo(id, "key", key));
}

/**
 * The choice of who plays a seat.
 *
 * @param {string} seat
 * @param {number} side
 * @param {string} usual
 * @param {string | null} [name] Of the person who has it, or of its team.
 */
export function seatField(seat, side, usual, name) {
  const choices = Object.entries(PLAYERS).map(([value, words]) =>
    make("option", { value, selected: value === usual }, words),
  );
  const select = make("select", { name: seat, ariaLabel: titled(seat) }, ...choices);
  const caption = make("span", {}, swatch(side), titled(seat), name && make("bdi", {}, `(${name})`));
  return { select, label: make("label", { className: "seat" }, caption, select) };
}

/**
 * @param {Variant} variant
 * @param {Record<string, unknown>} [given] Options that make it the variant that it is, and get no field.
 */
export function openNewGame(variant, given = {}) {
  const last = lastChoices(variant);
  /** Who was chosen for each seat, which is kept while an option takes the seat away. */
  const chosen = { ...last.players };
  const seating = make("div", { className: "seating" });
  /** @type {ReturnType<typeof seatField>[]} */
  let seats = [];
  let listed = "";
  /** @param {{ seat: string, team?: string | null }[]} all */
  const showSeats = (all) => {
    const described = JSON.stringify(all.map(({ seat, team }) => [seat, team ?? null]));
    if (described === listed) return;
    listed = described;
    for (const { select } of seats) chosen[select.name] = select.value;
    seats = all.map(({ seat, team }, side) => {
      const note = team && !seat.startsWith(team) ? titled(team) : null;
      return seatField(seat, side, chosen[seat] ?? (side === 0 ? "human" : "normal"), note);
    });
    fill(seating, ...seats.map(({ label }) => label));
  };
  showSeats(variant.seats.map((seat) => ({ seat })));
  const fields = variant.options
    .filter(({ name }) => !(name in given))
    .map((option) => ({
      option,
      ...fieldFor({ ...option, value: last.options?.[option.name] ?? option.value }),
    }));
  const name = make("input", {
    value: recall("name") ?? "",
    maxLength: 40,
    placeholder: "Optional",
    autocomplete: "off",
  });
  const position = make("textarea", { rows: 2, spellcheck: false, placeholder: "The usual opening" });
  position.value = last.position ?? "";
  const clock = clockField(last.clock ?? null);
  const picture = Object.assign(new Board(), { ariaHidden: "true" });
  const caption = make("figcaption");
  const refusal = make("p", { className: "error", role: "alert" });
  const start = make("button", { className: "primary" }, "Start");

  const options = () => {
    const changed = fields.filter(
      ({ option, read }) => JSON.stringify(read()) !== JSON.stringify(option.value),
    );
    return { ...given, ...Object.fromEntries(changed.map(({ option, read }) => [option.name, read()])) };
  };
  const further = fields.slice(FOREMOST);
  const more = make(
    "details",
    // What was changed for the last game must not carry over unseen.
    { open: further.some(({ option }) => option.name in options()), hidden: further.length === 0 },
    make("summary", {}, "More options"),
    ...further.map(({ label }) => label),
  );
  // A browser cannot point at a faulty field that is folded away.
  more.addEventListener("invalid", () => Object.assign(more, { open: true }), true);

  const form = make(
    "form",
    {},
    seating,
    make("label", { className: "seat" }, make("span", {}, "Your name"), name),
    ...clock.labels,
    ...fields.slice(0, FOREMOST).map(({ label }) => label),
    more,
    make(
      "details",
      { open: !!last.position },
      make("summary", {}, "Start from a position"),
      make("label", {}, make("small", {}, "In the notation that the rules describe"), position),
    ),
    refusal,
    make(
      "footer",
      {},
      button("Cancel", () => dialog.close()),
      start,
    ),
  );
  const dialog = openDialog(variant.title, make("figure", {}, picture, caption), form);
  dialog.className = "new-game";

  /** @param {unknown} error */
  const refuse = (error) => fill(refusal, ...prose(sentence(Problem.from(error).message)));

  /** Returns whether the seats are those of the options as they now stand. */
  const askSeats = async () => {
    const asked = JSON.stringify(options());
    const reply = await askLobby(`variants/${variant.id}/seats`, { body: { options: options() } });
    const isCurrent = asked === JSON.stringify(options());
    if (isCurrent) showSeats(reply.seats);
    return isCurrent;
  };

  const preview = async () => {
    const asked = JSON.stringify(options());
    fill(refusal);
    const text = position.value.trim();
    if (!form.checkValidity() || !(await askSeats())) return;
    // `opening` may give the rulebook's cover, which does not show the player's own file.
    const hasOwnFile = fields.some(
      ({ option: { kind }, read }) => kind.type === "file" && !kind.values.includes(String(read())),
    );
    const body = { options: options(), text: text || null };
    const scene =
      text || hasOwnFile || asked.length > LONGEST_QUERY
        ? (await askLobby(`variants/${variant.id}/draft`, { body })).scene
        : await askLobby(`variants/${variant.id}/opening`, { query: { options: asked } });
    if (!scene || asked !== JSON.stringify(options()) || text !== position.value.trim()) return;
    picture.show(scene);
    const lines = [scene.advice, scene.objective].filter(Boolean);
    fill(caption, ...(lines.length ? lines : [variant.summary]).map((line) => make("p", {}, line)));
    for (const [side, { label }] of seats.entries())
      label.querySelector("svg")?.replaceWith(swatch(side, scene.colours));
  };
  form.oninput = () => preview().catch(refuse);
  preview().catch(refuse);

  form.onsubmit = async (event) => {
    event.preventDefault();
    remember("name", name.value);
    start.disabled = true;
    await askSeats().then(begin).catch(refuse);
    start.disabled = false;
  };

  const begin = async () => {
    const players = Object.fromEntries(seats.map(({ select }) => [select.name, select.value]));
    const body = {
      variant: variant.id,
      options: options(),
      players,
      name: name.value,
      clock: clock.read(),
      position: position.value.trim() || null,
    };
    const own = Object.entries(body.options).filter(([name]) => !(name in given));
    const choices = { players, options: Object.fromEntries(own), clock: body.clock };
    remember(`choices.${variant.id}`, JSON.stringify(choices));
    enter(await askLobby("games", { body }));
  };
}

/**
 * The terms of the game that the player has just come from, or else what this browser last started the
 * variant with.
 *
 * @param {Variant} variant
 * @returns {{
 *   players?: Record<string, string>,
 *   options?: Record<string, unknown>,
 *   clock?: TimeControl | null,
 *   position?: string | null,
 * }}
 */
function lastChoices({ id }) {
  try {
    const terms = JSON.parse(recall("terms", "sessionStorage") ?? "null");
    remember("terms", null, "sessionStorage");
    if (terms?.variant === id) return terms;
    return JSON.parse(recall(`choices.${id}`) ?? "{}") ?? {};
  } catch {
    return {};
  }
}
