// The board and the pad, by pointer.

import {
  allNotes,
  announcement,
  blanks,
  button,
  candidates,
  cell,
  cells,
  clock,
  dialog,
  EASY,
  enter,
  fromMenu,
  key,
  openPuzzle,
  readBoard,
  select,
  undoAll,
  useSettings,
} from "./support/game.js";
import { savedGame } from "./support/store.js";
import { expect, test } from "./support/test.js";

const lit = (page) => page.locator(".cell.same > [aria-hidden]");

const notes = async (page, ...indices) => {
  const board = await readBoard(page);
  return indices.map((index) => board.notes[index]);
};

const WAYS_TO_SELECT = {
  "a drag": async (page) => {
    await cell(page, 5).hover();
    await page.mouse.down();
    for (const index of [6, 7]) await cell(page, index).hover();
    await page.mouse.up();
  },
  "Shift and arrows": async (page) => {
    await cell(page, 5).click();
    for (const _ of [6, 7]) await page.keyboard.press("Shift+ArrowRight");
  },
  "Ctrl and clicks": async (page) => {
    for (const index of [5, 6, 8, 7, 8]) await cell(page, index).click({ modifiers: ["Control"] });
  },
};

test("cells are selected, written in and noted", async ({ page }) => {
  await openPuzzle(page);

  await test.step("with no selection a key highlights its digit, until it is tapped again", async () => {
    await key(page, 7).click();
    await expect(lit(page)).toHaveText(["7", "7", "7"]);
    await key(page, 7).click();
    await expect(lit(page)).toHaveCount(0);
    expect((await readBoard(page)).digits).toBe(EASY);
  });

  await test.step("a later tap, a tap outside and Esc each clear the selection", async () => {
    const ways = [
      () => cell(page, 2).click({ delay: 450 }),
      () => page.mouse.click(2, 300),
      () => page.keyboard.press("Escape"),
    ];
    for (const clear of ways) {
      await cell(page, 2).click();
      expect((await readBoard(page)).selected).toEqual([2]);
      await clear();
      expect((await readBoard(page)).selected).toEqual([]);
    }
  });

  await test.step("a selection shades its houses and highlights its digit, in notes too", async () => {
    await cell(page, 40).click();
    await page.keyboard.press("Shift+Digit5");
    await cell(page, 0).click();
    await expect(page.locator(".cell.peer")).toHaveCount(20);
    await expect(lit(page)).toHaveText(["5", "5", "5"]);
    await expect(page.locator(".note.same")).toHaveText(["5"]);
  });

  await test.step("Unlimited marks a repeat while it lasts, and gives nothing else away", async () => {
    await enter(page, 2, 1);
    expect((await readBoard(page)).red).toEqual([]);
    await expect(key(page, 1)).toHaveAccessibleName("1, 5 left");
    await expect(announcement(page)).toHaveText("Entered 1");

    await enter(page, 2, 5);
    expect((await readBoard(page)).red).toEqual([0, 2]);
    await expect(key(page, 5)).toHaveAccessibleName("5, 6 left");
    await button(page, "Undo").click();
    expect((await readBoard(page)).red).toEqual([]);
    await expect(page.getByText("Mistakes 1", { exact: true })).toBeVisible();
  });

  await test.step("Erase clears a digit", async () => {
    await button(page, "Erase").click();
    expect((await readBoard(page)).digits).toBe(EASY);
  });

  await test.step("a key whose digit is all placed stops at zero and still works", async () => {
    for (const index of [5, 17, 51, 64]) await enter(page, index, 8);
    await expect(key(page, 8)).toHaveAccessibleName("8, 0 left");
    await enter(page, 2, 8);
    await expect(cell(page, 2)).toHaveAttribute("data-digit", "8");
    await undoAll(page);
  });

  await test.step("notes toggle, leave with an entry among their peers, and return with undo", async () => {
    await button(page, "Notes").click();
    await expect(button(page, "Notes")).toHaveAttribute("aria-pressed", "true");
    for (const digit of [8, 4, 1]) await enter(page, 3, digit);
    await expect(cells(page).and(page.locator("[data-notes]"))).toHaveAttribute(
      "data-notes",
      "148",
    );

    await button(page, "Notes").click();
    await enter(page, 2, 4);
    await expect(cell(page, 3)).toHaveAttribute("data-notes", "18");
    await cell(page, 80).click();
    await button(page, "Undo").click();
    await expect(cell(page, 3)).toHaveAttribute("data-notes", "148");
    expect((await readBoard(page)).selected).toEqual([2]);
    await undoAll(page);
  });

  await test.step("a long press on a key enters a note, and a short one the digit", async () => {
    await cell(page, 2).click();
    await key(page, 4).hover();
    await page.mouse.down();
    await expect(cell(page, 2)).toHaveAttribute("data-notes", "4");
    await page.mouse.up();
    await expect(cell(page, 2)).not.toHaveAttribute("data-digit");
    await key(page, 4).click();
    await expect(cell(page, 2)).toHaveAttribute("data-digit", "4");
  });

  await test.step("a click with no pointer, as a screen reader sends, selects a cell", async () => {
    await undoAll(page);
    await cell(page, 2).dispatchEvent("click");
    await expect(cell(page, 2)).toHaveAttribute("aria-selected", "true");
  });
});

