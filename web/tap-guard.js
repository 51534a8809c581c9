// Drops a tap on what the last tap has only just put under the finger.
//
// People tap twice by accident, and the second tap would press whatever the first one opened or
// uncovered. Every control that was already there takes taps at any speed. A button that stays in
// place but comes to do something else says so by changing its `data-meaning`.
{
  /** A dialog counts, since a tap on its backdrop closes it. */
  const CONTROLS = "button, a, label, input, summary, [role=gridcell], dialog";
  /** For this long after a tap, the next one cannot yet be an answer to what it brought up. */
  const GUARD_MILLIS = 600;
  /** How far apart, in pixels, the halves of an accidental double tap may be. Android allows 100. */
  const FINGER_REACH = 100;
  const MOUSE_REACH = 24;

  /**
   * A tap, and the page as it was when the finger came down.
   * @typedef {object} Tap
   * @property {PointerEvent} press
   * @property {number} reach
   * @property {number} guardsUntil
   * @property {Map<Element, string | null>} controls All that could be tapped, with their meanings.
   * @property {Element | null} target The one that was.
   * @property {Set<Element>} muted The controls that have since appeared within reach.
   */

  /** @type {Tap | undefined} */
  let last;
  /** Whether the events that are arriving belong to a dropped tap. */
  let isDropping = false;

  /** Nothing behind a modal dialog can be reached, nor in a closed list, though that has a place. */
  const reachableControls = () => {
    const modal = document.querySelector("dialog:modal");
    const all = [...(modal ? [modal] : []), ...(modal ?? document).querySelectorAll(CONTROLS)];
    return all.filter((control) => !control.closest("details:not([open]) > :not(summary)"));
  };

  /** @param {Element} control */
  const meaningOf = (control) => control.getAttribute("data-meaning");

  /** @param {PointerEvent} press */
  const controlUnder = ({ target }) =>
    target instanceof Element ? target.closest(CONTROLS) : null;

  /**
   * How far a press is outside a control.
   * @param {PointerEvent} press
   * @param {Element} control
   */
  const distance = ({ clientX: x, clientY: y }, control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
  };

  /**
   * Whether `control` has appeared since `tap`, or has moved to where its target was.
   * @param {Tap} tap
   * @param {Element} control
   */
  const isNew = ({ controls, target, press }, control) =>
    controls.get(control) !== meaningOf(control) ||
    (target !== null && !control.contains(target) && distance(press, control) === 0);

  /**
   * Whether `press` comes too soon after `tap`, on something that was not there before it.
   * @param {Tap} tap
   * @param {PointerEvent} press
   */
  const rulesOut = (tap, press) => {
    if (press.timeStamp >= tap.guardsUntil) return false;
    if ([...tap.muted].some((control) => distance(press, control) === 0)) return true;
    const control = controlUnder(press);
    const apart = Math.hypot(press.clientX - tap.press.clientX, press.clientY - tap.press.clientY);
    return control !== null && apart <= tap.reach && isNew(tap, control);
  };

  // A new control within reach does not light up under a finger whose tap it will not take.
  const muter = new MutationObserver(() => {
    const millis = Math.min((last?.guardsUntil ?? 0) - performance.now(), GUARD_MILLIS);
    if (!last || millis <= 0) return muter.disconnect();
    for (const control of reachableControls()) {
      // A dialog would pass it on to everything inside, however far from the finger.
      if (!isNew(last, control) || last.muted.has(control) || control.matches("dialog")) continue;
      if (distance(last.press, control) > last.reach) continue;
      last.muted.add(control);
      control.toggleAttribute("data-muted", true);
      setTimeout(() => control.removeAttribute("data-muted"), Math.ceil(millis));
    }
  });

  /**
   * Lets `listener` see each such event before the app does, and drops it if that returns true.
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type]) => boolean} listener
   */
  const intercept = (type, listener) => {
    const filter = (/** @type {WindowEventMap[Type]} */ event) => {
      if (!listener(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener(type, filter, { capture: true });
  };

  intercept("pointerdown", (press) => {
    isDropping = last !== undefined && rulesOut(last, press);
    if (isDropping) return true;
    const target = controlUnder(press);
    last = {
      press,
      reach: press.pointerType === "mouse" ? MOUSE_REACH : FINGER_REACH,
      guardsUntil: 0,
      controls: new Map(reachableControls().map((control) => [control, meaningOf(control)])),
      target,
      muted: new Set(),
    };
    return false;
  });

  intercept("pointerup", ({ timeStamp }) => {
    if (last && !isDropping) {
      last.guardsUntil = timeStamp + GUARD_MILLIS;
      const attributeFilter = ["data-meaning", "open"];
      muter.observe(document, { subtree: true, childList: true, attributeFilter });
    }
    return isDropping;
  });

  intercept("mousedown", () => isDropping);

  // A tap ends with its click, if it has one. A later click may be a keyboard's.
  for (const type of /** @type {const} */ (["click", "pointercancel", "keydown"])) {
    intercept(type, () => {
      const wasDropping = isDropping;
      isDropping = false;
      return wasDropping && type === "click";
    });
  }
}
