// Playing with only the accessibility tree and the keyboard.

import { AxeBuilder } from "@axe-core/playwright";
import {
  announcement,
  button,
  cell,
  dialog,
  key,
  openPuzzle,
  results,
  solve,
  useSettings,
} from "./support/game.js";
import { HARD } from "./support/puzzles.js";
import { listen } from "./support/screen-reader.js";
import { expect, test } from "./support/test.js";

test("a game is won by the accessibility tree and the keyboard alone", async ({ page }) => {
  await page.goto("./");
  const reader = await listen(page);
  await expect.poll(reader.focused).toMatch(/^play$/i);
  await page.keyboard.press("Enter");
  await expect.poll(reader.focused).toBe("Sudoku board");

  const heard = (name) => {
    const [, row, column, digit] = name.match(/^Row (\d), column (\d): (\d|empty)/);
    return { index: (row - 1) * 9 + (column - 1), digit: digit === "empty" ? "." : digit };
  };
  const board = (await reader.names("gridcell")).map(heard).sort((a, b) => a.index - b.index);
  const solution = solve(board.map((it) => it.digit).join(""));
  for (const _ of board.filter((it) => it.digit === ".")) {
    await page.keyboard.press("e");
    await page.keyboard.press(solution[heard(await reader.focused()).index]);
  }
  await expect(announcement(page)).toHaveText(/^Solved in \d+:\d\d$/);
  await expect(results(page)).toBeFocused();
});

test("the board, the pad and the dialogs have their names and keep the focus", async ({ page }) => {
  await openPuzzle(page);
  const labels = new AxeBuilder({ page })
    .setLegacyMode()
    .include(".pad")
    .withRules("label-content-name-mismatch");

  await test.step("a key's name holds its visible label", async () => {
    await expect(key(page, 5)).toHaveAccessibleName("5, 6 left");
    expect((await labels.analyze()).violations).toEqual([]);
  });

  await test.step("the grid has rows and one tab stop, and a cell's name says all", async () => {
    await expect(page.getByRole("grid").getByRole("row")).toHaveCount(9);
    await button(page, "Pause the game").focus();
    await page.keyboard.press("Tab");
    await expect(cell(page, 0)).toBeFocused();
    await expect(cell(page, 0)).toHaveAttribute("aria-selected", "true");

    for (const name of ["e", "5", "e", "Shift+Digit2", "Shift+Digit6", "Tab"])
      await page.keyboard.press(name);
    await expect(button(page, "Undo")).toBeFocused();
    await expect(cell(page, 0)).toHaveAccessibleName("Row 1, column 1: 5, given, conflict");
    await expect(cell(page, 3)).toHaveAccessibleName("Row 1, column 4: empty, notes 2 6");
    await page.keyboard.press("Shift+Tab");
    await expect(cell(page, 3)).toBeFocused();
  });

  await test.step("dialogs take the focus and give it back", async () => {
    await button(page, "Menu").press("Enter");
    await expect(dialog(page).locator(":focus")).toHaveCount(1);
    await button(page, "Pause").press("Enter");
    await expect(button(page, "Resume")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(button(page, "Menu")).toBeFocused();
  });

  await test.step("a key's name holds its label in Russian too", async () => {
    await useSettings(page, { language: "ru" });
    await openPuzzle(page, HARD);
    await expect(key(page, 5)).toHaveAccessibleName("5, осталось 5");
    expect((await labels.analyze()).violations).toEqual([]);
  });
});

test("each move and reading is announced once, and the clock never", async ({ page }) => {
  await page.clock.install();
  await openPuzzle(page);
  await announcement(page).evaluate((region) => {
    window.said = [];
    const record = () => window.said.push(region.textContent);
    new MutationObserver(record).observe(region, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  for (const name of ["e", "4", "5", "z", "0", "Shift+Digit1", "r", "r", "c", "b"]) {
    await page.keyboard.press(name);
  }
  await page.clock.runFor(3000);
  const row = "Row 1: 5, 3, empty, empty, 7, empty, empty, empty, empty";
  expect(await page.evaluate(() => window.said)).toEqual([
    "Entered 4",
    "5 repeats. Mistakes 1",
    "Undone. Row 1, column 3: 4",
    "Erased",
    "Note 1 added",
    row,
    row,
    "Column 3: empty, empty, 8, empty, empty, empty, empty, empty, empty",
    "Box 1: 5, 3, empty, 6, empty, empty, empty, 9, 8",
  ]);
});
