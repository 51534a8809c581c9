// Makes every tap of play count, in the order in which the fingers came down.
//
// A browser sends no click for a finger that slides, overlaps another or follows a flick. So this
// sends the clicks itself, and keeps a finger from the board until those before it have had a turn.
{
  const KEYS = ".pad button, .modes input, .play button:not(.results *)";
  const BOARD = ".board[role=grid]";
  /** How far off its key a finger may end, in pixels. */
  const SLIDE = 32;
  /** `src/app/components/board/pointer.rs` has the same for cells. */
  const DOUBLE_TAP_MILLIS = 400;
  /** Two fingers on the board that land and leave within these times make no taps. */
  const LANDING_MILLIS = 100;
  const LEAVING_MILLIS = 20;

  /**
   * @typedef {object} Finger
   * @property {Element} control A key, or a part of the board.
   * @property {boolean} isOnKey
   * @property {PointerEvent} down
   * @property {PointerEvent} [up]
   */

  /** @type {Finger[]} Those whose turn has not ended, the first first. */
  let fingers = [];
  /** @type {{ control: Element, at: number } | undefined} */
  let lastTap;

  /** @param {PointerEvent} event */
  const fingerOf = ({ pointerId, isTrusted }) =>
    fingers.find(({ down, up }) => isTrusted && !up && down.pointerId === pointerId);

  /** @type {(type: string, finger: Finger) => void} */
  const resend = (type, { control, down }) => control.dispatchEvent(new PointerEvent(type, down));

  /** @param {Element} control Tells the app that a tap on it will not count. */
  const drop = (control) => control.dispatchEvent(new Event("droppedtap", { bubbles: true }));

  /** @type {(key: Element, point: PointerEvent) => boolean} */
  const isNear = (key, { clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = key.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) <= SLIDE;
  };

  /** @param {Finger} finger */
  const click = ({ control, isOnKey, down, up = down }) => {
    // The tap before may have put colours in the place of the digits, or the reverse.
    const under = () => document.elementFromPoint(down.clientX, down.clientY)?.closest(KEYS);
    const target = control.isConnected ? control : under();
    if (!target) return;
    const isSecond = target === lastTap?.control && up.timeStamp - lastTap.at <= DOUBLE_TAP_MILLIS;
    lastTap = { control: target, at: up.timeStamp };
    if (isOnKey && !isNear(target, up)) return drop(target);
    const options = { bubbles: true, cancelable: true, detail: isSecond ? 2 : 1 };
    target.dispatchEvent(new MouseEvent("click", options));
  };

  /** Clicks for the first finger, and lets the next one reach the board. */
  const endTurn = () => {
    const [first, next] = fingers;
    fingers.shift();
    click(first);
    if (next && !next.isOnKey) resend("pointerdown", next);
  };

  const cancel = () => {
    resend("pointercancel", fingers[0]);
    fingers = [];
  };

  /** @param {PointerEvent} down */
  const onDown = (down) => {
    if (!down.isTrusted || down.pointerType !== "touch") return;
    if (down.isPrimary) fingers = [];
    const target = /** @type {Element} */ (down.target);
    const key = target.closest(KEYS);
    if (!key && !target.closest(BOARD)) return;
    // This stops the browser's own click. The target may have left the page by then.
    const stopClick = (/** @type {Event} */ end) => end.cancelable && end.preventDefault();
    target.addEventListener("touchend", stopClick, { once: true });
    fingers.push({ control: key ?? target, isOnKey: key !== null, down });
    // A key does nothing yet, but has to time a long press.
    if (fingers.length > 1 && !key) down.stopPropagation();
  };

  /** @param {PointerEvent} up */
  const onUp = (up) => {
    const finger = fingerOf(up);
    if (!finger) return;
    finger.up = up;
    if (fingers.length === 1) return;
    up.stopPropagation();
    const [first, second] = fingers;
    const landedTogether = second.down.timeStamp - first.down.timeStamp < LANDING_MILLIS;
    if (fingers.length === 2 && !first.isOnKey && !second.isOnKey && landedTogether) {
      // Only the other's end will tell whether these are two taps.
      if (!first.up || !second.up) return;
      if (Math.abs(first.up.timeStamp - second.up.timeStamp) < LEAVING_MILLIS) return cancel();
    }
    // A finger that lingers has its turn once a later one has left.
    while (fingers.some((it) => it.up)) {
      resend("pointerup", fingers[0]);
      endTurn();
    }
  };

  /** @param {PointerEvent} event The browser has taken the fingers, as for a pinch. */
  const onCancel = (event) => {
    if (!fingerOf(event)) return;
    const unseen = fingers.filter(({ isOnKey }, place) => isOnKey || place > 0);
    cancel();
    for (const { control } of unseen) drop(control);
  };

  const capture = { capture: true };
  addEventListener("pointerdown", onDown, capture);
  addEventListener("pointerup", onUp, capture);
  // A finger that was alone has reached the app by now.
  addEventListener("pointerup", (up) => up === fingers[0]?.up && endTurn());
  addEventListener("pointercancel", onCancel, capture);
  // Two fingers make no drag.
  addEventListener("pointermove", (move) => fingers.length > 1 && move.stopPropagation(), capture);
}
