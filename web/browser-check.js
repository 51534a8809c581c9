// Tells a browser older than Safari 16, Chrome 105 or Firefox 115 to update. This file is ES5, so
// that any browser can parse it.
(function () {
  /** @param {string} condition */
  function supports(condition) {
    return Boolean(window.CSS && CSS.supports && CSS.supports(condition));
  }

  // Container units came with Safari 16, Chrome 105 and Firefox 110. Those two have `:has()` as
  // well, and Firefox got `toSorted` in 115.
  if (supports("(width: 1cqw)") && (supports("selector(:has(a))") || "toSorted" in [])) return;

  var message = /** @type {HTMLElement} */ (document.getElementById("outdated"));
  document.documentElement.setAttribute("data-outdated", "");
  document.body.innerHTML = message.innerHTML;
})();
