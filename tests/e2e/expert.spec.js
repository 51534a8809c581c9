// The expert tools: two kinds of mark, colours, links, and the bookmark.

import { PHONE } from "./support/android.js";
import {
  announcement,
  button,
  cell,
  dialog,
  EASY,
  fromMenu,
  goTo,
  hint,
  key,
  openPuzzle,
  play,
  press,
  reach,
  readBoard,
  results,
  select,
  solve,
  startGame,
  undoAll,
  useSettings,
  win,
} from "./support/game.js";
import { XY_CHAIN } from "./support/puzzles.js";
import { savedGame } from "./support/store.js";
import { expect, test } from "./support/test.js";

const mode = (page, name) => page.getByRole("radio", { name, exact: true });
const links = (page) => page.getByRole("list", { name: "Links" }).getByRole("listitem");
const check = (page) => page.getByRole("region", { name: "Check" });

async function openAsExpert(page, puzzle, settings) {
  await useSettings(page, { expert_tools: true, ...settings });
  await openPuzzle(page, puzzle);
  await expect(mode(page, "Digit")).toBeChecked();
}

const WAYS_TO_LINK = {
  touch: async (page, index, digit) => {
    if ((await readBoard(page)).selected[0] !== index) await cell(page, index).tap();
    await key(page, digit).tap();
  },
  mouse: (page, index, digit) => cell(page, index).locator(`[data-note="${digit}"]`).click(),
  keyboard: async (page, index, digit) => {
    if ((await readBoard(page)).selected.length === 0) await press(page, "ArrowDown");
    const [from] = (await readBoard(page)).selected;
    const [down, right] = [Math.floor(index / 9) - Math.floor(from / 9), (index % 9) - (from % 9)];
    await press(page, ...Array(Math.abs(down)).fill(down > 0 ? "s" : "w"));
    await press(page, ...Array(Math.abs(right)).fill(right > 0 ? "d" : "a"), `${digit}`);
  },
};

/** An XY-chain in `XY_CHAIN`, as cells and digits. */
const CHAIN = [
  [0, 4],
  [0, 3],
  [4, 3],
  [4, 1],
  [13, 1],
  [13, 8],
  [14, 8],
  [14, 4],
];

