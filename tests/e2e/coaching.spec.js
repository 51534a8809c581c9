// From a stall in a game to its suggestion, its profile and its exercise.

import {
  boardIsReady,
  button,
  cell,
  enter,
  fromMenu,
  openPuzzle,
  readBoard,
  solve,
  toPlace,
  win,
} from "./support/game.js";
import { mark, simpleRemovals } from "./support/patterns.js";
import { stored } from "./support/store.js";
import { expect, test } from "./support/test.js";

/** No single is left in this, and one pointing pair leads to the end. */
const POINTING =
  ".1..76.35327548196.563.1.87581439762263715948749862513.9..5..71135.87.2.67.1...5.";
const FREED_CELL = 71;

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

async function practiseOn(page, day) {
  await page.clock.setFixedTime(`2026-03-${day}T12:00Z`);
  await page.goto("./stalls/");
  await expect(cell(page, 0)).toBeVisible();
  return (await readBoard(page)).givens;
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

  await test.step("on the day itself, the practice is five other exercises", async () => {
    expect(await practiseOn(page, "01")).not.toBe(POINTING);
    for (let done = 0; done < 5; done++) {
      await expect(page.getByText(`${done} of 5`)).toBeVisible();
      for (const name of ["Hint", "Show more", "Show the answer", "Next exercise"]) {
        await button(page, name).press("Enter");
      }
    }
    await expect(page.getByRole("heading", { name: "Done for today" })).toBeVisible();
    await button(page, "Keep going").click();
    await expect(cell(page, 0)).toBeVisible();
  });

  expect(await practiseOn(page, "02")).toBe(POINTING);
  await expect(page.getByRole("main")).not.toContainText("Pointing");
  for (const name of ["Hint", "Back to solving"]) await button(page, name).click();
  await expect(await answer(page)).toContainText("It comes back on 5 March");

  expect(await practiseOn(page, "05")).toBe(POINTING);
  await expect(page.getByText("You got stuck here in a game on 1 March.")).toBeVisible();
  await expect(await answer(page)).toContainText("Solved unaided");
  expect(await practiseOn(page, "31")).not.toBe(POINTING);
  expect(await stored(page, "stall:")).toMatchObject([{ due: null, misses: 1 }]);
});

test("the daily practice draws on the player's games, after a reload too", async ({ page }) => {
  await startAfresh(page);
  await enter(page, FREED_CELL, 4);
  await win(page);
  await page.goto("./drill/");
  await expect(cell(page, 0)).toBeVisible();
  await page.reload();
  for (const name of ["Hint", "Show more", "Show the answer", "Next exercise", "Hint"]) {
    await button(page, name).press("Enter");
  }
  await expect(page.getByRole("region", { name: "Pointing pair" })).toBeVisible();
});

test("the profile tells what the games show, and the suggestion leads to a puzzle", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("./profile/");
  await expect(page.getByText("Finish a game, and you will see")).toBeVisible();
  await winWithAHint(page);
  await winWithAHint(page);
  await startAfresh(page);
  await page.clock.runFor(60_000);
  await enter(page, FREED_CELL, 4);
  await win(page);
  await fromMenu(page, "Learn");
  await expect(page.locator(".suggestion")).toContainText("in 2 of the last 3 games that had it");
  await expect(page.locator(".suggestion .primary")).toHaveText("Lesson");

  await toPlace(page, "Progress");
  const pointing = page.getByRole("listitem").filter({ hasText: "Pointing pair" });
  await expect(pointing.locator("dd")).toHaveText(["3 of 3", "1 of 3", /^1\smin/]);
  await expect(pointing).toContainText("Too few games for a trend");

  await page.goBack();
  await page.locator(".suggestion .primary").click();
  await button(page, "Play a puzzle that needs it").click();
  await boardIsReady(page);
  expect(solve((await readBoard(page)).givens)).not.toBe(solve(POINTING));
  await fromMenu(page, "Solution");
  await expect(button(page, /Hardest$/).first()).toContainText("Pointing pair");
});
