// Single flows, played through at many sizes.

import { expectAccessible } from "../support/axe.js";
import { guide, playThrough } from "../support/first-game.js";
import { hint, openPuzzle, reach } from "../support/game.js";
import { expect, test } from "../support/test.js";

const COLOURING =
  "...4.86...5..9..878..5......9.84.5727.8.59.......3.968176325849.8..6.....3.98...6";

for (const locale of ["en-GB", "ru-RU"]) {
  test.describe(`the first game by touch, in ${locale}`, () => {
    test.use({ locale, hasTouch: true });

    for (const [width, height] of [
      [320, 533],
      [360, 640],
      [360, 800],
      [390, 844],
      [844, 390],
      [768, 1024],
      [1440, 900],
    ]) {
      test(`nothing scrolls and the board stays put at ${width}×${height}`, async ({ page }) => {
        await page.setViewportSize({ width, height });
        const boards = new Set();
        const visit = async () => {
          const overflows = await page
            .locator("html, .desk")
            .evaluateAll((all) =>
              all.flatMap((it) => [
                it.scrollHeight - it.clientHeight,
                it.scrollWidth - it.clientWidth,
              ]),
            );
          expect(overflows, await guide(page).innerText()).toEqual([0, 0, 0, 0]);
          boards.add(JSON.stringify(await page.getByRole("grid").boundingBox()));
        };
        await playThrough(page, { use: (control) => control.tap(), visit });
        expect(boards.size).toBe(1);
      });
    }
  });
}

for (const [width, height, locale, colorScheme] of [
  [320, 533, "ru", "light"],
  [844, 390, "en", "dark"],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, locale, colorScheme });

    test("a long hint leaves the board and its buttons in view, and passes axe", async ({
      page,
    }) => {
      await openPuzzle(page, COLOURING);
      const grid = page.getByRole("grid");
      const before = await grid.boundingBox();
      await reach(page, 3);
      expect(await grid.boundingBox()).toEqual(before);
      const { x, y } = await hint(page).boundingBox();
      expect(x >= before.x + before.width || y >= before.y + before.height).toBe(true);
      await expect(grid).toBeInViewport({ ratio: 1 });
      for (const control of await hint(page).locator("a, button").all()) {
        await expect(control).toBeInViewport({ ratio: 1 });
        const box = await control.boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      }
      await expectAccessible(page);
    });
  });
}
