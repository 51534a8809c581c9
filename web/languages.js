// Chooses the page's language before the first paint, and downloads its sentences for the app.
{
  const page = document.documentElement;
  const meta = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=languages]"));
  /** English comes first. */
  const tags = meta.content.split(" ");

  /** @type {Map<string, Promise<string>>} */
  const downloads = new Map();

  /**
   * @param {string} tag
   * @param {"first" | "lazy"} part
   */
  const download = (tag, part) => {
    const address = `${meta.dataset.folder}/${tag}/${part}.txt`;
    const begin = async () => {
      const text = await (await fetch(address)).text();
      // Not by the status: some hosts answer for a missing file with a page and no error.
      if (!text.startsWith(tag)) throw new Error(`Failed to load ${address}`);
      return text;
    };
    const sentences = downloads.get(address) ?? begin();
    downloads.set(address, sentences);
    // After a failure, the next call tries again.
    sentences.catch(() => downloads.delete(address));
    return sentences;
  };

  /**
   * What the page says without the app. It has the English in itself, for when nothing downloads.
   * @returns {Promise<Record<string, string>>}
   */
  const words = async () => {
    // In any other language they follow the last file of the first download.
    const own = page.lang === tags[0] ? "" : await download(page.lang, "first").catch(() => "");
    const json = own.split("\x1c").pop();
    return JSON.parse(json || (document.getElementById("words")?.textContent ?? ""));
  };

  /** @type {Worker | undefined} */
  let assistant;

  /** @param {Worker} worker The assistant, which downloads sentences of its own. */
  const teach = (worker) => {
    assistant = worker;
    worker.postMessage(page.lang);
  };

  /** @param {string} tag A language whose sentences have arrived. */
  const speak = async (tag) => {
    page.lang = tag;
    assistant?.postMessage(tag);
    const manifest = tag === tags[0] ? "manifest.webmanifest" : `manifest-${tag}.webmanifest`;
    document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
    try {
      // The service worker keeps the languages on this list.
      const used = await caches.open(`nonet-languages:${new URL(document.baseURI).pathname}`);
      if (await used.match(tag)) return;
      await used.put(tag, new Response());
      navigator.serviceWorker.controller?.postMessage(null);
    } catch {
      // Then there is no offline copy either, as on a site without HTTPS.
    }
  };

  /**
   * Nonet's language for `wanted`, in the same region if it can. Another script will not do.
   * @param {string} wanted
   */
  const closest = (wanted) =>
    tags.find((tag) => tag.toLowerCase() === wanted) ??
    tags.find((tag) => {
      const [language, script] = tag.split("-");
      if (language !== wanted.split("-")[0]) return false;
      return script?.length !== 4 || new Intl.Locale(wanted).maximize().script === script;
    });

  /** Those of the browser's languages that Nonet speaks, in its order. */
  const preferred = () =>
    navigator.languages
      // A browser adds `zh` after `zh-TW`, and means no other script by it.
      .filter((tag, place, all) => !all[place - 1]?.startsWith(`${tag}-`))
      .flatMap((tag) => closest(tag.toLowerCase()) ?? []);

  const ofBrowser = () => preferred()[0] ?? tags[0];

  /** Offline, the wanted language may never have been used. Another is better than no game. */
  const start = async () => {
    page.lang = tags.find((tag) => tag === savedSettings.language) ?? ofBrowser();
    for (const tag of new Set([page.lang, ...preferred(), ...tags])) {
      if (await download(tag, "first").catch(() => false)) return void speak(tag);
    }
    throw new Error("Failed to load the sentences");
  };

  const languages = { ready: start(), download, words, speak, teach, ofBrowser };
  Object.assign(window, { languages });
}
