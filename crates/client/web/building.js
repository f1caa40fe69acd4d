// Under `strata watch`, each page shows how the latest build went.

import { make } from "./dom.js";
import { pause } from "./util.js";

/** @typedef {{ built: number, building: boolean, error: string | null }} Progress */

const report = make("pre", { id: "build", role: "status", hidden: true });
document.head.append(make("link", { rel: "stylesheet", href: "/web/building.css" }));
document.body.append(report);

/** @type {number | undefined} */
let shown;
for (;;) {
  /** @type {Progress | null} */
  const progress = await fetch("/build")
    .then((reply) => reply.json())
    .catch(() => null);
  const text = progress?.error ?? (progress?.building ? "Building…" : "");
  // Left alone while it is the same, so that an error can be selected and copied.
  if (report.textContent !== text)
    Object.assign(report, { textContent: text, hidden: !text, className: progress?.error ? "failed" : "" });
  shown ??= progress?.built;
  // The table hears of new rules as of any other change.
  if (progress && progress.built !== shown && !document.getElementById("table")) location.reload();
  await pause(progress && !document.hidden ? 200 : 1000);
}
