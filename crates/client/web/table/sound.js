// The table's sounds, and the button that mutes them.

import { part } from "../dom.js";
import { recall, remember } from "../keys.js";

/** @import { Game } from "wire" */

/** The pitches of each, in hertz. */
const TUNES = { turn: [587, 784], low: [988, 988, 988], end: [659, 523, 392], message: [880] };
/** How long a note lasts, in seconds. */
const NOTE = 0.11;

const toggle = part("mute", HTMLButtonElement);
/** @type {AudioContext | null} */
let audio = null;

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (isMuted() || audio?.state !== "running") return;
  for (const [index, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + index * NOTE;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.2, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE);
  }
}

/**
 * Sounds for the end of the game, for the player's turn, and for an offer to the player.
 *
 * @type {(game: Game, before: Game) => void}
 */
export function soundChange(game, before) {
  /** @type {(pick: (game: Game) => string[] | undefined) => boolean} */
  const comesToYou = (pick) =>
    game.yours.some((seat) => pick(game)?.includes(seat) && !pick(before)?.includes(seat));
  if (game.result && !before.result) sound("end");
  else if (comesToYou(({ to_act }) => to_act)) sound("turn");
  else if (comesToYou(({ offer, rematch }) => (offer ?? rematch)?.awaiting)) sound("message");
}

function isMuted() {
  return toggle.ariaPressed === "true";
}

/** @param {boolean} muted */
function show(muted) {
  toggle.ariaPressed = String(muted);
  toggle.title = muted ? "Sound is off" : "Sound is on";
}

/** Browsers let a page start its audio only in answer to the user. */
function wake() {
  if (isMuted() || audio?.state === "running" || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

show(!!recall("muted"));
toggle.onclick = () => {
  show(!isMuted());
  remember("muted", isMuted() ? "yes" : null);
};
for (const type of ["click", "touchend", "keyup"]) document.addEventListener(type, wake);
if (navigator.userActivation?.hasBeenActive) wake();