test("one switch adds the modes, with their marks and colours", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openPuzzle(page);
  await expect(page.getByRole("radio")).toHaveCount(0);
  const board = await page.getByRole("grid").boundingBox();
  await goTo(page, "Settings");
  await page.getByRole("switch", { name: "Expert tools" }).click();
  await page.goBack();
  await expect(page.locator(".modes label")).toContainText([
    "Digit",
    "Corner",
    "Centre",
    "Colour",
    "Link",
  ]);
  expect(await page.getByRole("grid").boundingBox()).toEqual(board);

  await test.step("nine marks of each kind fit a phone's cell, clear of each other", async () => {
    await select(page, 2);
    for (const digit of "123456789") await press(page, `Alt+${digit}`, `Control+${digit}`);
    const frame = await cell(page, 2).boundingBox();
    const marks = cell(page, 2).locator("i");
    await expect(marks).toHaveCount(18);
    const boxes = await marks.evaluateAll((all) =>
      all.map((it) => [it.getBoundingClientRect().toJSON(), getComputedStyle(it).fontSize]),
    );
    for (const [index, [box, size]] of boxes.entries()) {
      expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(10);
      expect(box.left >= frame.x && box.right <= frame.x + frame.width).toBe(true);
      for (const [other] of boxes.slice(index + 1)) {
        const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
        const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
        expect(Math.min(across, down)).toBeLessThan(1.5);
      }
    }
    await undoAll(page);
  });

  await test.step("centre marks keep their places, or go to the middle", async () => {
    await select(page, 2);
    await press(page, "Shift+Digit1");
    const offCentre = async () => {
      const [note, frame] = [cell(page, 2).locator(".note"), cell(page, 2)];
      const middle = ({ y, height }) => y + height / 2;
      return Math.abs(middle(await note.boundingBox()) - middle(await frame.boundingBox()));
    };
    expect(await offCentre()).toBeGreaterThan(10);
    await goTo(page, "Settings");
    await page.getByRole("switch", { name: "Centre marks in the middle" }).click();
    await page.goBack();
    expect(await offCentre()).toBeLessThan(2);
    await undoAll(page);
  });

  await test.step("a cell has both kinds of mark, a digit tidies both, and all is saved", async () => {
    await select(page, 3);
    for (const name of ["Corner", "Centre"]) {
      await mode(page, name).check();
      for (const digit of name === "Corner" ? [4, 6] : [2, 4]) await key(page, digit).click();
    }
    await expect(cell(page, 3)).toHaveAccessibleName(/empty, notes 2 4, corner 4 6$/);
    await mode(page, "Digit").check();
    await select(page, 2);
    await key(page, 4).click();
    await expect(cell(page, 3)).toHaveAccessibleName(/empty, notes 2, corner 6$/);
    await openPuzzle(page);
    await button(page, "Undo").click();
    await expect(cell(page, 3)).toHaveAttribute("data-corner", "46");
    await expect(cell(page, 3)).toHaveAttribute("data-notes", "24");
  });

  await test.step("cells take several flat colours, and a note one of its own", async () => {
    await button(page, "All notes").click();
    await select(page, 2);
    await mode(page, "Colour").check();
    for (const name of ["1, green", "6, grey", "Note", /^4,/, "5, pink"]) {
      await button(page, name).click();
    }
    await expect(cell(page, 2)).toHaveAttribute("data-colour", "16");
    await expect(cell(page, 2)).toHaveAccessibleName(/green, grey, 4 pink$/);
    const tint = cell(page, 2).locator("[data-tint]").first();
    await expect(tint).toHaveCSS("background-image", "none");

    await goTo(page, "Settings");
    await page.getByRole("radio", { name: "High contrast" }).check();
    await page.goBack();
    await expect(tint).toHaveCSS("background-image", /gradient/);
  });
});

test("the expert's keys, links and bookmark are kept with the game", async ({ page }) => {
  await openAsExpert(page, EASY, { labels: true });

  await test.step("pairs are highlighted, a double click selects a digit, and lines are numbered", async () => {
    await expect(page.locator(".labels")).toHaveText(["123456789", "123456789"]);
    await press(page, "f", "g");
    const { notes } = await readBoard(page);
    await expect(page.locator("[data-pair]")).toHaveCount(
      notes.filter((it) => it.length === 2).length,
    );
    await cell(page, 0).dblclick();
    expect((await readBoard(page)).selected).toEqual([0, 14, 71]);
    await undoAll(page);
  });

  await test.step("Space goes through the modes, a modifier borrows one, and F1 lists the keys", async () => {
    await select(page, 2);
    for (const name of ["Corner", "Centre", "Colour", "Link", "Digit"]) {
      await press(page, "Space");
      await expect(mode(page, name)).toBeChecked();
      await expect(announcement(page)).toHaveText(name);
    }
    await page.keyboard.down("Alt");
    await expect(page.locator(".modes [data-shown]")).toContainText("Corner");
    await press(page, "1");
    await page.keyboard.up("Alt");
    await press(page, "Control+2", "Shift+Digit4", "Control+Shift+Digit3");
    await expect(cell(page, 2)).toHaveAccessibleName(/notes 2 4, corner 1, orange$/);
    await expect(page.locator(".modes [data-shown]")).toContainText("Digit");
    await press(page, "F1");
    await expect(dialog(page)).toContainText("Next or previous mode");
    await page.keyboard.press("Escape");
    await undoAll(page);
  });

  await test.step("a link that does not hold is named, at no cost", async () => {
    await press(page, "f", "l");
    await select(page, 2);
    await press(page, "1", "2");
    await expect(announcement(page)).toHaveText(
      "Strong link: 1 (row 1, column 3) and 2 (row 1, column 3)",
    );
    await press(page, "k");
    await expect(check(page)).toContainText(
      "The strong link of 1 and 2 in row 1, column 3 fails: that cell has a third note.",
    );
    await expect(page.locator(".house.tone-wrong").first()).toBeVisible();
    await expect(button(check(page), "Remove")).toHaveCount(0);
    expect((await savedGame(page, EASY)).hints).toBe(0);
    await page.keyboard.press("Escape");
    await mode(page, "Digit").check();
    await undoAll(page);
  });

  await test.step("the bookmark outlasts a reload, and the return to it is one move", async () => {
    await press(page, "f");
    await button(page, "Set bookmark").click();
    const marked = await readBoard(page);
    await press(page, "e", "1", "e", "2", "e", "v", "3");
    await openPuzzle(page);
    const tried = await readBoard(page);
    await button(page, "To bookmark").click();
    expect(await readBoard(page)).toEqual(marked);
    await button(page, "Undo").click();
    expect(await readBoard(page)).toEqual(tried);
  });
});

