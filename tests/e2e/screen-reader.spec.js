// Playing with only the accessibility tree and the keyboard.

import AxeBuilder from "@axe-core/playwright";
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
import { expect, test } from "./support/test.js";

/** Chromium's own tree, as a screen reader gets it. */
async function listen(page) {
  const session = await page.context().newCDPSession(page);
  const tree = async () => (await session.send("Accessibility.getFullAXTree")).nodes;
  const isFocused = ({ role, properties }) =>
    role?.value !== "RootWebArea" &&
    properties?.some((it) => it.name === "focused" && it.value.value);
  return {
    names: async (role) =>
      (await tree()).filter((node) => node.role?.value === role).map((node) => node.name.value),
    focused: async () => (await tree()).find(isFocused)?.name.value,
  };
}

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

test("the grid has rows and one tab stop, and a cell's name says all", async ({ page }) => {
  await openPuzzle(page);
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

test("browse mode, which reads text and not labels, finds every cell of a lesson", async ({
  page,
}) => {
  await page.goto("techniques/naked-pair/");
  await expect(page.getByRole("cell")).toHaveCount(81);
  const texts = await (await listen(page)).names("StaticText");
  expect(texts.filter((text) => /^Row \d, column \d: (\d|empty)/.test(text))).toHaveLength(81);
});

test("a key's name holds its visible label, in both languages", async ({ page }) => {
  await openPuzzle(page);
  await expect(key(page, 5)).toHaveAccessibleName("5, 6 left");
  const axe = new AxeBuilder({ page }).include(".pad").withRules("label-content-name-mismatch");
  expect((await axe.analyze()).violations).toEqual([]);
  await useSettings(page, { language: "ru" });
  await openPuzzle(page);
  await expect(key(page, 5)).toHaveAccessibleName("5, осталось 6");
  expect((await axe.analyze()).violations).toEqual([]);
});

for (const [language, keys] of [
  ["en", ["F1", "?"]],
  ["ru", ["F1"]],
]) {
  test(`in ${language} the keys listed for help are ${keys}`, async ({ page }) => {
    await useSettings(page, { language });
    await page.goto("how-to-play/");
    await expect(page.locator("dd", { hasText: "F1" }).locator("kbd")).toHaveText(keys);
  });
}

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

test("a click with no pointer, as a screen reader sends, selects a cell", async ({ page }) => {
  await openPuzzle(page);
  await cell(page, 2).dispatchEvent("click");
  await expect(cell(page, 2)).toHaveAttribute("aria-selected", "true");
});

test("dialogs take the focus and give it back", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Menu").press("Enter");
  await expect(dialog(page).locator(":focus")).toHaveCount(1);
  await button(page, "Pause").press("Enter");
  await expect(button(page, "Resume")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Menu")).toBeFocused();
});
