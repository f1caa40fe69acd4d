// Requests to the server, or on a static site to the workers that stand for it.

import { HAS_SERVER, ROOT } from "./addresses.js";

const site = HAS_SERVER ? null : import("./site/transport.js");

/** The server's refusal or, with a status of 0, its silence. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {string} [rule]
   */
  constructor(status, message, rule) {
    super(message);
    this.status = status;
    this.rule = rule;
  }

  /** @param {unknown} error */
  static from(error) {
    return error instanceof Problem
      ? error
      : new Problem(-1, error instanceof Error ? error.message : String(error));
  }
}

/**
 * @typedef {object} Asking
 * @property {string} [method] By default POST if there is a body, and GET if not.
 * @property {Record<string, string | number | boolean | null | undefined>} [query]
 * @property {object} [body] Sent as JSON, unless it is a file.
 * @property {string | null} [key]
 * @property {AbortSignal} [signal]
 */

/**
 * @param {string} path After `/api/v1/`.
 * @param {Asking} [asking]
 * @returns {Promise<any>} JSON, a Blob of any other content, or null if there is none.
 * @throws {Problem}
 */
export async function ask(path, { method, query = {}, body, key, signal } = {}) {
  const url = new URL(`api/v1/${path}`, ROOT);
  for (const [name, value] of Object.entries(query)) {
    if (value !== null && value !== undefined) url.searchParams.set(name, String(value));
  }
  const headers = keyHeaders(key);
  const isJson = body !== undefined && !(body instanceof Blob);
  if (body) headers.set("content-type", isJson ? "application/json" : "application/octet-stream");

  let response;
  let content = null;
  try {
    const sent = isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body);
    const init = { method: method ?? (body ? "POST" : "GET"), body: sent, headers, signal };
    response = await (site ? (await site).send(url, init) : fetch(url, init));
    const type = response.headers.get("content-type");
    if (type) content = await (type === "application/json" ? response.json() : response.blob());
  } catch {
    throw new Problem(0, "the server cannot be reached");
  }
  if (response.ok) return content;
  const { status, statusText } = response;
  if (content?.error) throw new Problem(status, content.error, content.rule);
  // The server gives a cause with every refusal, so this one is a proxy's. It says nothing of the key.
  if (status >= 502) throw new Problem(0, "the server cannot be reached");
  throw new Problem(-1, `the proxy in front of the server answered ${status} ${statusText}`.trim());
}

/**
 * `Authorization` is left to a proxy's login.
 *
 * @param {string | null} [key]
 */
export function keyHeaders(key) {
  // A link may have been mangled into what no header can hold.
  return new Headers(key ? { "strata-key": encodeURIComponent(key) } : {});
}
