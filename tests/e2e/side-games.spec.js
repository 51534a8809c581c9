// Puzzles from links, which are kept beside the generated game.

import {
  boardIsReady,
  button,
  continueGame,
  dialog,
  EASY,
  enter,
  goTo,
  openPuzzle,
  readBoard,
  results,
  startGame,
  toPlace,
  win,
} from "./support/game.js";
import { HARD } from "./support/puzzles.js";
import { endings, savedGame } from "./support/store.js";
import { expect, test } from "./support/test.js";

const games = (page) => page.getByRole("listitem");

test("a side game leaves the generated game and the statistics untouched", async ({ page }) => {
  await startGame(page);
  await enter(page, (await readBoard(page)).givens.indexOf("."), 5);
  const { digits, givens } = await readBoard(page);
  await openPuzzle(page, givens);
  expect((await readBoard(page)).digits, "the link of one's own game").toBe(digits);

  await openPuzzle(page);
  await win(page);
  await expect(results(page)).not.toContainText("Win rate");
  expect(await endings(page)).toEqual([]);

  await expect(results(page).locator("footer .button")).toHaveText(["Review", "New puzzle"]);
  await button(page, "New puzzle").click();
  await continueGame(page);
  expect((await readBoard(page)).digits).toBe(digits);
});

test("side games are listed, resumed and deleted", async ({ page }) => {
  await test.step("side games are listed with their progress, resumed and deleted", async () => {
    await openPuzzle(page);
    await enter(page, 2, 4);
    await openPuzzle(page, HARD);
    await goTo(page, "Your games");
    await expect(games(page), "a link that was never played").toHaveText([/^Easy/]);
    await toPlace(page, "Play");
    await enter(page, 0, 1);
    await goTo(page, "Your games");
    await expect(games(page)).toHaveText([/^Hard 1 of 50 filled/, /^Easy 1 of 51 filled/]);

    await button(games(page).first(), "Delete").click();
    await button(dialog(page), "Cancel").click();
    await expect(games(page)).toHaveCount(2);
    await button(games(page).first(), "Delete").click();
    await button(dialog(page), "Delete").click();
    await expect(games(page)).toHaveText([/^Easy/]);
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();

    await button(page, /^Easy/).click();
    await boardIsReady(page);
    expect((await readBoard(page)).digits).toBe(`534${EASY.slice(3)}`);
    expect(await savedGame(page, HARD)).toBeUndefined();
  });

  await test.step("the start screen offers the latest side game, and Continue is not for it", async () => {
    await openPuzzle(page, HARD);
    await enter(page, 0, 1);
    await page.goto("./");
    await expect(button(page, /^Saved game Hard/)).toBeVisible();
    await expect(button(page, /^Continue/)).toHaveCount(0);
    await button(page, /^Saved game Hard/).click();
    await boardIsReady(page);
    expect((await readBoard(page)).givens).toBe(HARD);
  });
});
