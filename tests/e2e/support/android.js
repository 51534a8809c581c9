// Taps as an Android phone sends them. It counts nearby taps in quick succession as one multiple
// click, whatever they land on, which Playwright's own `tap` does not.

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Waits until nothing on the page is moving or ignoring taps. */
export const settled = (page) =>
  page.waitForFunction(() => {
    const ends = (animation) => animation.effect.getTiming().iterations !== Infinity;
    const isMoving = document.getAnimations().some((it) => it.playState === "running" && ends(it));
    return !isMoving && !document.querySelector("[data-muted], [data-settling]");
  });

/** The middle of an element, once the page has settled. */
export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  await settled(locator.page());
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const fingers = new WeakMap();

/**
 * The finger on `page`. Its events carry their own times, so a pause is exact and takes no time,
 * however busy the machine is. Those run ahead of the real time, so Playwright's taps come first.
 */
export function finger(page) {
  if (!fingers.has(page)) fingers.set(page, newFinger(page));
  return fingers.get(page);
}

async function newFinger(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setEmitTouchEventsForMouse", {
    enabled: true,
    configuration: "mobile",
  });
  let clock = 0;
  const send = (type, touchPoints, after) => {
    clock += after;
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: clock / 1000 });
  };
  return {
    send,
    /**
     * Plays strokes that may overlap. Each lands `from` a point at `down`, and leaves at `up`, after
     * sliding `to` another if it has one. The times count from `pause` after the last tap.
     */
    async play(strokes, pause = 1000) {
      const start = Math.max(clock + pause, pause < 1000 ? 0 : Date.now());
      const events = strokes.flatMap(({ from, to, down, slidesAt, up }, place) => {
        const [first, last] = [from, to ?? from].map((point) => ({ ...point, id: place % 8 }));
        const slide = to ? [["touchMove", last, slidesAt ?? (down + up) / 2]] : [];
        return [["touchStart", first, down], ...slide, ["touchEnd", last, up]];
      });
      const held = new Map();
      for (const [type, point, at] of events.sort((one, other) => one[2] - other[2])) {
        const ends = type === "touchEnd";
        if (ends) held.delete(point.id);
        else held.set(point.id, point);
        await send(type, ends ? [point] : [...held.values()], start + at - clock);
      }
    },
    /** Taps a point `pause` milliseconds after the last tap ended, or else in its own good time. */
    async tap(point, pause) {
      if (pause === undefined) clock = Math.max(clock + 1000, Date.now());
      await send("touchStart", [point], pause ?? 0);
      await send("touchEnd", [], 40);
    },
  };
}
