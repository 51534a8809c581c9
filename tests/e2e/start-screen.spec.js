// The first screen, and the ways between the pages.

import {
  boardIsReady,
  button,
  dialog,
  enter,
  fromMenu,
  openPuzzle,
  readBoard,
  startGame,
} from "./support/game.js";
import { HARD } from "./support/puzzles.js";
import { expect, test } from "./support/test.js";

const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name, level: 1 });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("a newcomer sees the name, plain levels, the first game and today's puzzle", async ({
    page,
  }) => {
    await page.goto("./");
    await expect(page.getByRole("dialog", { name: "Nonet" })).toBeVisible();
    await expect(dialog(page).locator("img.mark")).toHaveJSProperty("complete", true);
    await expect(page.getByRole("radio", { name: "Easy" })).toHaveAccessibleDescription(
      "Start here",
    );
    await expect(link(page, /^Today’s puzzle/)).toContainText("streak");
    expect(await dialog(page).boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 });
    await link(page, /^New to Sudoku/).click();
    await expect(page).toHaveURL(/first-game\/$/);
  });

  test("for a returning player Continue leads, and the first game is not offered", async ({
    page,
  }) => {
    await startGame(page);
    await page.reload();
    await expect(dialog(page).locator(".offers > *").first()).toHaveAccessibleName(/^Continue/);
    await expect(dialog(page).locator(".primary")).toHaveAccessibleName(/^Continue/);
    await expect(link(page, /^New to Sudoku/)).toHaveCount(0);
  });

  test("every page can be reached without starting a game", async ({ page }) => {
    await page.goto("./");
    const behindMore = ["How to play", "Saved games", "Print"];
    for (const name of ["Daily", "Learn", "Statistics", "Import", "Settings", ...behindMore]) {
      if (behindMore.includes(name)) await dialog(page).getByText("More").click();
      await link(dialog(page), name).click();
      await expect(heading(page, name)).toBeVisible();
      await page.goBack();
    }
    expect(await page.evaluate(() => localStorage.getItem("nonet:game"))).toBeNull();
  });

  test("Back from a side game retraces the way to the game that was left", async ({ page }) => {
    await startGame(page);
    await expect(button(page, "Back")).toHaveCount(0);
    await button(page, "All notes").click();
    const before = await readBoard(page);
    await fromMenu(page, "Import");
    await page.getByRole("textbox").fill(HARD);
    await button(page, "Play").click();
    await boardIsReady(page);
    await button(page, "Back").click();
    await expect(heading(page, "Import")).toBeVisible();
    await page.goBack();
    await boardIsReady(page);
    expect(await readBoard(page)).toEqual(before);
  });

  test("Back from a side game returns to the start screen that opened it", async ({ page }) => {
    await openPuzzle(page);
    await expect(button(page, "Back")).toHaveCount(0);
    await enter(page, 2, 4);
    await page.goto("./");
    await button(page, /^Saved game/).click();
    await button(page, "Back").click();
    await expect(button(page, /^Saved game/)).toBeVisible();
  });
});

for (const [width, height] of [
  [768, 1024],
  [1440, 900],
]) {
  test(`at ${width}×${height} the navigation is in view, and leads back to the game`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await openPuzzle(page);
    await enter(page, 2, 4);
    const before = await readBoard(page);
    const navigation = page.getByRole("navigation", { name: "Pages" });
    for (const name of ["Daily", "Learn", "Statistics", "Import"]) {
      await expect(link(navigation, name)).toBeInViewport({ ratio: 1 });
      await link(navigation, name).click();
      await expect(heading(page, name)).toBeVisible();
      await expect(navigation.locator("[aria-current=page]")).toHaveText(name);
    }
    await link(navigation, "Play").click();
    await boardIsReady(page);
    expect((await readBoard(page)).digits).toBe(before.digits);
  });
}
