// The tools that appear only when they are used.

import {
  blanks,
  button,
  candidates,
  cell,
  clock,
  EASY,
  enter,
  fromMenu,
  key,
  openPuzzle,
  readBoard,
  useSettings,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

const notes = async (page, ...indices) => {
  const board = await readBoard(page);
  return indices.map((index) => board.notes[index]);
};

test("All notes fills in every candidate as one move, which Redo makes again", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "All notes").click();
  const expected = blanks(EASY).map((index) => candidates(EASY, index).join(""));
  expect(await notes(page, ...blanks(EASY))).toEqual(expected);
  await button(page, "Undo").click();
  await expect(page.locator("[data-notes]")).toHaveCount(0);
  await button(page, "Redo").click();
  expect(await notes(page, ...blanks(EASY))).toEqual(expected);
});

test("digit first: a chosen digit goes into every cell that is tapped", async ({ page }) => {
  await useSettings(page, { digit_first: true });
  await openPuzzle(page);
  await key(page, 4).click();
  for (const index of [2, 16]) await cell(page, index).click();
  await key(page, 6).click();
  await cell(page, 3).click();
  await button(page, "Notes").click();
  await cell(page, 40).click();
  const board = await readBoard(page);
  expect([2, 16, 3].map((index) => board.digits[index])).toEqual(["4", "4", "6"]);
  expect(board.notes[40]).toBe("6");
});

test("a long press on a key enters a note, and a short one the digit", async ({ page }) => {
  await openPuzzle(page);
  await cell(page, 2).click();
  await key(page, 4).hover();
  await page.mouse.down();
  await expect(cell(page, 2)).toHaveAttribute("data-notes", "4");
  await page.mouse.up();
  await expect(cell(page, 2)).not.toHaveAttribute("data-digit");
  await key(page, 4).click();
  await expect(cell(page, 2)).toHaveAttribute("data-digit", "4");
});

const WAYS_TO_SELECT = {
  "a drag": async (page) => {
    await cell(page, 5).hover();
    await page.mouse.down();
    for (const index of [6, 7]) await cell(page, index).hover();
    await page.mouse.up();
  },
  "Shift and arrows": async (page) => {
    await cell(page, 5).click();
    for (const _ of [6, 7]) await page.keyboard.press("Shift+ArrowRight");
  },
  "Ctrl and clicks": async (page) => {
    for (const index of [5, 6, 8, 7, 8]) await cell(page, index).click({ modifiers: ["Control"] });
  },
};

for (const [way, selectThree] of Object.entries(WAYS_TO_SELECT)) {
  test(`cells selected by ${way} are noted and erased in one move`, async ({ page }) => {
    await openPuzzle(page);
    await selectThree(page);
    expect((await readBoard(page)).selected).toEqual([5, 6, 7]);
    await key(page, 2).click();
    expect(await notes(page, 5, 6, 7)).toEqual(["2", "2", "2"]);
    await button(page, "Erase").click();
    expect(await notes(page, 5, 6, 7)).toEqual(["", "", ""]);
    await button(page, "Undo").click();
    expect(await notes(page, 5, 6, 7)).toEqual(["2", "2", "2"]);
  });
}

test("colours can differ in pattern, are saved, and can be undone", async ({ page }) => {
  await useSettings(page, { patterns: true });
  await openPuzzle(page);
  await fromMenu(page, "Colour cells");
  for (const colour of [1, 2, 3, 4]) await enter(page, colour, colour);
  const patterns = await page
    .locator(".cell[data-colour] [data-tint]")
    .evaluateAll((all) =>
      all.map((it) => getComputedStyle(it).backgroundImage.replace(/rgba?\(.*?\)/g, "")),
    );
  expect(new Set(patterns).size).toBe(4);
  await button(page, "Done").click();
  await expect(key(page, 9)).toBeVisible();

  await openPuzzle(page);
  await expect(cell(page, 2)).toHaveAccessibleName(/purple/);
  await page.keyboard.press("z");
  expect((await readBoard(page)).colours.slice(0, 5).join("")).toBe(".123.");
  await page.keyboard.press("p");
  await button(page, "Clear all").click();
  await expect(page.locator(".cell[data-colour]")).toHaveCount(0);
});

test("a slip costs no notes", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "All notes").click();
  const before = (await readBoard(page)).notes;
  await enter(page, 2, 8);
  expect((await readBoard(page)).notes[5]).not.toContain("8");
  await button(page, "Erase").click();
  expect((await readBoard(page)).notes).toEqual(before);
});

test("a restart clears the board, while the clock and the mistakes carry on", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, 2, 5);
  await expect(clock(page)).not.toHaveText("0:00");
  await fromMenu(page, "Restart");
  expect((await readBoard(page)).digits).toBe(EASY);
  await expect(page.locator(".mistakes")).toHaveText("Mistakes 1");
  expect(await clock(page).textContent()).not.toBe("0:00");
});

test("digit first enters nothing that the player did not choose", async ({ page }) => {
  await useSettings(page, { digit_first: true });
  await openPuzzle(page);
  await cell(page, 0).click();
  for (const name of ["p", "Escape"]) await page.keyboard.press(name);
  await cell(page, 2).click();

  await page.setViewportSize({ width: 390, height: 844 });
  await key(page, 4).click();
  await button(page, "Hint").click();
  await button(page, "Show").click();
  await expect(key(page, 4)).toBeHidden();
  await cell(page, 3).click();
  expect((await readBoard(page)).digits).toBe(EASY);
});

test("a double click on a hint's button does not press the key beneath", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openPuzzle(page);
  for (const name of ["h", "h", "h"]) await page.keyboard.press(name);
  await button(page, /^Place/).dblclick({ position: { x: 30, y: 20 } });
  await expect(key(page, 9)).toBeVisible();
  await button(page, "Undo").click();
  expect((await readBoard(page)).digits).toBe(EASY);
});
