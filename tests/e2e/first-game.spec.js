// The guided first game.

import { expectAccessible } from "./support/axe.js";
import {
  BOX,
  COLUMN,
  guide,
  NOTES,
  openFirstGame,
  playThrough,
  ROW,
  startButton,
} from "./support/first-game.js";
import {
  announcement,
  boardIsReady,
  button,
  candidates,
  cell,
  continueGame,
  key,
  readBoard,
  startGame,
  useSettings,
} from "./support/game.js";
import { endings, storedSettings } from "./support/store.js";
import { expect, test } from "./support/test.js";

const houses = (page) => page.locator(".drawing .house");

/** It is shown beside the digit that it repeats. */
async function enterWrongDigit(page) {
  await key(page, "3").click();
  await expect(guide(page)).toContainText("This row already has a 3, in B");
  const { red, digits } = await readBoard(page);
  expect(red).toEqual([10, ROW]);
  expect(red.map((index) => digits[index])).toEqual(["3", "3"]);
}

test("it is played by pointer, and leads into a real Easy game", async ({ page }) => {
  await useSettings(page, { level: "hard" });
  const solution = await openFirstGame(page);

  await test.step("the rule is lit on the board, and three moves, notes and a hint follow", async () => {
    await expect(guide(page)).toContainText("Every row, column and box holds the digits 1 to 9");
    await expect(houses(page)).toHaveCount(3);
    await startButton(page).click();

    for (const [index, name, across, down] of [
      [ROW, "row", 9, 1],
      [COLUMN, "column", 1, 9],
      [BOX, "box", 3, 3],
    ]) {
      await expect(guide(page).getByRole("heading")).toContainText(`a ${name}`);
      const [lit, one] = [await houses(page).boundingBox(), await cell(page, index).boundingBox()];
      expect([lit.width, lit.height].map((it) => Math.round(it / one.width))).toEqual([
        across,
        down,
      ]);
      await cell(page, index).click();
      if (index === ROW) await enterWrongDigit(page);
      await key(page, solution[index]).click();
      await expect(cell(page, index)).toHaveAttribute("data-digit", solution[index]);
      if (index === ROW) await expect(guide(page)).toContainText("Right!");
      expect((await readBoard(page)).red).toEqual([]);
    }

    const fitting = candidates((await readBoard(page)).digits, NOTES);
    await expect(guide(page)).toContainText(`both ${fitting.join(" and ")} could go in A`);
    await cell(page, NOTES).click();
    await button(page, "Notes").click();
    await expect(button(page, "Notes")).toHaveAttribute("aria-pressed", "true");
    for (const digit of fitting) await key(page, digit).click();
    await expect(cell(page, NOTES)).toHaveAttribute("data-notes", fitting.join(""));

    await button(page, "Hint").click();
    await expect(guide(page)).toContainText(`just one place for ${solution[NOTES]}`);
    await expect(page.locator(".drawing .cross")).toHaveCount(2);
    await key(page, solution[NOTES]).click();
    await expect(guide(page)).toContainText("Now you can play!");
    expect((await readBoard(page)).digits).toBe(solution);
  });

  await test.step("it has saved nothing but that it was seen", async () => {
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["nonet:settings"]);
    expect((await storedSettings(page)).first_game_seen).toBe(true);
    await button(page, "Play an Easy game").click();
    await expect(page.getByRole("timer")).toBeVisible();
    await boardIsReady(page);
    await expect(page.locator(".top-bar")).toContainText("Easy");
    expect((await readBoard(page)).givens.replaceAll(".", "").length).toBeGreaterThan(40);
  });
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("it is played by keyboard, from what a screen reader says alone", async ({ page }) => {
    await openFirstGame(page);
    const check = () => expectAccessible(page);
    const press = async (key, expected) => {
      await page.keyboard.press(key);
      await expect(announcement(page)).toContainText(expected);
      return announcement(page).textContent();
    };
    const missing = (said) => [..."123456789"].filter((it) => !said.split(":").at(-1).includes(it));

    await check();
    await press("Enter", "Select cell A (row 2, column 6).");
    await expect(page.getByRole("grid")).toBeFocused();
    const row = await press("ArrowDown", "Row 2: ");
    await expect(cell(page, ROW)).toBeFocused();
    await press("9", "This row already has a 9, in B (row 2, column 1).");
    await check();
    await press(missing(row)[0], "Right! Now a column");
    const column = await press("e", "Column 6: ");
    await press(missing(column)[0], "It needs 1 and 4, but 4 is already in the same row as A");
    await press("1", "so it is selected for you");
    await press("1", "both 2 and 9 could go in A (row 3, column 5).");
    await press("e", "Press Notes");
    await press("n", "Now press 2 and 9.");
    await press("2", "Now press 9.");
    await press("9", "Press Hint.");
    await press("h", "Press 9 to enter it.");
    await press("9", "Now you can play!");
    await expect(button(page, "Play an Easy game")).toBeFocused();
    await page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map((it) => it.finished)),
    );
    await check();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("timer")).toBeVisible();
  });
});

test("it can be skipped and found again, and loses no unfinished game", async ({ page }) => {
  await test.step("it explains the count on a key, and is still offered when left halfway", async () => {
    await page.goto("./first-game/?step=3");
    await expect(guide(page)).toContainText("The small number on a key counts");
    await expect(key(page, 1)).toHaveAttribute("data-remaining", "4");
    await button(page, "Skip").click();
    await expect(page.getByRole("link", { name: /^New to Sudoku\?/ })).toBeVisible();
  });

  await test.step("it can be skipped, and is found again from How to play and Learn", async () => {
    await openFirstGame(page);
    await button(page, "Skip").click();
    await expect(button(page, "Play")).toBeVisible();
    expect((await storedSettings(page)).first_game_seen).toBe(true);
    for (const address of ["how-to-play/", "techniques/"]) {
      await page.goto(`./${address}`);
      await page.getByRole("link", { name: /^New to Sudoku\?/ }).click();
      await expect(startButton(page)).toBeVisible();
    }
  });

  await test.step("with an unfinished game it leads to the start screen, and loses nothing", async () => {
    await startGame(page);
    const { givens } = await readBoard(page);
    await playThrough(page);
    await button(page, "To the game").click();
    await continueGame(page);
    expect((await readBoard(page)).givens).toBe(givens);
    expect(await endings(page)).toEqual([]);
  });
});
