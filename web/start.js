// Starts the app, and shows a message if it does not load or has crashed.
{
  const page = document.documentElement;

  const loading = document.getElementById("loading");
  languages.words().then((words) => loading?.append(words["page.loading"]));

  /** @param {string} id A message of `page.ftl` that has a title. */
  const showFailure = async (id) => {
    const words = await languages.words();
    const template = /** @type {HTMLTemplateElement | null} */ (document.getElementById("failure"));
    const message = template?.content.querySelector("main");
    // An earlier failure has replaced the body, this template included. Its message stays.
    if (!message) return;
    const [title, text, button] = /** @type {HTMLElement[]} */ ([...message.children]);
    message.lang = words.lang;
    title.append(words[`page.${id}-title`]);
    text.append(words[`page.${id}`]);
    button.append(words["page.reload"]);
    // Nothing of the app may stay: an open dialog would make the button inert.
    document.body.replaceChildren(message);
    button.addEventListener("click", () => location.reload());
    button.focus();
    // The app's shortcuts would swallow the keys that press the button.
    addEventListener("keydown", (event) => event.stopImmediatePropagation(), { capture: true });
  };

  // The app's panic hook sets this attribute. Other traps, such as a full stack, come only as errors.
  new MutationObserver(() => showFailure("crashed")).observe(page, {
    attributeFilter: ["data-crashed"],
  });
  addEventListener("error", ({ error }) => {
    if (window.WebAssembly && error instanceof WebAssembly.RuntimeError) page.dataset.crashed = "";
  });

  // The browser may offer to install the app before the app can listen.
  const keepOffer = (/** @type {Event | undefined} */ installOffer) => {
    installOffer?.preventDefault();
    Object.assign(window, { installOffer });
    dispatchEvent(new Event("installoffer"));
  };
  addEventListener("beforeinstallprompt", keepOffer);
  addEventListener("appinstalled", () => keepOffer(undefined));

  // The app calls these as it downloads its lazy parts, and again if that fails.
  const loadLazyStyles = () =>
    new Promise((onload, onerror) => {
      const template = /** @type {HTMLTemplateElement} */ (document.getElementById("lazy-styles"));
      const link = document.importNode(/** @type {Node} */ (template.content.firstChild));
      document.head.append(Object.assign(link, { onload, onerror }));
    });

  let failures = 0;

  // A browser remembers a failed import, so each new try has an address of its own.
  const loadLazyScripts = async () => {
    const load = (/** @type {string} */ name) =>
      import(new URL(`lazy-${name}.js${failures ? `?${failures}` : ""}`, document.baseURI).href);
    try {
      return Object.assign({}, ...(await Promise.all(["inbox", "pictures"].map(load))));
    } catch (error) {
      failures += 1;
      throw error;
    }
  };
  Object.assign(window, { loadLazyStyles, loadLazyScripts });

  /** `browser-check.js` has put its message on the page in English. */
  const translateOutdated = async () => {
    const words = await languages.words();
    const message = /** @type {HTMLElement} */ (document.querySelector("main"));
    message.lang = words.lang;
    message.children[0].textContent = words["page.outdated-title"];
    message.children[1].textContent = words["page.outdated"];
  };

  const start = async () => {
    if (page.hasAttribute("data-outdated")) return translateOutdated();
    const [app, wasm] = await downloads;
    await app.default({ module_or_path: wasm });
  };

  start().catch((/** @type {unknown} */ error) => {
    console.error(error);
    showFailure(window.WebAssembly ? "not-loaded" : "unsupported");
  });
}
