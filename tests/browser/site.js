// A static site under a sub-path of a plain file server, and seeded games in it and in the program.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { test as base } from "./fixtures.js";

export const SITE = process.env.STRATA_SITE;

const PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

class FileServer {
  port = 0;
  /** The content of each file that was sent, by its path. */
  sent = new Map();
  /** It may change a file's content on its way. */
  alter = (_path, content) => content;

  async start() {
    this.server = createServer((request, response) => {
      const { pathname } = new URL(request.url, "http://localhost");
      const path = pathname.slice(PATH.length).replace(/(^|\/)$/, "$1index.html");
      if (!pathname.startsWith(PATH) || !statSync(join(SITE, path), { throwIfNoEntry: false })?.isFile())
        return response.writeHead(404).end();
      this.sent.set(path, this.alter(path, readFileSync(join(SITE, path))));
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
      response.end(this.sent.get(path));
    }).listen(this.port, "127.0.0.1");
    await once(this.server, "listening");
    this.port = this.server.address().port;
    this.url = `http://localhost:${this.port}${PATH}`;
  }

  /** After this, there is no network for any page or worker. */
  kill() {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** The names of the modules that were sent. */
  modules() {
    return [...this.sent.keys()].flatMap((path) => path.match(/^modules\/(.*)\.\w+\.wasm/)?.[1] ?? []).sort();
  }
}

export const test = base.extend({
  server: async ({ flags: _ }, use) => {
    const server = new FileServer();
    await server.start();
    await use(server);
    server.kill();
  },
});

/** Waits until the service worker has kept these groups of files, without asking it to. */
export async function kept(page, ...groups) {
  await page.evaluate(async (groups) => {
    const { keep } = await import(new URL("site/offline.js", document.querySelector("link[rel=icon]").href));
    while (!(await keep(groups, false))) await new Promise((resolve) => setTimeout(resolve, 50));
  }, groups);
}

/**
 * A seeded game between computers by the program, on one thread and for so many turns at most: its record, the
 * milliseconds that it took, and what it started from.
 */
export async function playNatively(home, variant, level, turns) {
  mkdirSync(home, { recursive: true });
  const engine = spawn(join(process.env.STRATA_BUILT, "strata"), ["engine"], {
    cwd: home,
    env: { HOME: home },
  });
  const replies = createInterface(engine.stdout)[Symbol.asyncIterator]();
  const ask = async (op, fields) => {
    engine.stdin.write(`${JSON.stringify({ op, ...fields })}\n`);
    const reply = JSON.parse((await replies.next()).value);
    if (!reply.ok) throw new Error(reply.error);
    return reply;
  };
  // The protocol has no seats for computers, so the record is told of them.
  const save = async () => (await ask("save")).record.replaceAll('= "human"', `= "${level}"`);

  let status = await ask("new", { variant, seed: 7 });
  const [start, began] = [await save(), performance.now()];
  let count = 0;
  for (; status.to_act.length && status.turn <= turns; count++) {
    const [seat] = status.to_act;
    status = await ask("apply", { seat, action: (await ask("suggest", { seat, player: level })).action });
  }
  const [took, record] = [performance.now() - began, await save()];
  engine.stdin.end();
  return { record, took, start, count };
}

/** The same game by the site's modules, from its start and for as many actions. */
export function playInBrowser(page, { start, count }) {
  return page.evaluate(
    async ([start, count]) => {
      const { contentOf, Remote, requestOf } = await import(new URL("web/site/remote.js", location.href));
      const worker = new Remote(true);
      const call = (...parts) => worker.call(requestOf(...parts));
      const imported = await call("POST", "imports", new TextEncoder().encode(start));
      const game = `games/${contentOf(imported).id}`;
      await call("PUT", game, imported.changes[0]);
      const began = performance.now();
      for (let made = imported.changes[0].lines.length; made < count; ) {
        const decision = await call("POST", `${game}/thought`);
        if (!contentOf(decision)) break;
        made += (await call("POST", `${game}/decision`, decision.body)).changes[0].lines.length;
      }
      const took = performance.now() - began;
      const record = new TextDecoder().decode((await call("GET", `${game}/record`)).body);
      worker.stop();
      return { record, took };
    },
    [start, count],
  );
}
