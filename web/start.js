// Starts the app, and speaks for it when it does not load or has crashed.
{
  const page = document.documentElement;

  /** @param {string} id A template in the page, with the message in each language. */
  const showFailure = (id) => {
    const template = document.getElementById(id);
    // The first failure is the one that counts, and it has taken the templates away.
    if (!(template instanceof HTMLTemplateElement)) return;
    const message = template.content.querySelector(`[lang=${page.lang}]`);
    if (!message) return;
    // Nothing of the app may stay: an open dialog would make the button inert.
    document.body.replaceChildren(message);
    const button = message.querySelector("button");
    button?.addEventListener("click", () => location.reload());
    button?.focus();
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
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    Object.assign(window, { installOffer: event });
    dispatchEvent(new Event("installoffer"));
  });

  // The app calls this as it downloads its later parts, and again if that fails.
  const loadLaterStyles = () =>
    new Promise((onload, onerror) => {
      const { href } = /** @type {HTMLLinkElement} */ (document.getElementById("later-styles"));
      const link = document.createElement("link");
      document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
    });
  Object.assign(window, { loadLaterStyles });

  const bindings = /** @type {HTMLLinkElement} */ (document.getElementById("app-bindings"));
  import(bindings.href)
    .then((app) => app.default())
    .then(() => document.getElementById("skeleton")?.remove())
    .catch((/** @type {unknown} */ error) => {
      console.error(error);
      showFailure(window.WebAssembly ? "not-loaded" : "unsupported");
    });
}
