// Begins the first board's downloads while the page is still arriving, all at the same time.
{
  const bindings = /** @type {HTMLLinkElement} */ (document.getElementById("app-bindings")).href;

  // Not `<link rel="preload">`, as WebKit then fetches the wasm a second time.
  const wasm = fetch(new URL("nonet_bg.wasm", bindings));
  const downloads = Promise.all([import(bindings), wasm, languages.ready]);
  // `start.js` reports a failure, but may not be running yet.
  downloads.catch(() => {});

  /** @param {string} script The app starts every worker with this function. */
  const startWorker = (script) => {
    const worker = new Worker(script);
    if (script.startsWith("assistant")) languages.teach(worker);
    return worker;
  };

  Object.assign(window, { downloads, startWorker });
}
