// How long puzzles take, and the puzzle that fits the time.

import { boardIsReady, button, dialog, EASY, results, win } from "./support/game.js";
import { box } from "./support/import-page.js";
import { holdBack } from "./support/network.js";
import { expect, test } from "./support/test.js";

const ABOUT = /about \d+\smin/;
const minutesIn = (text) => Number(text.match(/(\d+)\smin/)[1]);

test("the start screen, the calendar and Import tell the minutes, but not for a Killer", async ({
  page,
}) => {
  await page.goto("./");
  const levels = page.locator(".difficulty .choice");
  await expect(levels).toContainText([ABOUT, ABOUT, ABOUT, ABOUT]);
  await page.getByRole("radio", { name: "Killer" }).check();
  await expect(levels.first()).toContainText("Simple sums");
  await expect(dialog(page).getByText(ABOUT)).toHaveCount(0);

  const release = await holdBack(page, /assistant-worker_loader/);
  await page.goto("daily/");
  await expect(button(page, /^Newspaper/)).toHaveAccessibleName("Newspaper");
  release();
  await expect(page.getByRole("button", { name: /^Newspaper/ })).toContainText(ABOUT);
  await expect(page.getByRole("button", { name: /^Killer/ })).toContainText("Not started");

  await page.goto("open/");
  await box(page).fill(EASY);
  await expect(page.locator(".verdict")).toContainText(ABOUT);
});

test("a puzzle fits the time, and after three wins the minutes follow the player", async ({
  page,
}) => {
  await page.goto("./");
  await page.getByRole("link", { name: "By time" }).click();
  const choice = page.getByRole("button", { name: /^I have 10 minutes/ });
  const told = minutesIn(await choice.locator("small").textContent());
  expect(told).toBeGreaterThanOrEqual(5);
  expect(told).toBeLessThan(10);
  await choice.click();
  await boardIsReady(page);
  await win(page);
  await expect(results(page)).toContainText(`under the estimate of ${told} min`);

  for (const _ of [2, 3]) {
    await button(results(page), /^Another/).press("Enter");
    await expect(results(page)).toHaveCount(0);
    await win(page);
  }
  await button(results(page), "New puzzle").press("Enter");
  await expect(page.locator(".difficulty .choice").first()).toContainText("about 1 min");
});
