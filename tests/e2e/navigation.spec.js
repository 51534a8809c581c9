// Back closes a dialog or returns to the game, and never loses one.

import {
  boardIsReady,
  button,
  cell,
  continueGame,
  dialog,
  EASY,
  enter,
  fromMenu,
  mirrored,
  openPuzzle,
  readBoard,
  startGame,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

const back = (page) => page.evaluate(() => history.back());

test("Back closes each dialog, and leaves the game as it was", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, 2, 4);
  const before = await readBoard(page);
  const openers = [
    () => button(page, "Menu").click(),
    () => fromMenu(page, "Pause"),
    () => fromMenu(page, "New puzzle"),
    () => page.keyboard.press("F1"),
  ];
  for (const open of openers) {
    await open();
    await expect(dialog(page)).toBeVisible();
    await back(page);
    await expect(dialog(page)).toHaveCount(0);
    expect(await readBoard(page)).toEqual(before);
  }
});

test("Back returns from any depth of pages to the game", async ({ page }) => {
  await startGame(page);
  await button(page, "All notes").click();
  const before = await readBoard(page);
  await fromMenu(page, "Settings");
  await page.getByRole("link", { name: /^Backup/ }).click();
  await expect(page).toHaveURL(/backup\/$/);
  await back(page);
  await expect(page.getByRole("heading", { name: "Settings" })).toBeFocused();
  await back(page);
  await boardIsReady(page);
  expect(await readBoard(page)).toEqual(before);
});

test("dialogs that were closed leave no trail for Back to walk", async ({ page }) => {
  await page.goto("./how-to-play/");
  await openPuzzle(page);
  for (const _ of [1, 2]) {
    await button(page, "Menu").click();
    await button(page, "Close").click();
  }
  await back(page);
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
});

test("a side game is still there after a reload on another page", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, 2, 4);
  await fromMenu(page, "How to play");
  await page.reload();
  await button(page, "Back").click();
  await expect(cell(page, 2)).toHaveAttribute("data-digit", "4");
});

test("a page that was opened directly leads to the game", async ({ page }) => {
  await startGame(page);
  await page.goto("./how-to-play/");
  await expect(page.getByRole("main")).toContainText(/start on Easy.*Never guess/s);
  await button(page, "Back").click();
  await continueGame(page);
});

test("Back does not bring back a side game that was deleted", async ({ page, context }) => {
  await openPuzzle(page);
  await fromMenu(page, "How to play");
  const other = await context.newPage();
  await other.goto("./games/");
  await button(other, "Delete").click();
  await button(dialog(other), "Delete").click();
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  await expect.poll(() => mirrored(page, `side:${EASY}`)).toBeNull();
  await page.reload();
  await button(page, "Back").click();
  await expect(button(page, "Play")).toBeVisible();
  expect(await page.evaluate(() => [location.search, localStorage.length])).toEqual(["", 0]);
});

test("the first start screen has nothing behind it, and stays", async ({ page }) => {
  await page.goto("./");
  await expect(dialog(page)).toBeVisible();
  for (const _ of [1, 2, 3]) await page.keyboard.press("Escape");
  await page.mouse.click(5, 5);
  await expect(dialog(page)).toBeVisible();
});
