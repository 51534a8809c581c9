import { AxeBuilder } from "@axe-core/playwright";
import {
  announcement,
  blanks,
  boardIsReady,
  button,
  cell,
  clock,
  dialog,
  enter,
  fromMenu,
  key,
  openPuzzle,
  readBoard,
  results,
  select,
  solve,
  startGame,
  stored,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

// Each needs its technique for the very first step.
const POINTING =
  "87.912.3...5386.7...1.7..2874..5...6..8..72...1....7...5.768412.87...3.9....398.7";
const XY_CHAIN =
  "28..5..4.15...8..39..6.1.856...875.....1.5.....59.4..77384129565..8.6...46.57..18";
const COLOURING =
  "...4.86...5..9..878..5......9.84.5727.8.59.......3.968176325849.8..6.....3.98...6";

const hint = (page) => page.getByRole("region", { name: /^(Hint|Подсказка)$/ });
const words = (page) => hint(page).locator(".sentences");
const drawn = (page, part) => page.locator(`.drawing .${part}`);

/** Presses H until the hint is at this stage. */
async function reach(page, stage) {
  for (let next = 1; next <= stage; next++) {
    await page.keyboard.press("h");
    await expect(hint(page)).toHaveAttribute("data-stage", `${next}`);
  }
}

/** Applies the next hint, and returns its last words. */
async function follow(page) {
  await reach(page, 3);
  const said = await announcement(page).textContent();
  await page.keyboard.press("Enter");
  await expect(hint(page)).toBeHidden();
  return said;
}

test("a hint shows more at each request, and its button makes one undoable move", async ({
  page,
}) => {
  await openPuzzle(page, POINTING);
  const before = await readBoard(page);
  await button(page, "Hint").click();
  await expect(hint(page).getByRole("heading")).toHaveText("Pointing pair");
  await expect(words(page)).toHaveText("Look at where 5 can go in the top middle box.");
  await expect(drawn(page, "house")).toHaveCount(1);
  await expect(drawn(page, "letter")).toHaveCount(0);

  await button(page, "Show").click();
  await expect(words(page)).toContainText("can go only in A or B. Both are in row 3.");
  await expect(announcement(page)).toContainText("A (row 3, column 4) or B (row 3, column 6)");
  await expect(drawn(page, "letter")).toHaveText(["A", "B"]);
  await expect(drawn(page, "strike")).toHaveCount(0);

  await button(page, "Explain").click();
  await expect(words(page)).toContainText("So remove 5 from C.");
  await expect(drawn(page, "strike")).toHaveCount(1);
  expect(await readBoard(page)).toEqual(before);

  await button(page, "Remove 5").click();
  await expect(cell(page, 21)).toHaveAttribute("data-notes", "45");
  await expect(cell(page, 24)).toHaveAttribute("data-notes", "69");
  await button(page, "Undo").click();
  expect(await readBoard(page)).toEqual(before);
});

test("hints alone win an Insane game, which counts but sets no best time", async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await startGame(page, { level: "Insane" });
  const said = [];
  while ((await readBoard(page)).digits.includes(".")) said.push(await follow(page));
  expect(new Set(said).size).toBe(said.length);
  await expect(results(page)).toContainText(`No mistakes · ${said.length} hints`);
  await expect(results(page)).toContainText(/Best time\s+[–—]/);
  await expect(results(page).getByRole("definition").first()).toHaveText("1");
});

test("a removal is remembered across a reload, and forgotten on undo", async ({ page }) => {
  await openPuzzle(page, POINTING);
  const first = await follow(page);
  await page.reload();
  await boardIsReady(page);
  expect(await follow(page)).not.toBe(first);
  await page.keyboard.press("z");
  await page.keyboard.press("z");
  expect(await follow(page)).toBe(first);
});

