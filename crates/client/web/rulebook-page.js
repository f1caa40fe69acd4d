// A rulebook's page, with its examples made playable where they stand.

import { ROOT } from "./addresses.js";
import { make, prose } from "./dom.js";
import { readOptions } from "./handover.js";
import { parse } from "./learn/markup.js";
import { lessonsAddress } from "./learn/source.js";
import { sentence } from "./wording.js";

/** The id of the game whose rulebook the page's address names, if it names one. */
export function gameOfRulebook() {
  return location.pathname.match(/\/games\/([^/]+)\/rules$/)?.[1] ?? query("game");
}

/** Shows a served rulebook in place of the page's body. @param {string} html */
export function showRulebook(html) {
  const page = parse(html);
  document.title = page.title;
  document.body.replaceWith(page.body);
  enliven();
  // Going to the anchor again scrolls to it, and makes it the `:target`.
  if (location.hash) location.replace(location.hash);
}

/** Makes the examples of the rulebook in the page playable, under the options or the game in its address. */
export function enliven() {
  const link = document.querySelector("a.learn");
  if (!(link instanceof HTMLAnchorElement)) return;
  const source = {
    variant: link.dataset.variant ?? "",
    options: readOptions(query("options")),
    game: gameOfRulebook(),
  };
  link.href = lessonsAddress(source);
  /** Puts away the example that is being played. */
  let close = () => {};

  for (const button of document.querySelectorAll("button.play")) {
    const figure = button.parentElement;
    if (!(button instanceof HTMLButtonElement) || !figure) continue;
    const play = async () => {
      const { Lesson } = await loadTable();
      close();
      const frame = make(
        "div",
        { className: "example" },
        make("a", { id: "rules", href: location.href.split("#")[0], hidden: true }),
      );
      const leave = () => {
        close();
        button.focus({ preventScroll: true });
        figure.scrollIntoView({ block: "center" });
      };
      const onward = { label: "Close", run: leave };
      const [rule, example] = [button.dataset.rule ?? "", Number(button.dataset.example)];
      figure.hidden = true;
      figure.after(frame);
      const lesson = new Lesson((table) => frame.append(table), {
        source,
        rule,
        example,
        onward,
        exits: [onward],
      });
      close = () => {
        lesson.close();
        frame.remove();
        figure.hidden = false;
      };
      frame.scrollIntoView({ block: "start" });
    };
    button.onclick = () =>
      play().catch((error) => {
        figure.querySelector(".error")?.remove();
        button.after(make("span", { className: "error", role: "alert" }, ...prose(sentence(error.message))));
      });
    button.hidden = false;
  }
}

/** @param {string} name */
function query(name) {
  return new URLSearchParams(location.search).get(name);
}

/** @type {Promise<typeof import("./learn/lesson.js")> | undefined} */
let loading;

/** Loads the table's code and style, which a reader who plays nothing never needs. */
function loadTable() {
  loading ??= (async () => {
    const sheet = make("link", { rel: "stylesheet", href: new URL("web/learn/example.css", ROOT).href });
    const styled = new Promise((resolve, reject) => {
      sheet.onload = resolve;
      sheet.onerror = () => reject(new Error("the table could not be loaded; reload the page"));
    });
    freeIds();
    // The rulebook's own sheet comes later, and so keeps its say.
    document.head.prepend(sheet);
    const [lesson, { noteInput }] = await Promise.all([
      import("./learn/lesson.js"),
      import("./table/parts.js"),
      styled,
    ]);
    noteInput();
    return lesson;
  })();
  return loading;
}

/** A heading such as "Orders" has an id that the table uses. A link finds it by an anchor's name as well. */
function freeIds() {
  for (const heading of document.querySelectorAll("article > [id]")) {
    if (heading.id !== heading.id.toLowerCase()) continue;
    const anchor = make("a");
    anchor.setAttribute("name", heading.id);
    heading.prepend(anchor);
    heading.removeAttribute("id");
  }
}
