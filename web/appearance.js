// Applies the saved theme and layout before the first paint. The app takes over once it starts.
{
  /** The page colour of each theme, for the browser's own bars. */
  const pageColours = new Map([
    ["light", "#f6f3ec"],
    ["dark", "#14161c"],
    ["contrast", "#ffffff"],
  ]);

  /** @returns {{ theme?: string, language?: string | null, pad_on_left?: boolean }} */
  const savedSettings = () => {
    try {
      return JSON.parse(localStorage.getItem("nonet:settings") ?? "").data ?? {};
    } catch {
      // Nothing is saved, or storage is blocked or damaged. The app reports the last two.
      return {};
    }
  };

  const { theme = "system", language, pad_on_left: padOnLeft } = savedSettings();
  const page = document.documentElement;

  const colour = pageColours.get(theme);
  if (colour) {
    page.dataset.theme = theme;
    for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
      meta.setAttribute("content", colour);
    }
  }

  Object.assign(window, { savedLanguage: language });

  const arrangeSkeleton = () => {
    const skeleton = document.getElementById("skeleton");
    skeleton?.toggleAttribute("data-pad-on-left", padOnLeft === true);
    // Only the play screen has a board.
    const path = location.pathname.replace(/index\.html$/, "");
    if (path !== new URL(document.baseURI).pathname) {
      for (const part of document.querySelectorAll("#skeleton > div")) part.remove();
    }
  };
  document.addEventListener("readystatechange", arrangeSkeleton, { once: true });
}
