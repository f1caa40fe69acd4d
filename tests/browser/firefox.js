// What Playwright lacks to drive a stock Firefox over WebDriver BiDi. Only this file uses its internals.

const internal = (object) => object._connection.toImpl(object);

export const isFirefox = (browser) => browser.browserType().name() === "firefox";

/** The hash of the style that Playwright puts in a page for a screenshot, which the page's policy refuses. */
export const SCREENSHOT_STYLE = "sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=";

/** Makes contexts, scrolling, taps, `fill` and downloads work in `browser` as they do in Chromium. */
export function adapt(browser) {
  // Playwright sets the colour scheme of every context, by a command that Firefox 153 does not have.
  const session = internal(browser)._browserSession;
  const send = session.send.bind(session);
  session.send = (method, parameters) =>
    send(method, parameters).catch((error) => {
      const isLacking =
        method === "emulation.setMediaFeaturesOverride" && /unknown command/.test(error.message);
      if (!isLacking) throw error;
    });
  browser.on("context", (context) => context.on("page", adaptPage));
}

function adaptPage(page) {
  const { delegate } = internal(page);
  const { rawKeyboard, rawTouchscreen, _session } = delegate;
  // Playwright centres whatever it presses, which would scroll the board away.
  delegate.scrollRectIntoViewIfNeeded = (handle) =>
    handle
      .evaluateInUtility(([, node]) => node.scrollIntoView({ block: "nearest", behavior: "instant" }), null)
      .then(() => "done");
  // Playwright's own tap does nothing, and reports no error.
  rawTouchscreen.tap = (_progress, x, y) => touch(page, [[x, y]]);
  // Playwright's own way appends to a number field, instead of replacing what is selected.
  rawKeyboard.sendText = (_progress, text) =>
    page.evaluate((text) => document.execCommand("insertText", false, text), text);
  // Playwright ignores a download that has no id, and Firefox gives none to that of an `<a download>`.
  for (const name of ["downloadWillBegin", "downloadEnd"])
    _session.prependListener(`browsingContext.${name}`, (event) => {
      event.download ??= event.navigation ?? event.url;
    });
}

/** Puts fingers down at the first places, moves them through the others, and lifts them. A number is a pause. */
export function touch(page, first, ...others) {
  const move = ([x, y]) => ({ type: "pointerMove", x, y });
  const actions = first.map((start, finger) => ({
    type: "pointer",
    id: `finger ${finger}`,
    parameters: { pointerType: "touch" },
    actions: [
      move(start),
      { type: "pointerDown", button: 0 },
      ...others.map((step) =>
        typeof step === "number" ? { type: "pause", duration: step } : move(step[finger]),
      ),
      { type: "pointerUp", button: 0 },
    ],
  }));
  const session = internal(page).delegate._session;
  return session.send("input.performActions", { context: session.sessionId, actions });
}
