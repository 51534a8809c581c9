// The board that shows until the app takes over. With a linked puzzle it has the pad too, and shows
// the taps and keys that it gets.
{
  const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const LONG_PRESS_MILLIS = 450;
  /** How long a finger that rests on the screen may keep the app waiting. */
  const PATIENCE_MILLIS = 1000;
  /** As long as `src/app/pages/play.rs` keeps taps from the results. */
  const SETTLING_MILLIS = 1000;

  const skeleton = document.getElementById("skeleton") ?? document.createElement("main");
  const all = (/** @type {string} */ selector) => [
    .../** @type {NodeListOf<HTMLElement>} */ (skeleton.querySelectorAll(selector)),
  ];
  const isPlayScreen =
    location.pathname.replace(/index\.html$/, "") === new URL(document.baseURI).pathname;
  // A position is more than its givens, and only the app can read it.
  const hasPosition = new URLSearchParams(location.search).has("at");
  const classicGivens = readLink(location.search);
  // Only the app can draw letters and colours.
  const { symbols = "digits" } = savedSettings;
  const canShow = isPlayScreen && !hasPosition && symbols === "digits" && skeleton.isConnected;
  const linked = canShow ? classicGivens : undefined;
  // Any other link may be to another kind of board, which only the app can draw.
  const isClassic = classicGivens || !new URLSearchParams(location.search).has("p");
  const play = new EarlyPlay(linked ?? []);
  /** @type {(() => void) | undefined} What only the app can do, if that was asked for last. */
  let request;

  /** @type {(element: Element, name: string, value: unknown) => void} */
  const set = (element, name, value) =>
    value
      ? element.setAttribute(name, value === true ? "" : `${value}`)
      : element.removeAttribute(name);

  const build = () => {
    const cell = (/** @type {number} */ index) =>
      `<div class="cell" role="gridcell" data-cell="${index}"></div>`;
    const row = (/** @type {number} */ number) =>
      `<div role="row">${DIGITS.map((column) => cell(number * 9 + column - 10)).join("")}</div>`;
    all(".board")[0].innerHTML = DIGITS.map(row).join("");
    set(skeleton, "data-pad-on-left", savedSettings.pad_on_left);
    set(skeleton, "data-labels", savedSettings.expert_tools && savedSettings.labels);
    if (linked) addControls();
    languages.words().then((words) => {
      for (const it of all("[data-text]")) it.textContent = words[`${it.dataset.text}`];
      for (const it of all("[data-label]")) set(it, "aria-label", words[`${it.dataset.label}`]);
    });
  };

  const addControls = () => {
    const controls = /** @type {HTMLTemplateElement} */ (document.getElementById("controls"));
    all(".top-bar")[0].replaceWith(controls.content);
    skeleton.append(...all(".panel"));
    all(".level")[0].append(...all("#loading"));
    const key = (/** @type {number} */ digit) =>
      `<button class="key" data-key="${digit}"><b><i data-note="${digit}">${digit}</i></b></button>`;
    all(".keys")[0].innerHTML = DIGITS.map(key).join("");
    set(all("[role=timer]")[0], "hidden", savedSettings.show_clock === false);
    set(skeleton, "data-modes", savedSettings.expert_tools);
    if (!savedSettings.expert_tools) all(".modes")[0].remove();
  };

  const draw = () => {
    const { givens, selected, tool, isNoting, present, states } = play;
    const digits = givens.map((_, cell) => play.digitIn(cell));
    const lit = tool || (selected === undefined ? 0 : digits[selected]);
    const { highlight_digits = true, highlight_notes = true, shade_peers = true } = savedSettings;
    for (const [cell, element] of all(".cell").entries()) {
      const notes = play.notesIn(cell);
      const litNote = highlight_notes && notes.includes(lit) ? lit : 0;
      const isSame = highlight_digits && lit && digits[cell] === lit;
      const isPeer =
        shade_peers && selected !== undefined && selected !== cell && sees(selected, cell);
      element.className = `cell ${isSame ? "same" : litNote ? "noted" : isPeer ? "peer" : ""}`;
      set(element, "aria-selected", `${cell === selected}`);
      set(element, "data-given", givens[cell] > 0);
      set(element, "data-digit", digits[cell]);
      set(element, "data-notes", notes.join(""));
      const note = (/** @type {number} */ digit) =>
        `<i class="note ${digit === litNote ? "same" : ""}" data-note="${digit}">${digit}</i>`;
      const contents = digits[cell] || notes.map(note).join("");
      if (contents || element.firstChild) element.innerHTML = `<span>${contents}</span>`;
    }
    for (const [place, key] of all(".key").entries()) {
      const remaining = Math.max(9 - digits.filter((digit) => digit === place + 1).length, 0);
      set(key, "data-remaining", `${remaining}`);
      set(key, "aria-label", `${place + 1}, ${remaining}`);
      set(key, "aria-pressed", tool === place + 1 && "true");
    }
    set(all(".pad")[0], "data-noting", isNoting);
    set(all(".notes")[0], "aria-pressed", `${isNoting}`);
    set(all(".erase")[0], "aria-pressed", tool === 0 && "true");
    set(all("[data-key=z]")[0], "data-idle", present === 0);
    set(all("[data-key=y]")[0], "data-idle", present === states.length - 1);
    set(all("[data-key=f]")[0], "data-waiting", play.wantsAllNotes);
  };

  /**
   * Shows an input. Each cancels the request before it, so that no dialog opens under a playing thumb.
   * @param {(() => void)=} newRequest
   * @param {Element=} control Where that was made.
   */
  const show = (newRequest, control) => {
    request = newRequest;
    for (const it of all("[data-request]")) set(it, "data-waiting", it === control);
    draw();
  };

  /** @param {Event} event */
  const controlOf = ({ target }) =>
    /** @type {HTMLElement | null} */ (
      /** @type {Element} */ (target).closest("[data-cell], [data-key], [data-request]")
    );

  /** @type {Map<number, number>} When each pointer that is down came down. */
  const pointers = new Map();
  let heldMillis = 0;
  let lastTapAt = -Infinity;

  /** @param {PointerEvent} event */
  const onPointerDown = (event) => {
    pointers.set(event.pointerId, event.timeStamp);
    const cell = controlOf(event)?.dataset.cell;
    if (!cell || event.button !== 0) return;
    play.select(Number(cell));
    show();
  };

  /** @param {PointerEvent} event */
  const onPointerEnd = ({ pointerId, timeStamp }) => {
    heldMillis = timeStamp - (pointers.get(pointerId) ?? timeStamp);
    pointers.delete(pointerId);
    lastTapAt = performance.now();
  };

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const control = controlOf(event);
    if (!control) return;
    const { cell, key, request: selector } = control.dataset;
    if (selector) return show(() => clickInApp(selector), control);
    if (cell) play.select(Number(cell));
    const isHeld = heldMillis >= LONG_PRESS_MILLIS && !savedSettings.digit_first;
    if (!key) play.useTool();
    else if (key !== "n" || event.detail < 2) play.press(key, isHeld && control.matches(".key"));
    show();
  };

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const { code, shiftKey } = event;
    // An input method hides what a key means, but not where it is.
    const key = event.key === "Process" ? code.replace("Numpad", "") : event.key.normalize("NFKC");
    const letter = (/^[a-z]$/i.test(key) ? key : code.match(/^Key(.)$/)?.[1])?.toLowerCase();
    const isOnNumpad = /^Numpad\d$/.test(code);
    // With Num Lock on, Windows hides Shift and sends the key's other meaning instead.
    const hasHiddenShift = isOnNumpad && key.length > 1 && event.getModifierState("NumLock");
    const isDigit =
      /^Digit/.test(code) ||
      (isOnNumpad && (key.length === 1 || code === "Numpad0")) ||
      hasHiddenShift;
    const name = isDigit ? code.slice(-1) : (letter ?? key);
    const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && name !== "z");
    const isForControl = name === "Enter" && document.activeElement?.matches("button, a");
    if (isBrowsers || isForControl || (event.repeat && isDigit) || !skeleton.isConnected) return;
    const isRedo = name === "z" && shiftKey && (event.ctrlKey || event.metaKey);
    if (play.press(isRedo ? "y" : name, shiftKey || hasHiddenShift)) show();
    else if (letter) show(() => dispatchEvent(new KeyboardEvent("keydown", event)));
    else return;
    event.preventDefault();
  };

  /** @param {string} selector */
  const clickInApp = (selector) =>
    /** @type {HTMLElement | null} */ (document.querySelector(selector))?.click();

  const listening = new AbortController();

  /** The app calls this. */
  const removeSkeleton = async () => {
    // A tap that began on this board must end on it.
    const deadline = performance.now() + PATIENCE_MILLIS;
    while (pointers.size > 0 && performance.now() < deadline) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    listening.abort();
    skeleton.remove();
    setTimeout(() => {
      if (play.wantsAllNotes) clickInApp(".tool.fill");
      request?.();
      // The link is refused or its game is over, and a tap that is on its way was for the pad.
      const hasPad = document.querySelector(".play:not([data-starting]) .pad");
      if (hasPad || performance.now() - lastTapAt > SETTLING_MILLIS) return;
      set(document.documentElement, "data-muted", true);
      setTimeout(() => set(document.documentElement, "data-muted", false), SETTLING_MILLIS);
    });
    return linked && play.forApp();
  };
  Object.assign(window, { removeSkeleton });

  // From the offline copy, the start screen comes too soon for an empty board to be worth its time.
  const isWanted = isPlayScreen && isClassic && (linked || !navigator.serviceWorker?.controller);
  if (!isWanted) for (const part of all(":scope > div")) part.remove();
  else if (skeleton.isConnected) build();
  if (linked) {
    draw();
    const { signal } = listening;
    addEventListener("pointerdown", onPointerDown, { signal });
    addEventListener("pointerup", onPointerEnd, { signal, capture: true });
    addEventListener("pointercancel", onPointerEnd, { signal, capture: true });
    addEventListener("keydown", onKey, { signal });
    skeleton.addEventListener("click", onClick);
    // As on the app's pad, Enter must not press again the button that was last clicked.
    skeleton.addEventListener("mousedown", (event) => event.preventDefault());
  }
}
