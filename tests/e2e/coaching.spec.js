// From a stall in a game to its suggestion, its profile and its exercise.

import {
  boardIsReady,
  button,
  cell,
  fromMenu,
  openPuzzle,
  readBoard,
  results,
  solve,
  win,
} from "./support/game.js";
import { mark, simpleRemovals } from "./support/patterns.js";
import { stored } from "./support/store.js";
import { expect, test } from "./support/test.js";

/** No single is left in this, and one pointing pair leads to the end. */
const POINTING =
  ".1..76.35327548196.563.1.87581439762263715948749862513.9..5..71135.87.2.67.1...5.";

const link = (scope, name) => scope.getByRole("link", { name });

/** From another page, since a reload would stay on the last game's results. */
async function startAfresh(page) {
  await page.goto("./settings/");
  await openPuzzle(page, POINTING);
}

async function winWithAHint(page) {
  await startAfresh(page);
  await page.keyboard.press("h");
  await expect(page.getByRole("heading", { name: "Pointing pair" })).toBeVisible();
  await page.keyboard.press("Escape");
  await win(page);
}

async function openStalls(page, day, summary) {
  await page.clock.setFixedTime(`2026-03-${day}T12:00Z`);
  await page.goto("./techniques/");
  await link(page, `Your stalls ${summary}`).click();
}

async function answer(page) {
  for (const removal of simpleRemovals((await readBoard(page)).notes)) await mark(page, removal);
  await button(page, "Check").click();
  return page.getByRole("region", { name: "Correct: Pointing pair" });
}

test("a stall comes back the next day, and later again, until it is solved unaided", async ({
  page,
}) => {
  await page.clock.setFixedTime("2026-03-01T12:00Z");
  await winWithAHint(page);
  await expect(results(page)).toContainText(
    "Next: Pointing pair You took a hint at this step in the last game that had it.",
  );
  await link(results(page), "Lesson").click();
  await expect(page).toHaveURL(/techniques\/pointing\/$/);

  await openStalls(page, "01", "The next comes back on 2 March");
  await expect(page.getByRole("heading", { name: "Nothing for today" })).toBeVisible();

  await openStalls(page, "02", "1 position to try again");
  await expect(cell(page, 0)).toBeVisible();
  expect((await readBoard(page)).givens).toBe(POINTING);
  await expect(page.getByRole("main")).not.toContainText("Pointing");
  for (const name of ["Hint", "Back to solving"]) await button(page, name).click();
  await expect(await answer(page)).toContainText("It comes back on 5 March");
  await button(page, "Next exercise").click();
  await expect(page.getByText("The next comes back on 5 March.")).toBeVisible();

  await openStalls(page, "05", "1 position to try again");
  await expect(page.getByText("This held you up in a game on 1 March.")).toBeVisible();
  await expect(await answer(page)).toContainText("Solved unaided");
  await openStalls(page, "31", "A position that held you up");
  await expect(page.getByRole("heading", { name: "Nothing for today" })).toBeVisible();
  expect(await stored(page, "stall:")).toMatchObject([{ due: null, misses: 1 }]);
});

test("the profile tells what the games show, and the suggestion leads to a puzzle", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("./profile/");
  await expect(page.getByRole("heading", { name: "Nothing to go on yet" })).toBeVisible();
  await winWithAHint(page);
  await winWithAHint(page);
  await startAfresh(page);
  await page.clock.runFor(60_000);
  await win(page);
  await fromMenu(page, "Learn");
  await expect(page.locator(".suggestion")).toContainText("in 2 of the last 3 games that had it");
  await expect(page.locator(".suggestion .primary")).toHaveText("Lesson");

  await link(page, /^Your techniques/).click();
  const pointing = page.getByRole("listitem").filter({ hasText: "Pointing pair" });
  await expect(pointing.locator("dd")).toHaveText(["3 of 3", "1 of 3", /^1\smin/]);
  await expect(pointing).toContainText("Too few games for a trend");

  await page.goBack();
  await button(page, "Puzzle").click();
  await boardIsReady(page);
  expect(solve((await readBoard(page)).givens)).not.toBe(solve(POINTING));
  await win(page);
  await expect(results(page)).toContainText("Hardest step: Pointing pair");
});
