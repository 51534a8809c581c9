// Begins the first board's downloads before the style sheet has arrived, all at the same time.
{
  const bindings = /** @type {HTMLLinkElement} */ (document.getElementById("app-bindings")).href;

  // Not `<link rel="preload">`, as WebKit then fetches the wasm a second time.
  const wasm = fetch(new URL("nonet_bg.wasm", bindings));
  const downloads = Promise.all([import(bindings), wasm, languages.ready]);
  // `start.js` reports a failure, but may not be running yet.
  downloads.catch(() => {});

  /** @type {Map<string, () => Worker>} Hands over a worker that was started ahead of the app. */
  const earlyWorkers = new Map();

  /** @param {string} script */
  const startEarly = (script) => {
    const worker = new Worker(script);
    /** @type {unknown[]} */
    const missed = [];
    worker.onmessage = ({ data }) => missed.push(data);
    // The app will start another, and tell the player if that fails too.
    worker.onerror = (error) => {
      error.preventDefault();
      earlyWorkers.delete(script);
      worker.terminate();
    };
    earlyWorkers.set(script, () => {
      // By then the app has put its own handlers in place of these.
      queueMicrotask(() => {
        for (const data of missed) worker.dispatchEvent(new MessageEvent("message", { data }));
      });
      return worker;
    });
  };

  /** @param {string} script The app starts every worker with this function. */
  const startWorker = (script) => {
    const handOver = earlyWorkers.get(script);
    earlyWorkers.delete(script);
    const worker = handOver ? handOver() : new Worker(script);
    if (script.startsWith("assistant")) languages.teach(worker);
    return worker;
  };

  Object.assign(window, { downloads, startWorker });

  // A linked puzzle needs the generator at once. On other visits it would only delay the start
  // dialog, and downloads while the player reads that.
  if (new URLSearchParams(location.search).has("p")) startEarly("generator-worker_loader.js");
}
