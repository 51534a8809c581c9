// The pages that teach or keep things use a wide screen, and can be read on a small one.

import { openPuzzle, win } from "./support/game.js";
import { expect, test } from "./support/test.js";

/** Each page's address, and what shows once it has all its data. */
const PAGES = {
  "first-game/": ".guide",
  "how-to-play/": ".points",
  "techniques/": ".syllabus",
  "techniques/x-wing/": ".board",
  "techniques/naked-pair/practice/": ".board",
  "review/": ".board",
  "archive/": ".archive li",
  "profile/": ".profile li",
  "open/": "textarea",
  "games/": ".sources",
  "backup/": ".holdings",
};

async function forEachPage(page, visit) {
  for (const [address, ready] of Object.entries(PAGES)) {
    await page.goto(`./${address}`);
    await expect(page.locator(ready).first()).toBeVisible();
    await visit(address);
  }
}

test.use({ reducedMotion: "reduce" });

test.beforeEach(async ({ page }) => {
  await openPuzzle(page);
  await win(page);
});

test("none is a phone's column on a tablet or a desktop", async ({ page }) => {
  await forEachPage(page, async (address) => {
    for (const [width, height] of [
      [768, 1024],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      const used = await page.locator("main > :not(header)").evaluateAll((parts) => {
        const boxes = parts.map((it) => it.getBoundingClientRect()).filter((it) => it.width > 0);
        return Math.max(...boxes.map((it) => it.right)) - Math.min(...boxes.map((it) => it.left));
      });
      expect.soft(used / width, `${address} at ${width}`).toBeGreaterThan(0.6);
    }
  });
});

test("no text outside a board is under 12 px or in capitals", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 533 });
  await forEachPage(page, async (address) => {
    const faults = await page.locator("main *").evaluateAll((all) =>
      all
        .filter((it) => it.checkVisibility() && !it.closest(".board-box, .unseen"))
        .filter((it) => [...it.childNodes].some((node) => node instanceof Text && node.data.trim()))
        .filter((it) => {
          const { fontSize, textTransform } = getComputedStyle(it);
          return Number.parseFloat(fontSize) < 12 || textTransform === "uppercase";
        })
        .map((it) => it.textContent),
    );
    expect.soft(faults, address).toEqual([]);
  });
});
