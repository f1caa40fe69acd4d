// The only place where the client parses HTML. All of it is the rulebook crate's, which escapes every text.

/** @param {string} html */
export function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

/** One of a rulebook's texts. @param {string} html */
export function blocks(html) {
  return [...parse(html).body.childNodes];
}
