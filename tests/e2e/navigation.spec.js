// The start screen and the ways between the pages. Back never loses a game.

import {
  boardIsReady,
  button,
  continueGame,
  dialog,
  enter,
  fromMenu,
  goTo,
  openPuzzle,
  press,
  readBoard,
  startGame,
  toPlace,
  useSettings,
} from "./support/game.js";
import { HARD } from "./support/puzzles.js";
import { records, savedGame } from "./support/store.js";
import { expect, test } from "./support/test.js";

const back = (page) => page.evaluate(() => history.back());
const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name, level: 1 });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("the start screen leads everywhere, and has nothing behind it", async ({ page }) => {
    await test.step("the first start screen has nothing behind it, and stays", async () => {
      await page.goto("./");
      await expect(dialog(page)).toBeVisible();
      for (const _ of [1, 2, 3]) await page.keyboard.press("Escape");
      await page.mouse.click(5, 5);
      await expect(dialog(page)).toBeVisible();
    });

    await test.step("a newcomer sees the name, plain levels, the first game and today's puzzle", async () => {
      await expect(page.getByRole("dialog", { name: "Nonet" })).toBeVisible();
      await expect(dialog(page).locator("img.mark:visible")).toHaveJSProperty("complete", true);
      await expect(page.getByRole("radio", { name: "Easy" })).toHaveAccessibleDescription(
        "Start here",
      );
      await expect(link(page, /^Today’s puzzle/)).toContainText("streak");
      expect(await dialog(page).boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 });
      await link(page, /^New to Sudoku/).click();
      await expect(page).toHaveURL(/first-game\/$/);
      await page.goBack();
    });

    await test.step("every page can be reached without starting a game", async () => {
      for (const way of [
        ["Daily"],
        ["Learn", "How to play"],
        ["Progress", "Your games"],
        ["Import"],
        ["Print"],
        ["Settings"],
      ]) {
        for (const name of way) {
          await link(page, new RegExp(`^${name}`)).click();
          await expect(heading(page, name)).toBeVisible();
        }
        await toPlace(page, "Play");
      }
      expect(await savedGame(page)).toBeUndefined();
    });
  });

  test("Back retraces the way to the generated game", async ({ page }) => {
    await startGame(page);

    await test.step("Back from a side game retraces the way to the game that was left", async () => {
      await expect(button(page, "Back")).toHaveCount(0);
      await button(page, "All notes").click();
      const before = await readBoard(page);
      await goTo(page, "Import");
      await page.getByRole("textbox").fill(HARD);
      await button(page, "Play").click();
      await boardIsReady(page);
      await button(page, "Back").click();
      await expect(heading(page, "Import")).toBeVisible();
      await page.goBack();
      await boardIsReady(page);
      expect(await readBoard(page)).toEqual(before);
    });

    await test.step("Back returns from any depth of pages to the game", async () => {
      const before = await readBoard(page);
      await goTo(page, "Settings");
      await page.getByRole("link", { name: /^Backup/ }).click();
      await expect(page).toHaveURL(/backup\/$/);
      await back(page);
      await expect(page.getByRole("heading", { name: "Settings" })).toBeFocused();
      await back(page);
      await boardIsReady(page);
      expect(await readBoard(page)).toEqual(before);
    });

    await test.step("a page that was opened directly leads to the game", async () => {
      await page.goto("./how-to-play/");
      await expect(page.getByRole("main")).toContainText(/start on Easy.*Never guess/s);
      await button(page, "Back").click();
      await continueGame(page);
    });

    await test.step("for a returning player Continue leads, and the first game is not offered", async () => {
      await page.reload();
      await expect(dialog(page).locator(".offers > *").first()).toHaveAccessibleName(/^Continue/);
      await expect(dialog(page).locator(".primary")).toHaveAccessibleName(/^Continue/);
      await expect(link(page, /^New to Sudoku/)).toHaveCount(0);
    });
  });
});

test("Back closes dialogs and returns to a side game, unless that was deleted", async ({
  page,
  context,
}) => {
  await page.goto("./how-to-play/");

  await test.step("Back closes each dialog, and leaves the game as it was", async () => {
    await openPuzzle(page);
    await expect(button(page, "Back")).toHaveCount(0);
    await enter(page, 2, 4);
    const before = await readBoard(page);
    const openers = [
      () => button(page, "Menu").click(),
      () => fromMenu(page, "Pause"),
      () => fromMenu(page, "New puzzle"),
      () => page.keyboard.press("F1"),
    ];
    for (const open of openers) {
      await open();
      await expect(dialog(page)).toBeVisible();
      await back(page);
      await expect(dialog(page)).toHaveCount(0);
      expect(await readBoard(page)).toEqual(before);
    }
  });

  await test.step("dialogs that were closed leave no trail for Back to walk", async () => {
    for (const _ of [1, 2]) {
      await button(page, "Menu").click();
      await button(page, "Close").click();
    }
    await back(page);
    await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  });

  await test.step("Back from a side game returns to the start screen that opened it", async () => {
    await page.goto("./");
    await button(page, /^Saved game/).click();
    await button(page, "Back").click();
    await expect(button(page, /^Saved game/)).toBeVisible();
    await button(page, /^Saved game/).click();
  });

  await test.step("Back does not bring back a side game that was deleted", async () => {
    await button(page, "All notes").click();
    await goTo(page, "Settings");
    const other = await context.newPage();
    await other.goto("./games/");
    await button(other, "Delete").click();
    await button(dialog(other), "Delete").click();
    await expect.poll(() => records(page)).toEqual({});
    await page.reload();
    await button(page, "Back").click();
    await expect(button(page, "Play")).toBeVisible();
    expect([new URL(page.url()).search, await records(page)]).toEqual(["", {}]);
  });
});

test("the four places never shift, and lead back to the game", async ({ page }) => {
  await startGame(page);
  await button(page, "All notes").click();
  const before = await readBoard(page);
  const places = (scope) =>
    scope.locator(".places a:visible").evaluateAll((all) =>
      all.map((it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        return [it.textContent.trim(), ...[x, y, width, height].map(Math.round)];
      }),
    );
  for (const [width, height] of [
    [320, 533],
    [768, 1024],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    const onBoard = await places(page);
    await fromMenu(page, "New puzzle");
    const first = await places(dialog(page));
    expect(first.map(([name]) => name)).toEqual(["Play", "Daily", "Learn", "Progress"]);
    expect(onBoard).toEqual(width > 320 ? first : []);
    for (const name of ["Daily", "Learn", "Progress"]) {
      await toPlace(page, name);
      await expect(heading(page, name)).toBeVisible();
      await expect(page.locator(".places [aria-current]")).toHaveText(name);
      expect(await places(page)).toEqual(first);
    }
    await toPlace(page, "Play");
    await boardIsReady(page);
    expect((await readBoard(page)).notes).toEqual(before.notes);
  }
});

test("the menu has at most twelve controls, also for an expert", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 533 });
  await useSettings(page, { expert_tools: true });
  await openPuzzle(page);
  await expect(page.getByRole("radio", { name: "Link" })).toBeVisible();
  await press(page, "f", "e", "t", "l", "1", "2", "m");
  const controls = dialog(page).locator("button, a[href]");
  await expect(controls).toHaveCount(12);
  await button(page, "Expert tools").click();
  await expect(button(dialog(page), "Clear links")).toBeVisible();
  expect(await controls.count()).toBeLessThanOrEqual(12);
});
