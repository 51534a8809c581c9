// A tour of every page with no connection.

import { button, fromMenu, play } from "../support/game.js";
import { chooseLanguage } from "../support/languages.js";
import { becomesOffline, contentsOf, visitOnce } from "../support/offline.js";
import { DIST } from "../support/server.js";
import { expect, test } from "../support/test.js";

async function expectPage(page) {
  await expect(page.locator("main h1")).not.toBeEmpty();
  await expect(page.locator("main h1")).not.toHaveText(/no such page|not downloaded|did not load/i);
}

test.use({ serviceWorkers: "allow" });

test("every page opens offline at its own address", async ({ page, site }) => {
  await visitOnce(page, site);
  for (const route of (await contentsOf(DIST)).routes) {
    await page.goto(`./${route}`);
    await expectPage(page);
    await expect(page.locator(".waiting")).toHaveCount(0);
    await expect(page.getByRole("alert").filter({ hasText: /./ }), route).toHaveCount(0);
  }
});

test("a new game starts offline at every level, in each language used", async ({ page, site }) => {
  await page.goto("./");
  await becomesOffline(page);
  // Only a language that has been used is kept.
  await chooseLanguage(page, "ru");
  await expect(button(page, "Играть")).toBeVisible();
  await chooseLanguage(page, "en");
  await expect(button(page, "Play")).toBeVisible();
  await site.stop();
  await page.reload();
  for (const level of ["Easy", "Medium", "Hard", "Insane"]) {
    await play(page, { level });
    await expect(page.locator(".top-bar")).toContainText(level);
    await fromMenu(page, "New puzzle");
  }
  await chooseLanguage(page, "ru");
  await play(page, { level: "Лёгкий" });
  await expect(page.locator(".top-bar")).toContainText("Лёгкий");
});