test("the clock runs, a move closes the hint, and the same hint counts once", async ({ page }) => {
  await startGame(page);
  const count = async () => (await stored(page, "game")).hints;
  const [empty] = blanks((await readBoard(page)).digits);
  await select(page, empty);
  await reach(page, 1);
  expect(await count()).toBe(1);
  await expect(dialog(page)).toHaveCount(0);
  await expect(clock(page)).not.toHaveText(await clock(page).textContent());

  await page.keyboard.press("Escape");
  await expect(hint(page)).toBeHidden();
  await expect(cell(page, empty)).toHaveAttribute("aria-selected", "true");
  await reach(page, 3);
  expect(await count()).toBe(1);
  await expect(cell(page, empty)).toBeFocused();

  await page.keyboard.press("Shift+Digit1");
  await expect(hint(page)).toBeHidden();
  await expect(page.locator(".drawing")).toHaveCount(0);
  await reach(page, 1);
  expect(await count()).toBe(2);
});

test("the focus goes from the Hint button to the panel, and then to the board", async ({
  page,
}) => {
  await openPuzzle(page);
  await button(page, "Hint").press("Enter");
  await expect(hint(page)).toHaveAttribute("data-stage", "1");
  await expect(button(page, "Show")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("grid")).toBeFocused();
});

test("a wrong entry comes first, and can be erased or rewound", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, 2, 1);
  await enter(page, 3, 6);
  await reach(page, 1);
  await expect(words(page)).toContainText("One of your digits is wrong.");
  await expect(drawn(page, "tint")).toHaveCount(0);
  await button(page, "Show").click();
  await expect(announcement(page)).toHaveText("The 1 in A (row 1, column 3) is wrong.");
  await button(page, "Explain").click();
  await button(hint(page), "Erase").click();
  expect((await readBoard(page)).digits).toMatch(/^53\.67/);

  await page.keyboard.press("z");
  await reach(page, 3);
  const before = (await readBoard(page)).digits;
  await button(page, "Go back 2 moves").click();
  expect((await readBoard(page)).digits).toMatch(/^53\.\.7/);
  await button(page, "Undo").click();
  expect((await readBoard(page)).digits).toBe(before);
});

test("a hint's Erase brings back the notes that the wrong digit removed", async ({ page }) => {
  await openPuzzle(page);
  await page.keyboard.press("f");
  const { notes } = await readBoard(page);
  await enter(page, 2, 1);
  await follow(page);
  expect((await readBoard(page)).notes).toEqual(notes);
});

test("notes that lost the true digit are mended before the step that reads them", async ({
  page,
}) => {
  await openPuzzle(page, POINTING);
  await page.keyboard.press("f");
  await select(page, 21);
  await page.keyboard.press(`Shift+Digit${solve(POINTING)[21]}`);
  await reach(page, 3);
  await expect(hint(page).locator(".hint-actions > *")).toHaveText(["Add notes"]);
  await page.keyboard.press("Escape");
  expect(await follow(page)).toContain("Add every digit that can still go in A (row 3, column 4)");
  await expect(cell(page, 21)).toHaveAttribute("data-notes", "45");
  expect(await follow(page)).toContain("So remove 5");
});

test("a hint waits while its lesson is read, and while the game is paused", async ({ page }) => {
  await openPuzzle(page, XY_CHAIN);
  await reach(page, 2);
  const before = await readBoard(page);
  await page.getByRole("link", { name: "Lesson" }).click();
  await expect(page).toHaveURL(/techniques\/xy-chain\/$/);
  await page.goBack();
  await expect(hint(page)).toHaveAttribute("data-stage", "2");
  await expect(drawn(page, "link")).toHaveCount(4);
  expect(await readBoard(page)).toEqual(before);

  await fromMenu(page, "Pause");
  await expect(page.locator(".drawing")).toBeHidden();
  await expect(words(page)).toBeHidden();
});

