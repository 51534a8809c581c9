// Every screen fits, at every size and in both languages.

import { button, cell, key, openPuzzle, readBoard } from "./support/game.js";
import { tour } from "./support/screens.js";
import { expect, test } from "./support/test.js";

const SIZES = [
  [320, 533],
  [390, 844],
  [844, 390],
  [768, 1024],
  [700, 700],
  [1440, 900],
];

/** 1440×900 at 200% zoom. */
const ZOOMED = [720, 450];

/** What is wrong with the layout now, in words. */
const faults = (page) =>
  page.evaluate(() => {
    const found = [];
    const root = document.documentElement;
    const all = (selector, scope = document) =>
      [...scope.querySelectorAll(selector)].filter(
        (it) => it.checkVisibility() && !it.closest(".unseen"),
      );
    const box = (element) => element.getBoundingClientRect();
    const name = (it) => it.ariaLabel || it.textContent.trim().slice(0, 30) || it.className;
    const fits = ({ left, top, right, bottom }) =>
      left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
    const overlap = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;

    if (root.scrollWidth > root.clientWidth) found.push("the page scrolls sideways");
    for (const dialog of all("dialog")) {
      if (!fits(box(dialog))) found.push("a dialog is off the screen");
      if (dialog.scrollWidth > dialog.clientWidth) found.push("a dialog scrolls sideways");
    }
    const scope = document.querySelector("dialog:modal") ?? document;
    for (const control of all("button, a, label:has([type=radio])", scope)) {
      const { width, height } = box(control);
      if (getComputedStyle(control).display === "inline") continue;
      if (Math.min(width, height) < 43.9) found.push(`${name(control)} is ${width}×${height}`);
      if (control.scrollWidth > control.clientWidth + 1) found.push(`${name(control)} is clipped`);
    }
    for (const text of all("body *:not(.board *, svg, svg *, .paper *, .thumbnail *)", document)) {
      const hasWords = [...text.childNodes].some((it) => it.nodeType === 3 && it.data.trim());
      const { fontSize, textTransform } = getComputedStyle(text);
      const size = Number.parseFloat(fontSize);
      if (hasWords && size > 0 && size < 12) found.push(`${name(text)} is in ${fontSize}`);
      if (hasWords && textTransform !== "none" && !text.lang) found.push(`${name(text)} shouts`);
    }
    for (const board of all(".board")) {
      if (Math.abs(box(board).width - box(board).height) > 0.5) found.push("a board is not square");
    }
    if (!document.querySelector(".play")) return found;

    if (root.scrollHeight > root.clientHeight) found.push("the play screen scrolls");
    const parts = all(".nav-bar, .top-bar > *, .board, .tool, .key, .hint, .check, .results");
    const area = (it) => box(it).width * box(it).height;
    for (const [index, part] of parts.entries()) {
      if (!fits(box(part))) found.push(`${name(part)} is off the screen`);
      const other = parts.slice(index + 1).find((it) => overlap(box(part), box(it)));
      if (other) found.push(`${name(part)} overlaps ${name(other)}`);
    }
    if (all(".pad, .hint").some((it) => area(it) > area(all(".board")[0]))) {
      found.push("the board is not the largest thing");
    }
    return found;
  });

async function faultsAt(page, sizes) {
  const found = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    found.push(...(await faults(page)).map((fault) => `${width}×${height}: ${fault}`));
  }
  return found;
}

for (const locale of ["en-GB", "ru-RU"]) {
  test.describe(locale, () => {
    test.use({ locale, reducedMotion: "reduce" });

    test("every screen fits at every size", async ({ page }) => {
      test.slow();
      await tour(page, async (name) => {
        expect.soft(await faultsAt(page, [ZOOMED, ...SIZES]), name).toEqual([]);
      });
    });
  });
}

test.describe("with large system text", () => {
  test.use({ locale: "ru-RU", reducedMotion: "reduce" });

  test("every screen still fits", async ({ page }) => {
    test.slow();
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
    await tour(page, async (name) => {
      expect
        .soft(
          await faultsAt(page, [
            [844, 390],
            [390, 844],
          ]),
          name,
        )
        .toEqual([]);
    });
    expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe("24px");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("turning it moves the pad and keeps the game clear of the notch", async ({ page }) => {
    await openPuzzle(page);
    await cell(page, 2).tap();
    await key(page, 4).tap();
    const before = await readBoard(page);
    const box = (selector) => page.locator(selector).boundingBox();
    const session = await page.context().newCDPSession(page);
    const notch = (insets) => session.send("Emulation.setSafeAreaInsetsOverride", { insets });

    await notch({ top: 47, bottom: 34 });
    expect((await button(page, "Menu").boundingBox()).y).toBeGreaterThanOrEqual(47);
    const below = await box(".pad");
    expect(below.y + below.height).toBeLessThanOrEqual(844 - 34);

    await notch({ left: 47, right: 47, bottom: 21 });
    expect(await faultsAt(page, [[844, 390]])).toEqual([]);
    const [board, beside] = [await box(".board"), await box(".pad")];
    expect(board.x).toBeGreaterThanOrEqual(47);
    expect(beside.x).toBeGreaterThan(board.x + board.width);
    expect(beside.x + beside.width).toBeLessThanOrEqual(844 - 47);
    expect(await readBoard(page)).toEqual(before);
  });

  test("quick taps select no text, and a drag on the board only selects cells", async ({
    page,
  }) => {
    await openPuzzle(page);
    for (const target of [cell(page, 0), key(page, 5), page.getByRole("timer")])
      await target.dblclick();
    expect(await page.evaluate(() => getSelection().toString())).toBe("");
    await button(page, "Resume").click();
    await expect(page.locator("html")).toHaveCSS("touch-action", "manipulation");
    await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");

    const session = await page.context().newCDPSession(page);
    for (const index of [3, 12, 21, 30]) {
      const { x, y, width, height } = await cell(page, index).boundingBox();
      await session.send("Input.dispatchTouchEvent", {
        type: index === 3 ? "touchStart" : "touchMove",
        touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
      });
      await expect(cell(page, index)).toHaveAttribute("aria-selected", "true");
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect((await readBoard(page)).selected).toEqual([3, 12, 21, 30]);
  });
});
