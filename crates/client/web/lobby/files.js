// Files that the player brings: records and PGN to import, and files of rules, which this browser keeps.

import { ROOT } from "../addresses.js";
import { recall, remember } from "../keys.js";
import { askLobby } from "./access.js";
import { textOf } from "./fields.js";

/** @import { Variant } from "wire" */
/** @typedef {{ name: string, variant: Variant, options: Record<string, unknown> }} RulesFile */

const SLOT = "rules-files";
/** The oldest is dropped beyond this many. */
const MOST_KEPT = 12;

/** @returns {RulesFile[]} Newest first. */
export function keptFiles() {
  try {
    const kept = JSON.parse(recall(SLOT) ?? "[]");
    return kept.filter((/** @type {RulesFile} */ file) => file.variant.id && file.options);
  } catch {
    return [];
  }
}

/** @param {string} name */
export function forgetFile(name) {
  remember(SLOT, JSON.stringify(keptFiles().filter((file) => file.name !== name)));
}

/**
 * Has the server read a file of rules, and keeps it in place of any of the same name.
 *
 * @param {File} file
 * @returns {Promise<RulesFile>}
 */
export async function keepFile(file) {
  const read = {
    name: file.name,
    ...(await askLobby("rules-files", { body: file, query: { name: file.name } })),
  };
  const others = keptFiles().filter(({ name }) => name !== file.name);
  remember(SLOT, JSON.stringify([read, ...others].slice(0, MOST_KEPT)));
  return read;
}

/**
 * A link to the lobby that opens a file of rules. Browsers never send what follows `#`.
 *
 * @param {RulesFile} file
 */
export function linkToFile({ name, options }) {
  const rules = String(Object.values(options)[0]);
  // A link that lost its end could still be a whole file, of other rules.
  return new URL(`#${new URLSearchParams({ length: String(rules.length), name, rules })}`, ROOT).href;
}

/** The file of rules in this page's address, if any. It takes no name that other rules are kept under. */
export function linkedFile() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const [text, stem] = [parts.get("rules"), (parts.get("name") || "rules").replace(/\.toml$/i, "")];
  if ((text?.length ?? 0) < Number(parts.get("length")))
    throw new Error("the link has been cut short; ask for it again");
  if (text === null) return null;
  const others = keptFiles().filter(
    ({ options }) => String(Object.values(options)[0]).trim() !== text.trim(),
  );
  let name = `${stem}.toml`;
  for (let number = 2; others.some((file) => file.name === name); number++) name = `${stem}-${number}.toml`;
  return new File([text], name);
}

/** Whether a file is meant as a static site's export of its games. @param {File} file */
export async function isExport(file) {
  return /^\s*\{\s*"|"kind":\s*"strata-games"/.test(await textOf(file.slice(0, 256)));
}

/**
 * Whether a file is meant as rules. A record is TOML too, but names its variant.
 *
 * @param {File} file
 */
export async function isRules(file) {
  return /\.toml\b/i.test(file.name) && !/^\s*variant\s*=/im.test(await textOf(file.slice(0, 4096)));
}

/**
 * Whether a file is meant as PGN: by its name, its tags or its first move, unless it is a record.
 *
 * @param {File} file
 */
export async function isPgn(file) {
  const start = await textOf(file.slice(0, 4096));
  const looksSo = /\.pgn\b/i.test(file.name) || /^\s*(\[\w+ +"|1\. *[a-zA-Z]\w)/m.test(start);
  return looksSo && !/^\s*variant\s*=/im.test(start);
}

/**
 * Lets a file be dropped anywhere on the page.
 *
 * @param {(file: File) => void} take
 */
export function onDrop(take) {
  /** @type {(event: DragEvent, isOver: boolean) => void} */
  const mark = (event, isOver) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", isOver);
  };
  document.addEventListener("dragover", (event) => mark(event, true));
  document.addEventListener("dragleave", (event) => mark(event, false));
  document.addEventListener("drop", (event) => {
    mark(event, false);
    const [file] = event.dataTransfer?.files ?? [];
    if (file) take(file);
  });
}
