// Puzzles from links, which are kept beside the generated game.

import {
  blanks,
  boardIsReady,
  button,
  continueGame,
  dialog,
  EASY,
  enter,
  fromMenu,
  leaveAndStore,
  openPuzzle,
  readBoard,
  results,
  solve,
  startGame,
  stored,
  win,
} from "./support/game.js";
import { HARD, storage } from "./support/puzzles.js";
import { expect, test } from "./support/test.js";

const games = (page) => page.getByRole("listitem");

const sideKeys = async (page) =>
  Object.keys(await storage(page)).filter((key) => key.startsWith("nonet:side:"));

/** Adds a side game for each of these puzzles, last played in their order, long ago. */
async function addSideGames(page, puzzles) {
  const model = await stored(page, `side:${EASY}`);
  const records = puzzles.map((givens, index) => {
    const start = { ...model.start, id: index, puzzle: { givens, solution: solve(EASY) } };
    const board = [...givens].map((digit) => Number(digit) || 0);
    const data = { ...model, start, board, played_at: [index, 0] };
    return [`nonet:side:${givens}`, JSON.stringify({ version: 1, data })];
  });
  await leaveAndStore(page, Object.fromEntries(records));
}

test("a side game leaves the generated game and the statistics untouched", async ({ page }) => {
  await startGame(page);
  await enter(page, (await readBoard(page)).givens.indexOf("."), 5);
  const { digits } = await readBoard(page);

  await openPuzzle(page);
  await win(page);
  await expect(results(page)).not.toContainText("Wins");
  expect(await stored(page, "statistics")).toBeUndefined();

  await expect(results(page).locator("footer .button")).toHaveText(["New game"]);
  await button(page, "New game").click();
  await continueGame(page);
  expect((await readBoard(page)).digits).toBe(digits);
});

test("side games are listed, resumed and deleted", async ({ page }) => {
  await test.step("side games are listed with their progress, resumed and deleted", async () => {
    await openPuzzle(page);
    await enter(page, 2, 4);
    await openPuzzle(page, HARD);
    await fromMenu(page, "Saved games");
    await expect(games(page)).toHaveText([/^Hard 0 of 50 filled/, /^Easy 1 of 51 filled/]);

    await button(games(page).first(), "Delete").click();
    await button(dialog(page), "Cancel").click();
    expect(await sideKeys(page)).toHaveLength(2);
    await button(games(page).first(), "Delete").click();
    await button(dialog(page), "Delete").click();
    await expect(games(page)).toHaveText([/^Easy/]);
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();

    await button(page, /^Easy/).click();
    await boardIsReady(page);
    expect((await readBoard(page)).digits).toBe(`534${EASY.slice(3)}`);
    expect(await sideKeys(page)).toEqual([`nonet:side:${EASY}`]);
  });

  await test.step("the start screen offers the latest side game, and Continue is not for it", async () => {
    await openPuzzle(page, HARD);
    await page.goto("./");
    await expect(button(page, /^Saved game Hard/)).toBeVisible();
    await expect(button(page, /^Continue/)).toHaveCount(0);
    await button(page, /^Saved game Hard/).click();
    await boardIsReady(page);
    expect((await readBoard(page)).givens).toBe(HARD);
  });
});

test("at the limit of 50 the player chooses what goes, or that nothing does", async ({ page }) => {
  const solution = solve(EASY);
  const others = blanks(EASY)
    .slice(0, 49)
    .map((index) => EASY.slice(0, index) + solution[index] + EASY.slice(index + 1));
  await openPuzzle(page);
  await addSideGames(page, others);
  await openPuzzle(page, others[7]);

  await page.goto(`./?p=${HARD}`);
  await expect(dialog(page).getByRole("radio")).toHaveCount(50);
  await expect(button(page, "Delete and play")).toBeDisabled();
  await button(page, "Cancel").click();
  await expect(button(dialog(page), "Play")).toBeVisible();
  expect(await sideKeys(page)).toHaveLength(50);

  await dialog(page).getByRole("link", { name: "Import" }).click();
  await page.getByRole("textbox").fill(HARD);
  await button(page, "Play").click();
  await dialog(page).getByRole("radio").nth(2).check();
  await button(page, "Delete and play").click();
  await expect(page.getByRole("timer")).toBeVisible();
  await boardIsReady(page);
  expect((await readBoard(page)).givens).toBe(HARD);
  const kept = [EASY, HARD, ...others.toSpliced(2, 1)].map((givens) => `nonet:side:${givens}`);
  expect((await sideKeys(page)).sort()).toEqual(kept.sort());
});
