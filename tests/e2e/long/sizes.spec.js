// Single flows, played through at many sizes.

import { expectAccessible } from "../support/axe.js";
import { button, cell, hint, openPuzzle, reach, readBoard, solve } from "../support/game.js";
import { expect, test } from "../support/test.js";

/** The cells that the row, the column, the box and the notes are about. */
const [ROW, COLUMN, BOX, NOTES] = [14, 59, 78, 22];

const guide = (page) => page.locator(".guide");
const start = (page) => button(page, /^(Let’s try it|Попробовать)$/);

async function open(page) {
  await page.goto("./first-game/");
  await expect(start(page)).toBeVisible();
  return solve((await readBoard(page)).givens);
}

/** Plays to the end with `use` on each control, and calls `visit` after each press. */
async function playThrough(page, { use = (control) => control.click(), visit = () => {} } = {}) {
  const solution = await open(page);
  const move = (index) => [cell(page, index), button(page, "5"), button(page, solution[index])];
  const controls = [
    start(page),
    button(page, "1"),
    ...[ROW, COLUMN, BOX].flatMap(move),
    cell(page, NOTES),
    button(page, "2"),
    button(page, /^(Notes|Заметки)$/),
    button(page, "2"),
    button(page, "9"),
    button(page, /^(Hint|Подсказка)$/),
    button(page, "2"),
    button(page, solution[NOTES]),
  ];
  await visit();
  for (const control of controls) {
    await use(control);
    await visit();
  }
  await expect.poll(async () => (await readBoard(page)).digits).toBe(solution);
}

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
