// The page's side of one worker. `crates/site/src/messages.rs` has the meaning of each field.

import { keepModule } from "./offline.js";

/**
 * @typedef {{ method: string, path: string, query: string, now: number, random: string, body: Uint8Array }} Request
 *
 * @typedef {object} Reply
 * @property {number} status
 * @property {string | null} media_type
 * @property {Uint8Array<ArrayBuffer>} body
 * @property {import("./store.js").Change[]} changes
 * @property {"first" | "next" | null} mirror
 * @property {string | null} computer
 * @property {number | null} deadline
 * @property {string | null} log
 *
 * @typedef {[string, WebAssembly.Module][]} Compiled
 * @typedef {{ request: Request, hasExtras: boolean, compiled: Compiled }} Order
 * @typedef {{ reply?: Reply, failure?: string, compiled: Compiled }} Outcome
 */

/** What any worker has compiled, so that the next starts at once. @type {Map<string, WebAssembly.Module>} */
const compiled = new Map();

/** @type {(method: string, path: string, body?: Uint8Array | object, query?: string) => Request} */
export function requestOf(method, path, body = new Uint8Array(), query = "") {
  const bytes = body instanceof Uint8Array ? body : new TextEncoder().encode(JSON.stringify(body));
  const random = crypto.getRandomValues(new Uint32Array(8)).join();
  return { method, path, query, now: Date.now(), random, body: bytes };
}

/** The content of a reply that has succeeded. @param {Reply} reply */
export function contentOf({ status, body }) {
  const content = body.length ? JSON.parse(new TextDecoder().decode(body)) : null;
  if (status >= 400) throw new Error(content.error);
  return content;
}

export class Remote {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #isNew = true;
  /** @type {(error: Error) => void} */
  #reject = () => {};

  /** @param {boolean} hasExtras Whether it runs the larger module, which has more than the table. */
  constructor(hasExtras) {
    this.hasExtras = hasExtras;
  }

  /**
   * The last call must have settled. After one that is rejected, stop the worker.
   *
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  call(request) {
    /** @type {Order} */
    const order = { request, hasExtras: this.hasExtras, compiled: this.#isNew ? [...compiled] : [] };
    this.#isNew = false;
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      this.#worker.onerror = () => reject(new Error("the browser could not start a worker for the rules"));
      this.#worker.onmessage = (/** @type {MessageEvent<Outcome>} */ { data }) => {
        for (const [path, code] of data.compiled) {
          compiled.set(path, code);
          keepModule(path);
        }
        if (data.reply?.log) console.error(data.reply.log);
        if (data.reply) resolve(data.reply);
        else reject(new Error(data.failure));
      };
      this.#worker.postMessage(order);
    });
  }

  stop() {
    this.#worker.terminate();
    this.#reject(new Error("the worker was stopped"));
  }
}
