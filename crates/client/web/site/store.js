// The games, in the browser's IndexedDB. `docs/formats.md` describes it. Other tabs may write to it too.

import { ROOT } from "../addresses.js";

/**
 * @typedef {object} Head All of a game but its actions.
 * @property {string} id
 * @property {string} revision Names this state of the game.
 * @property {number} started In milliseconds.
 * @property {boolean} is_over
 * @property {string} summary
 * @property {string} notes
 * @property {string} outline
 *
 * @typedef {{ lines: string[], times: (number | null)[] }} Actions
 * @typedef {Head & Actions} Stored
 * @typedef {Omit<Stored, "revision" | "started"> & { kept: number, started: number | null }} Change
 */

const VERSION = 1;

/** The stored game is not the one that was changed. */
export class Stale extends Error {}

/** @type {Promise<IDBDatabase> | null} */
let database = null;

/** @type {<Result>(request: IDBRequest<Result>) => Promise<Result>} */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  // Sites under one origin keep their games apart.
  const request = indexedDB.open(`strata ${ROOT.pathname}`, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("games", { keyPath: "id" });
    request.result.createObjectStore("actions");
  };
  const opened = await settled(request);
  opened.onclose = () => (database = null);
  opened.onversionchange = () => {
    opened.close();
    database = null;
  };
  return opened;
}

/**
 * Runs `work` in one transaction, and returns once that is on disk.
 *
 * @type {<Result>(mode: IDBTransactionMode, work: (games: IDBObjectStore, actions: IDBObjectStore) => Promise<Result>) => Promise<Result>}
 */
async function transact(mode, work) {
  try {
    database ??= connect();
    const transaction = (await database).transaction(["games", "actions"], mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const worked = work(transaction.objectStore("games"), transaction.objectStore("actions"));
    worked.catch(() => transaction.error ?? transaction.abort());
    return (await Promise.all([worked, ended]))[0];
  } catch (error) {
    if (error instanceof Stale) throw error;
    database = null;
    const cause = error instanceof DOMException && error.name === "QuotaExceededError" ? "it is full" : error;
    throw new Error(`the browser's storage cannot be used, so nothing was changed: ${cause}`);
  }
}

/** The keys of a game's actions, from a number on. @type {(id: string, first?: number) => IDBKeyRange} */
const range = (id, first = 0) => IDBKeyRange.bound([id, first], [id, Infinity]);

/** @type {(id: string) => Promise<string | undefined>} */
export function revisionOf(id) {
  return transact("readonly", async (games) => (await settled(games.get(id)))?.revision);
}

/** @type {(id: string) => Promise<Stored | undefined>} */
export function read(id) {
  return transact("readonly", async (games, actions) => {
    const [head, rows] = await Promise.all([settled(games.get(id)), settled(actions.getAll(range(id)))]);
    return head && { ...head, lines: rows.map(({ line }) => line), times: rows.map(({ time }) => time) };
  });
}

/** Newest first. @returns {Promise<Head[]>} */
export async function heads() {
  const all = await transact("readonly", (games) => settled(games.getAll()));
  return all.sort((one, other) => other.started - one.started);
}

/**
 * Stores all of the changes or none, and gives the games' new revision.
 *
 * @param {Change[]} changes
 * @param {{ id: string, revision: string } | null} from The game that was changed. Any other must be new.
 * @throws {Stale}
 */
export function write(changes, from) {
  const revision = crypto.getRandomValues(new Uint32Array(2)).join();
  return transact("readwrite", async (games, actions) => {
    for (const { id, is_over, summary, notes, outline, kept, lines, times, started } of changes) {
      /** @type {Head | undefined} */
      const old = await settled(games.get(id));
      if (old?.revision !== (id === from?.id ? from.revision : undefined))
        throw new Stale("another tab has changed this game meanwhile, so nothing was done");
      games.put({
        id,
        revision,
        started: old?.started ?? started ?? Date.now(),
        is_over,
        summary,
        notes,
        outline,
      });
      actions.delete(range(id, kept));
      for (const [index, line] of lines.entries())
        actions.put({ line, time: times[index] }, [id, kept + index]);
    }
    return revision;
  });
}

/** @param {string} id */
export function remove(id) {
  return transact("readwrite", async (games, actions) => {
    games.delete(id);
    actions.delete(range(id));
  });
}
