// The files that `strata site` wrote beside the client. The page and its workers both read them.

/**
 * @typedef {object} Manifest The path of each module.
 * @property {string} unpacker It reads the others, which are compressed.
 * @property {string} table
 * @property {string} full The table with its extras.
 * @property {Record<string, string>} games
 * @property {number} bytes The size of the whole site.
 */

/** @param {string} path From the lobby. */
export async function fetchFile(path) {
  const response = await fetch(new URL(`../../${path}`, import.meta.url)).catch(() => null);
  if (!response || response.status === 503)
    throw new Error("this part of the site has not been loaded yet, and there is no network");
  if (!response.ok) throw new Error(`the site has no \`${path}\`; if it has been updated, reload the page`);
  return response;
}

/** @type {Manifest | undefined} */
let manifest;

/** @returns {Promise<Manifest>} */
export async function readManifest() {
  manifest ??= await (await fetchFile("data/modules.json")).json();
  return /** @type {Manifest} */ (manifest);
}