test("several cells are noted and erased in one move", async ({ page }) => {
  await openPuzzle(page);
  for (const [way, selectThree] of Object.entries(WAYS_TO_SELECT)) {
    await test.step(`they are selected by ${way}`, async () => {
      await page.keyboard.press("Escape");
      await selectThree(page);
      expect((await readBoard(page)).selected).toEqual([5, 6, 7]);
    });
  }

  await key(page, 2).click();
  expect(await notes(page, 5, 6, 7)).toEqual(["2", "2", "2"]);
  await button(page, "Erase").click();
  expect(await notes(page, 5, 6, 7)).toEqual(["", "", ""]);
  await button(page, "Undo").click();
  expect(await notes(page, 5, 6, 7)).toEqual(["2", "2", "2"]);
});

test("the tools of the pad and the menu do their jobs", async ({ page }) => {
  await openPuzzle(page);

  await test.step("All notes fills in every candidate as one move, which Redo makes again", async () => {
    await button(page, "All notes").click();
    const expected = blanks(EASY).map((index) => candidates(EASY, index).join(""));
    expect(await notes(page, ...blanks(EASY))).toEqual(expected);
    await button(page, "Undo").click();
    await expect(page.locator("[data-notes]")).toHaveCount(0);
    await button(page, "Redo").click();
    expect(await notes(page, ...blanks(EASY))).toEqual(expected);
  });

  await test.step("with a given selected, a key highlights its digit and tints its notes' cells", async () => {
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
    await undoAll(page);
  });

  await test.step("All notes leaves the player's own notes as they are", async () => {
    await select(page, 2);
    await page.keyboard.press("Shift+Digit4");
    await button(page, "All notes").click();
    expect((await readBoard(page)).notes).toEqual(allNotes(EASY).with(2, "4"));
    await button(page, "All notes").click();
    await expect(announcement(page)).toHaveText("Every empty cell has its notes");
    await undoAll(page);
  });

  await test.step("Check says whether the digits are right, and counts as a hint", async () => {
    const check = page.getByRole("region", { name: "Check" });
    const hints = async () => (await savedGame(page, EASY)).hints;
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

  await test.step("the menu has this game's actions", async () => {
    await button(page, "Menu").click();
    await expect(dialog(page).locator(".tile > span")).toHaveText([
      "Pause",
      "Restart",
      "Colour cells",
      "Check",
      "Solution",
      "Share",
    ]);
    await page.keyboard.press("Escape");
  });

  await test.step("a restart clears the board, while the clock and the mistakes carry on", async () => {
    await enter(page, 2, 5);
    await expect(clock(page)).not.toHaveText("0:00");
    await fromMenu(page, "Restart");
    expect((await readBoard(page)).digits).toBe(EASY);
    await expect(page.locator(".mistakes")).toHaveText("Mistakes 1");
    expect(await clock(page).textContent()).not.toBe("0:00");
  });
});

test("colours can differ in pattern, are saved, and can be undone", async ({ page }) => {
  await useSettings(page, { patterns: true });
  await openPuzzle(page);
  await fromMenu(page, "Colour cells");
  for (const colour of [1, 2, 3, 4]) await enter(page, colour, colour);
  const patterns = await page
    .locator(".cell[data-colour] [data-tint]")
    .evaluateAll((all) =>
      all.map((it) => getComputedStyle(it).backgroundImage.replace(/rgba?\(.*?\)/g, "")),
    );
  expect(new Set(patterns).size).toBe(4);
  await button(page, "Done").click();
  await expect(key(page, 9)).toBeVisible();

  await openPuzzle(page);
  await expect(cell(page, 2)).toHaveAccessibleName(/purple/);
  await page.keyboard.press("z");
  expect((await readBoard(page)).colours.slice(0, 5).join("")).toBe(".123.");
  await page.keyboard.press("p");
  await button(page, "Clear all").click();
  await expect(page.locator(".cell[data-colour]")).toHaveCount(0);
});
