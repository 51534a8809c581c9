// What the end of a game shows, and where it leads.

import {
  blanks,
  boardIsReady,
  button,
  enter,
  fillIn,
  fromMenu,
  openPuzzle,
  readBoard,
  results,
  solve,
  startGame,
  stored,
  win,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

const offer = (page) => results(page).getByRole("switch", { name: "Quick ending" });

async function loseInLastRow(page) {
  await startGame(page, { mode: "3 lives" });
  const { givens } = await readBoard(page);
  const index = blanks(givens).at(-1);
  const wrong = [..."123456789"].filter((digit) => digit !== solve(givens)[index]);
  for (const digit of wrong.slice(0, 3)) await enter(page, index, digit);
  await expect(results(page)).toBeVisible();
}

test("a win bursts into confetti", async ({ page }) => {
  await startGame(page);
  await fromMenu(page, "Pause");
  await button(page, "Resume").click();
  await page.evaluate(() => {
    window.animations = new Set();
    addEventListener("animationstart", (event) => window.animations.add(event.animationName));
  });
  await win(page);
  expect(await page.evaluate(() => [...window.animations])).toContain("burst");
  await expect(page.locator(".confetti")).toHaveCount(0);
});

test("one tap starts another at that level, whose time is set against the average", async ({
  page,
}) => {
  await startGame(page, { level: "Hard", mode: "3 lives" });
  await win(page);
  await expect(results(page)).toContainText(/Hardest step: (X|XY)-wing|Hardest step: \w+ triple/);
  await expect(results(page)).not.toContainText("average");
  await expect(results(page).getByRole("term").first()).toHaveText("Win");

  await button(page, "Another Hard").click();
  await expect(results(page)).toBeHidden();
  await boardIsReady(page);
  expect((await stored(page, "game")).start).toMatchObject({ level: "hard", mode: "lives" });
  await win(page);
  await expect(results(page)).toContainText(/(\d:\d\d (under|over)|Just) your average/);
  await expect(results(page).getByRole("term").first()).toHaveText("Wins");
});

test("a side game's results never abandon the generated game with one tap", async ({ page }) => {
  await startGame(page);
  await openPuzzle(page);
  await win(page);
  await expect(results(page).locator("footer .button")).toHaveText(["New game"]);
});

test("Another warns first if a game has begun in another tab", async ({ page, context }) => {
  await startGame(page);
  await win(page);
  await startGame(await context.newPage());
  await page.bringToFront();
  await expect.poll(() => stored(page, "game")).toBeTruthy();
  await button(page, "Another Easy").click();
  await expect(button(page, "Play")).toHaveAccessibleDescription(/count as a loss/);
});

test("the quick ending is off at first, and is offered once", async ({ page }) => {
  await startGame(page);
  await fillIn(page, { leave: 3 });
  await expect(button(page, "Finish")).toHaveCount(0);
  await win(page);
  await expect(offer(page)).not.toBeChecked();
  await button(page, "Another Easy").click();
  await expect(results(page)).toBeHidden();
  await win(page);
  await expect(offer(page)).toHaveCount(0);
});

test("taking the offer brings Finish in the next game", async ({ page }) => {
  await startGame(page);
  await win(page);
  await offer(page).click();
  await button(page, "Another Easy").click();
  await expect(results(page)).toBeHidden();
  await fillIn(page, { leave: 3 });
  await expect(button(page, "Finish")).toBeVisible();
});

test("on a small phone the results hide no row, and can be put aside", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 533 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await loseInLastRow(page);
  const board = () => page.getByRole("grid").boundingBox();
  const small = await board();
  expect(small.y + small.height).toBeLessThanOrEqual((await results(page).boundingBox()).y);

  await button(page, "Details").click();
  await expect(results(page).getByRole("definition")).toHaveCount(0);
  const whole = await board();
  expect(whole.width).toBeGreaterThan(295);
  expect(whole.y + whole.height).toBeLessThanOrEqual((await results(page).boundingBox()).y);
  await button(page, "Details").click();
  await expect(results(page).getByRole("definition")).toHaveCount(5);
});

test("on a phone on its side, the buttons need no scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 304 });
  await loseInLastRow(page);
  for (const name of ["Share", "New game", "Another Easy"]) {
    await expect(button(results(page), name)).toBeInViewport({ ratio: 1 });
  }
});