test("a hint that fails to come is not counted, and can be tried again", async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/assistant-worker/);
  await startGame(page);
  await context.route(/assistant-worker/, (route) => route.abort());
  await button(page, "Hint").click();
  await expect(hint(page).getByRole("alert")).toBeVisible();
  expect((await stored(page, "game")).hints).toBe(0);
  await context.unroute(/assistant-worker/);
  await button(page, "Try again").click();
  await expect(hint(page)).toHaveAttribute("data-stage", "1");
});

for (const [width, height, locale, colorScheme] of [
  [320, 533, "ru", "light"],
  [844, 390, "en", "dark"],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, locale, colorScheme });

    test("a long hint leaves the board and its buttons in view, and passes axe", async ({
      page,
    }) => {
      await openPuzzle(page, COLOURING);
      const grid = page.getByRole("grid");
      const before = await grid.boundingBox();
      await reach(page, 3);
      expect(await grid.boundingBox()).toEqual(before);
      const { x, y } = await hint(page).boundingBox();
      expect(x >= before.x + before.width || y >= before.y + before.height).toBe(true);
      await expect(grid).toBeInViewport({ ratio: 1 });
      for (const control of await hint(page).locator("a, button").all()) {
        await expect(control).toBeInViewport({ ratio: 1 });
        const box = await control.boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      }
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });
  });
}

for (const [width, height] of [
  [320, 533],
  [390, 844],
]) {
  test(`at ${width}×${height} the first stage is a strip above a live pad`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openPuzzle(page, POINTING);
    const board = await page.getByRole("grid").boundingBox();
    await button(page, "Hint").click();
    await expect(hint(page)).toHaveAttribute("data-stage", "1");
    const [strip, pad] = [await hint(page).boundingBox(), await key(page, 1).boundingBox()];
    expect(strip.y + strip.height).toBeLessThanOrEqual(pad.y);
    expect(await page.getByRole("grid").boundingBox()).toEqual(board);

    await select(page, 24);
    await button(page, "Notes").click();
    for (const digit of [5, 6]) await key(page, digit).click();
    await expect(cell(page, 24)).toHaveAttribute("data-notes", "56");
    await expect(hint(page)).toHaveAttribute("data-stage", "1");

    await button(page, "Show").click();
    await expect(key(page, 5)).toBeHidden();
    await cell(page, 21).click();
    await expect(key(page, 5)).toBeVisible();
    await expect(drawn(page, "letter")).toHaveText(["A", "B"]);
    await button(page, "Show").click();
    await expect(button(page, "Explain")).toBeVisible();
    expect((await stored(page, `side:${POINTING}`)).hints).toBe(1);
  });
}

test("the strip goes once the player has made its removal", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openPuzzle(page, POINTING);
  await button(page, "All notes").click();
  await reach(page, 1);
  await select(page, 24);
  await page.keyboard.press("Shift+Digit5");
  await expect(hint(page)).toBeHidden();
});

test("on a wide screen the pad stays in its place through every stage", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await openPuzzle(page, POINTING);
  const before = await key(page, 9).boundingBox();
  for (const stage of ["1", "2", "3"]) {
    await button(page, "Hint").click();
    await expect(hint(page)).toHaveAttribute("data-stage", stage);
    expect(await key(page, 9).boundingBox()).toEqual(before);
  }
});

test("no speck of a covered note shows through a drawing", async ({ page }) => {
  await openPuzzle(page, XY_CHAIN);
  await page.keyboard.press("f");
  await page.keyboard.press("4");
  await reach(page, 3);
  const covered = await drawn(page, "paper").evaluateAll((papers) =>
    papers.map((paper) => {
      const { x, y, width, height } = paper.getBoundingClientRect();
      return Number(document.elementFromPoint(x + width / 2, y + height / 2).dataset.cell);
    }),
  );
  expect(covered.length).toBeGreaterThan(3);
  for (const index of covered) await expect(cell(page, index).locator(".note")).toHaveCount(0);
  await page.keyboard.press("Escape");
  for (const index of covered) await expect(cell(page, index).locator(".note")).not.toHaveCount(0);
});
