// The board and the pad, by pointer.

import {
  announcement,
  button,
  cell,
  cells,
  EASY,
  enter,
  key,
  openPuzzle,
  readBoard,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

test.beforeEach(({ page }) => openPuzzle(page));

const lit = (page) => page.locator(".cell.same > [aria-hidden]");

test("a selection shades its houses and highlights its digit, in notes too", async ({ page }) => {
  await cell(page, 40).click();
  await page.keyboard.press("Shift+Digit5");
  await cell(page, 0).click();
  await expect(page.locator(".cell.peer")).toHaveCount(20);
  await expect(lit(page)).toHaveText(["5", "5", "5"]);
  await expect(page.locator(".note.same")).toHaveText(["5"]);
});

test("a second tap, a tap outside and Esc each clear the selection", async ({ page }) => {
  const ways = [
    () => cell(page, 2).click(),
    () => page.mouse.click(2, 300),
    () => page.keyboard.press("Escape"),
  ];
  for (const clear of ways) {
    await cell(page, 2).click();
    expect((await readBoard(page)).selected).toEqual([2]);
    await clear();
    expect((await readBoard(page)).selected).toEqual([]);
  }
});

test("with no selection a key highlights its digit, until it is tapped again", async ({ page }) => {
  await key(page, 7).click();
  await expect(lit(page)).toHaveText(["7", "7", "7"]);
  await key(page, 7).click();
  await expect(lit(page)).toHaveCount(0);
  expect((await readBoard(page)).digits).toBe(EASY);
});

test("a digit replaces another, but never a given, and Erase clears it", async ({ page }) => {
  await enter(page, 0, 4);
  await enter(page, 2, 1);
  await enter(page, 2, 4);
  await enter(page, 2, 4);
  expect((await readBoard(page)).digits).toMatch(/^534\./);
  await button(page, "Undo").click();
  await expect(cell(page, 2)).toHaveAttribute("data-digit", "1");
  await button(page, "Erase").click();
  expect((await readBoard(page)).digits).toBe(EASY);
});

test("Unlimited marks a repeat while it lasts, and gives nothing else away", async ({ page }) => {
  await enter(page, 2, 1);
  expect((await readBoard(page)).red).toEqual([]);
  await expect(key(page, 1)).toHaveAccessibleName("1, 5 left");
  await expect(announcement(page)).toHaveText("Entered 1");

  await enter(page, 2, 5);
  expect((await readBoard(page)).red).toEqual([0, 2]);
  await expect(key(page, 5)).toHaveAccessibleName("5, 6 left");
  await button(page, "Undo").click();
  expect((await readBoard(page)).red).toEqual([]);
  await expect(page.getByText("Mistakes 1", { exact: true })).toBeVisible();
});

test("a key whose digit is all placed stops at zero and still works", async ({ page }) => {
  for (const index of [5, 17, 51, 64]) await enter(page, index, 8);
  await expect(key(page, 8)).toHaveAccessibleName("8, 0 left");
  await enter(page, 2, 8);
  await expect(cell(page, 2)).toHaveAttribute("data-digit", "8");
});

test("notes toggle, leave with an entry among their peers, and return with undo", async ({
  page,
}) => {
  await button(page, "Notes").click();
  await expect(button(page, "Notes")).toHaveAttribute("aria-pressed", "true");
  for (const digit of [8, 4, 1, 2, 2]) await enter(page, 3, digit);
  await enter(page, 0, 1);
  await expect(cells(page).and(page.locator("[data-notes]"))).toHaveAttribute("data-notes", "148");

  await button(page, "Notes").click();
  await enter(page, 2, 4);
  await expect(cell(page, 3)).toHaveAttribute("data-notes", "18");
  await cell(page, 80).click();
  await button(page, "Undo").click();
  await expect(cell(page, 3)).toHaveAttribute("data-notes", "148");
  expect((await readBoard(page)).selected).toEqual([2]);
});
