import { AxeBuilder } from "@axe-core/playwright";
import * as game from "./support/game.js";
import { expect, test } from "./support/test.js";

const figures = (page) => page.locator(".totals dd");
const rows = (page) => page.getByRole("listitem");
const NONE = ["—", "0", "0", "—", "0", "0"];

/** Ten Easy games: a record of 5:00, a hinted win of 2:30, and eight losses. */
async function visitWithHistory(page) {
  const lost = { ending: "lost", time: 61_000, mistakes: 3, hints: 0 };
  const recent = [
    { ending: "record", time: 300_000, mistakes: 0, hints: 0 },
    { ending: "won", time: 150_000, mistakes: 1, hints: 2 },
    ...Array(8).fill(lost),
  ].map((result, id) => {
    return { id, givens: game.EASY, level: "easy", mode: "lives", date: "2026-01-05", ...result };
  });
  const empty = { wins: 0, losses: 0, streak: 0, best_streak: 0, best_time: null };
  const easy = { wins: 2, losses: 8, streak: 0, best_streak: 2, best_time: 300_000 };
  const data = { levels: [easy, empty, empty, empty], recent, counted: [] };
  await page.goto("./statistics/");
  await page.evaluate(
    (text) => localStorage.setItem("nonet:statistics", text),
    JSON.stringify({ version: 1, data }),
  );
  await page.reload();
}

test("games count at their level, and one can be played again as a side game", async ({ page }) => {
  await game.startGame(page, { level: "Medium" });
  const abandoned = await game.readBoard(page);
  await game.fromMenu(page, "New puzzle");
  await game.play(page);
  await game.win(page);
  await game.fromMenu(page, "Statistics");
  await expect(page.getByRole("radio", { name: "Medium" })).toBeChecked();
  await expect(figures(page)).toHaveText([/^\d+:\d\d$/, "1", "1", "50%", "1", "1"]);
  await expect(rows(page)).toContainText(["Record", "Abandoned"]);

  await game.button(rows(page).last(), "Play again").click();
  await game.boardIsReady(page);
  expect((await game.readBoard(page)).digits).toBe(abandoned.givens);
  await game.win(page);
  await game.fromMenu(page, "Statistics");
  await expect(rows(page)).toHaveCount(2);

  await page.getByRole("radio", { name: "Easy" }).check();
  await expect(figures(page)).toHaveText(NONE);
  await expect(page.getByText("No games at this level yet")).toBeVisible();
});

test("the chart draws the wins to scale, and the list has every game", async ({ page }) => {
  await visitWithHistory(page);
  await expect(figures(page)).toHaveText(["5:00", "2", "8", "20%", "0", "2"]);
  const chart = page.getByRole("img", { name: /latest: 5:00, 2:30$/ });
  await expect(chart.locator(".scale span")).toHaveText(["0:00", "2:00", "4:00", "6:00"]);
  const height = async (selector) => (await chart.locator(selector).boundingBox()).height;
  expect((await height(".bar:first-child")) / (await height(".bars"))).toBeCloseTo(5 / 6, 1);
  expect((await height(".bar.hinted")) / (await height(".bars"))).toBeCloseTo(2.5 / 6, 1);
  await expect(page.getByText("Average 3:45")).toBeVisible();

  await expect(rows(page)).toHaveCount(8);
  await game.button(page, "Show all").click();
  await expect(rows(page)).toHaveCount(10);
  await expect(rows(page).nth(8)).toContainText("Won 2:30 5 January 2026, 1 mistake, 2 hints");
  await expect(rows(page).nth(8).getByRole("button")).toBeFocused();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("resetting asks first", async ({ page }) => {
  await visitWithHistory(page);
  const ask = game.button(page, "Reset statistics");
  await ask.click();
  await expect(game.button(page, "Cancel")).toBeFocused();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.keyboard.press("Enter");
  await expect(ask).toBeFocused();
  await expect(figures(page).first()).toHaveText("5:00");

  await ask.click();
  await game.button(page, "Reset").click();
  await expect(game.announcement(page)).toHaveText("Statistics reset.");
  await page.reload();
  await expect(figures(page)).toHaveText(NONE);
  await expect(ask).toHaveCount(0);
});
