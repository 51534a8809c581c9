// Finished games, and the database that keeps them.

import { backupOfGames, restore } from "./support/archive.js";
import {
  blanks,
  boardIsReady,
  button,
  enter,
  fromMenu,
  goTo,
  openPuzzle,
  readBoard,
  results,
  solve,
  startGame,
  win,
} from "./support/game.js";
import { file, HARD } from "./support/puzzles.js";
import { endings, records, savedGame } from "./support/store.js";
import { expect, test } from "./support/test.js";

const rows = (page) => page.getByRole("main").getByRole("listitem");
const games = (count) => file("backup.json", backupOfGames(count));

test("games of every kind are kept, won or lost, until the player deletes them", async ({
  page,
}) => {
  await test.step("there is no review until a game ends, and a loss has one", async () => {
    await page.goto("./review/");
    await expect(page.getByRole("heading", { name: "No game to review yet" })).toBeVisible();
    await startGame(page, { level: "Easy", mode: "3 lives" });
    const { givens } = await readBoard(page);
    const solution = solve(givens);
    for (const index of blanks(givens).slice(0, 3))
      await enter(page, index, (solution[index] % 9) + 1);
    await results(page).getByRole("link", { name: "Review" }).click();
    await expect(page.getByText(/^Lost · /)).toBeVisible();
    await expect(page.getByRole("cell", { name: /wrong$/ })).toHaveCount(3);
    await expect(button(page, "Hints 0")).toBeDisabled();
    await expect(page.getByRole("button", { name: /until the end$/ })).toBeVisible();
    await button(page, "Back").click();
    await expect(results(page)).toBeVisible();
  });

  await openPuzzle(page, HARD);
  await win(page);
  await fromMenu(page, "Daily");
  await page.getByRole("button", { name: /^Easy / }).click();
  await boardIsReady(page);
  await win(page);
  await goTo(page, "Your games");
  const expected = [
    /Easy · Daily .*Won$/,
    /Hard · Unranked .*Won$/,
    /Easy \d.*3\smistakes .*Lost$/,
  ];
  await expect(rows(page)).toHaveText(expected);
  await page.reload();
  await rows(page).last().getByRole("link").click();
  await expect(page.getByRole("cell", { name: /wrong$/ })).toHaveCount(3);

  await page.goBack();
  await button(page, "Delete finished games").click();
  await button(page, "Delete").click();
  await expect(page.getByText("No games yet")).toBeVisible();
  await page.reload();
  await expect(page.getByText("No games yet")).toBeVisible();
  expect([await endings(page), await records(page, "body:")]).toEqual([["easy lost"], {}]);
});

test("Play again keeps the mistake mode, and Back returns to the same page of the list", async ({
  page,
}) => {
  await restore(page, games(120));
  await page.goto("./archive/?page=99");
  await expect(page.getByText("97–120 of 120")).toBeVisible();
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Older games").click();
  await rows(page).first().getByRole("link").click();
  await button(page, "Play again").click();
  await boardIsReady(page);
  expect((await savedGame(page, (await readBoard(page)).givens)).start.mode).toBe("lives");
  await page.goBack();
  await button(page, "Back").click();
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  await expect(page.getByText("25–30 of 30")).toBeVisible();
  await expect(rows(page)).toHaveCount(6);
});
