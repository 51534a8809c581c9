// What spares the player work during a game: all notes, the check, highlights and a quick ending.

import { finger, middleOf, PHONE } from "./support/android.js";
import {
  afterPaint,
  announcement,
  blanks,
  button,
  candidates,
  cell,
  clock,
  dialog,
  EASY,
  enter,
  fillIn,
  fromMenu,
  key,
  openPuzzle,
  readBoard,
  results,
  select,
  solve,
  startGame,
  stored,
  useSettings,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

test.use(PHONE);

const allNotes = (digits) =>
  [...digits].map((digit, index) => (digit === "." ? candidates(digits, index).join("") : ""));

test("All notes leaves the player's own notes as they are", async ({ page }) => {
  await openPuzzle(page);
  await select(page, 2);
  await page.keyboard.press("Shift+Digit4");
  await button(page, "All notes").click();
  expect((await readBoard(page)).notes).toEqual(allNotes(EASY).with(2, "4"));
  await button(page, "All notes").click();
  await expect(announcement(page)).toHaveText("Every empty cell has its notes");
});

test("a setting starts and restarts each game with all notes", async ({ page }) => {
  await page.goto("./settings/");
  await page.getByRole("switch", { name: "Start with all notes" }).click();
  await startGame(page);
  const { givens, notes } = await readBoard(page);
  expect(notes).toEqual(allNotes(givens));
  const [index] = blanks(givens);
  await enter(page, index, solve(givens)[index]);
  await fromMenu(page, "Restart");
  expect(await readBoard(page)).toMatchObject({ digits: givens, notes });
  await openPuzzle(page);
  expect((await readBoard(page)).notes).toEqual(allNotes(EASY));
});

test("Check says whether the digits are right, and counts as a hint", async ({ page }) => {
  const check = page.getByRole("region", { name: "Check" });
  const hints = async () => (await stored(page, `side:${EASY}`)).hints;
  await openPuzzle(page);
  await fromMenu(page, "Check");
  await expect(check).toHaveText("Nothing to check yet.");
  expect(await hints()).toBe(0);

  await enter(page, 2, 4);
  await expect(check).toBeHidden();
  await fromMenu(page, "Check");
  await expect(announcement(page)).toHaveText("Every digit so far is right.");
  expect(await hints()).toBe(1);

  await enter(page, 3, 2);
  await fromMenu(page, "Check");
  await expect(check).toContainText("One of your digits is wrong.");
  expect((await readBoard(page)).red).toEqual([]);
  await button(check, "Show").click();
  await expect(announcement(page)).toContainText("The 2 in A (row 1, column 4) is wrong.");
  expect(await hints()).toBe(2);
});

test("with a given selected, a key highlights its digit and tints its notes' cells", async ({
  page,
}) => {
  await openPuzzle(page);
  await button(page, "All notes").click();
  await cell(page, 0).click();
  await key(page, 4).click();
  await expect(page.locator(".cell.same > span")).toHaveText(["4", "4"]);
  const fills = await page
    .locator("[data-notes]")
    .evaluateAll((all) => all.map((it) => [it.dataset.notes, getComputedStyle(it).background]));
  const tints = new Set(fills.filter(([notes]) => notes.includes("4")).map(([, fill]) => fill));
  expect(tints.size).toBe(1);
  expect(fills.filter(([notes, fill]) => !notes.includes("4") && tints.has(fill))).toEqual([]);
  await key(page, 4).click();
  await expect(page.locator(".cell.same > span")).toHaveText(["5", "5", "5"]);
});

test("tapping the clock pauses, and keeps the selection", async ({ page }) => {
  await openPuzzle(page);
  await cell(page, 2).tap();
  await clock(page).tap({ position: { x: 8, y: 8 } });
  await expect(dialog(page)).toHaveAccessibleName("Paused");
  await button(page, "Resume").tap();
  expect((await readBoard(page)).selected).toEqual([2]);
  await button(page, "Pause the game").press("Enter");
  await expect(dialog(page)).toHaveAccessibleName("Paused");
});

test("the menu has a few groups, and the game's own is first", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Menu").click();
  const groups = dialog(page).getByRole("group");
  await expect(groups).toHaveCount(4);
  await expect(groups.first()).toHaveAccessibleName("This game");
  await expect(groups.first().locator("button > span")).toHaveText([
    "Pause",
    "Check",
    "Colour cells",
    "Restart",
    "Solution",
    "Share",
    "New puzzle",
  ]);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`Finish comes at fifteen cells and wins (motion: ${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await useSettings(page, { quick_ending: true });
    await startGame(page);
    const board = await page.getByRole("grid").boundingBox();
    await fillIn(page, { leave: 16 });
    await expect(page.locator(".finish")).toBeAttached();
    await expect(button(page, "Finish")).toHaveCount(0);
    await fillIn(page, { leave: 15 });
    await expect(button(page, "Finish")).toBeVisible();
    expect(await page.getByRole("grid").boundingBox()).toEqual(board);
    await button(page, "Finish").tap();
    await expect(results(page)).toContainText(/New record.*No mistakes · Best time/);
  });
}

for (const isOn of [true, false]) {
  test(`a double tap enters an only note, if the quick ending is on (${isOn})`, async ({
    page,
  }) => {
    await useSettings(page, { quick_ending: isOn, all_notes: true });
    await openPuzzle(page);
    const [touch, centre] = [await finger(page), await middleOf(cell(page, 40))];
    for (const pause of [undefined, 700]) await touch.tap(centre, pause);
    await afterPaint(page);
    await expect(cell(page, 40)).toHaveAttribute("data-notes", "5");
    for (const pause of [undefined, 150]) await touch.tap(centre, pause);
    await afterPaint(page);
    expect((await readBoard(page)).digits[40]).toBe(isOn ? "5" : ".");
  });
}