test("the review replays marks, colours and links", async ({ page }) => {
  await openAsExpert(page);
  await select(page, 3);
  await press(page, "Alt+2", "Control+Shift+Digit5", "l", "2", "6", "l");
  await win(page);
  await results(page).getByRole("link", { name: "Review" }).click();
  await page.getByRole("slider").focus();
  await press(page, "Home", "ArrowRight", "ArrowRight", "ArrowRight");
  await expect(page.locator("[data-corner]")).toHaveAttribute("data-colour", "5");
  await expect(links(page)).toHaveText([/^Strong link: 2 .* and 6 /]);
});

for (const ways of [["touch"], ["keyboard", "mouse"]]) {
  test.describe(`by ${ways.join(" and ")}`, () => {
    test.use(ways.includes("touch") ? PHONE : { viewport: { width: 1440, height: 900 } });

    test("a chain is drawn, checked and applied, as one hint", async ({ page }) => {
      await openAsExpert(page, XY_CHAIN, { all_notes: true });
      await mode(page, "Link").check();
      for (const [place, [index, digit]] of CHAIN.entries()) {
        const way = place < CHAIN.length / 2 ? ways[0] : ways.at(-1);
        await WAYS_TO_LINK[way](page, index, digit);
      }
      await expect(links(page)).toHaveCount(CHAIN.length - 1);
      await expect(page.locator(".link.weak")).toHaveCount(CHAIN.length / 2 - 1);

      const before = (await readBoard(page)).notes;
      await button(page, "Check").click();
      await expect(check(page)).toContainText("The chain holds, and rules out the digit");
      await button(page, "Remove").click();
      await expect(check(page)).toBeHidden();
      await expect(links(page)).toHaveCount(0);
      const { notes } = await readBoard(page);
      expect(notes.join("").length).toBeLessThan(before.join("").length);
      const solution = solve(XY_CHAIN);
      expect(notes.filter((it, index) => it && !it.includes(solution[index]))).toEqual([]);
      expect((await savedGame(page, XY_CHAIN)).hints).toBe(1);
    });
  });
}

test("the tools are offered once on Insane, and in the list of keys", async ({ page }) => {
  const offer = page.getByRole("region", { name: "Expert tools" });
  await startGame(page, { level: "Insane" });
  await button(offer, "Close").click();
  await fromMenu(page, "New puzzle");
  await play(page);
  await press(page, "F1");
  await expect(dialog(page).getByRole("switch")).not.toBeChecked();
  await expect(offer).toHaveCount(0);
  await dialog(page).getByRole("switch").click();
  await expect(dialog(page)).toContainText("Next or previous mode");
});

test("with the settings for them, the keys are SudokuPad's and hints name coordinates", async ({
  page,
}) => {
  await openAsExpert(page, EASY, { sudokupad_keys: true, labels: true });
  await select(page, 2);
  await press(page, "Shift+Digit1", "c", "c", "2", "4", "Control+z");
  await expect(cell(page, 2)).toHaveAccessibleName(/notes? 2, corner 1$/);
  await press(page, "z");
  await expect(mode(page, "Digit")).toBeChecked();
  await reach(page, 3);
  await expect(hint(page).locator(".sentences b").last()).toHaveText(/^r\dc\d$/);
  await expect(page.locator(".drawing .letter").first()).toBeHidden();
});
