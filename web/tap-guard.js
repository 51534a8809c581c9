// Drops the second half of a double tap, if the first has put something else under the finger.
//
// A button that stays in place but comes to do something else says so by changing its
// `data-meaning`. The tap may have been meant after all, so its control gets a `droppedtap` event.
{
  /** A dialog counts, since a tap on its backdrop closes it. */
  const CONTROLS = "button, a, label, input, summary, [role=gridcell], dialog";
  /** How far apart the halves of a double tap may be, in time and in pixels. */
  const MILLIS = 500;
  const FINGER_REACH = 32;
  const MOUSE_REACH = 8;

  /**
   * @typedef {object} Tap
   * @property {PointerEvent} press
   * @property {Element} [control] What it was on.
   * @property {string | null} [meaning]
   * @property {number} guardsUntil
   * @property {Element} [muted] What has taken that control's place.
   */

  /** @type {Tap | undefined} */
  let last;
  /** @type {number | undefined} The pointer whose tap is being dropped. */
  let dropped;
  /** @type {number | undefined} */
  let muteTimer;

  /** @param {PointerEvent} press */
  const under = ({ clientX, clientY }) => {
    const control = document.elementFromPoint(clientX, clientY)?.closest(CONTROLS) ?? undefined;
    return { control, meaning: control?.getAttribute("data-meaning") };
  };

  /** @param {Tap} tap */
  const hasChanged = (tap) => {
    const { control, meaning } = under(tap.press);
    return control !== tap.control || meaning !== tap.meaning;
  };

  /** @param {PointerEvent} press The control that it must not reach, if there is one. */
  const guardedFrom = ({ clientX: x, clientY: y, timeStamp, pointerType, target }) => {
    if (!last || timeStamp >= last.guardsUntil) return undefined;
    const box = last.muted?.getBoundingClientRect();
    if (box && x >= box.left && x < box.right && y >= box.top && y < box.bottom) return last.muted;
    const reach = pointerType === "mouse" ? MOUSE_REACH : FINGER_REACH;
    const isNear = Math.hypot(x - last.press.clientX, y - last.press.clientY) <= reach;
    return isNear && hasChanged(last) ? target : undefined;
  };

  // A control does not light up under a finger whose tap it will not take.
  const muter = new MutationObserver((changes) => {
    const millis = Math.min((last?.guardsUntil ?? 0) - performance.now(), MILLIS);
    if (!last || millis <= 0) return muter.disconnect();
    // A move changes only these, and should cost no look at the layout.
    const isMove = (/** @type {MutationRecord} */ { target }) =>
      /** @type {Element} */ (target).closest(".board, .unseen");
    if (changes.every(isMove) || last.muted?.isConnected || !hasChanged(last)) return;
    const { control } = under(last.press);
    if (!control || control.matches("dialog")) return;
    last.muted = control;
    control.toggleAttribute("data-muted", true);
    clearTimeout(muteTimer);
    muteTimer = setTimeout(() => control.removeAttribute("data-muted"), Math.ceil(millis));
  });

  /**
   * Lets `isDropped` see each such event before the app does.
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type]) => boolean} isDropped
   */
  const intercept = (type, isDropped) => {
    const filter = (/** @type {WindowEventMap[Type]} */ event) => {
      if (!event.isTrusted || !isDropped(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener(type, filter, { capture: true });
  };

  intercept("pointerdown", (press) => {
    const guarded = guardedFrom(press);
    dropped = guarded ? press.pointerId : undefined;
    if (guarded) {
      guarded.dispatchEvent(new Event("droppedtap", { bubbles: true }));
    } else {
      last?.muted?.removeAttribute("data-muted");
      // The app puts the same controls in the place of the skeleton's.
      const isEarly = document.getElementById("skeleton");
      last = isEarly ? undefined : { press, ...under(press), guardsUntil: 0 };
    }
    return Boolean(guarded);
  });

  intercept("pointerup", ({ pointerId, timeStamp }) => {
    if (pointerId !== dropped && pointerId === last?.press.pointerId) {
      last.guardsUntil = timeStamp + MILLIS;
      // The other thumb has changed the keys under this one, which taps what is there now.
      if (last.control?.isConnected === false) Object.assign(last, under(last.press));
      const attributeFilter = ["data-meaning", "open"];
      muter.observe(document.body, { subtree: true, childList: true, attributeFilter });
    }
    return pointerId === dropped;
  });

  intercept("mousedown", () => dropped !== undefined);

  // A tap ends with its click, if it has one. A later click may be a keyboard's.
  for (const type of /** @type {const} */ (["click", "pointercancel", "keydown"])) {
    intercept(type, () => {
      const wasDropping = dropped !== undefined;
      dropped = undefined;
      return wasDropping && type === "click";
    });
  }
}
