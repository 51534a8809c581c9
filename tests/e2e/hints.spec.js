// A hint from its first stage to its move, and the techniques beyond the ladder.

import { expectAccessible } from "./support/axe.js";
import {
  announcement,
  blanks,
  boardIsReady,
  button,
  cell,
  clock,
  dialog,
  EASY,
  enter,
  fromMenu,
  hint,
  key,
  openPuzzle,
  press,
  reach,
  readBoard,
  select,
  solve,
  undoAll,
  win,
} from "./support/game.js";
import { BEYOND } from "./support/puzzles.js";
import { savedGame } from "./support/store.js";
import { expect, test } from "./support/test.js";

// Each needs its technique for the very first step.
const POINTING =
  "87.912.3...5386.7...1.7..2874..5...6..8..72...1....7...5.768412.87...3.9....398.7";

const XY_CHAIN =
  "28..5..4.15...8..39..6.1.856...875.....1.5.....59.4..77384129565..8.6...46.57..18";

const words = (page) => hint(page).locator(".sentences");
const drawn = (page, part) => page.locator(`.drawing .${part}`);

/** Applies the next hint, and returns its last words. */
async function follow(page) {
  await reach(page, 3);
  const said = await announcement(page).textContent();
  await page.keyboard.press("Enter");
  await expect(hint(page)).toBeHidden();
  return said;
}

// Each needs its technique for the very first step.
const PUZZLES = {
  Skyscraper: "4591637286785241931238796549.1.8..758.7.159..26539784158.93.417714.58..939.74158.",
  "Two-string kite":
    "61..752..58.214.672749.651.4.576812.7.61.2.85821..967.1.2..7..63.86.17.2967423851",
  "Empty rectangle":
    "81...45.9.951.8.43.34..21.83718..49245...9.17..9417.3554.7.1.86167.83.549...4...1",
  "Finned X-wing":
    "2976......1598..26.68.2.9..62154..9.784391265539.6....153479682846.....9972836541",
  "Finned swordfish":
    "87..695..961.85.7.35.71.8962.6.734.84.78...3.5381..9.7.85..7.4..29..87..743..1.89",
  "W-wing": "392184765..8..2931..19..8426..857129157296483289341576.2..1.6988164293579.56.8214",
  "Unique rectangle":
    "9574..132326179854184325679..9.1.345...53496.543.9.21.4.59..723738.5.49..9.74358.",
  "BUG+1": "46..8.123..3.2.698928631457284765319..984.57.....1.84.852196734796.5.281341278965",
  "X-chain": ".49.1.328138294756..538.4914.3961.8.9..8..1.3.81..39..51.47.83.397..8.148.413..7.",
};

const title = (page) => page.locator(".steps [aria-expanded=true]");

test("a hint shows more at each request, and its button makes one undoable move", async ({
  page,
}) => {
  await openPuzzle(page, POINTING);

  await test.step("the three stages lead to a move", async () => {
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

    await button(page, "Remove note 5").click();
    await expect(cell(page, 21)).toHaveAttribute("data-notes", "45");
    await expect(cell(page, 24)).toHaveAttribute("data-notes", "69");
    await button(page, "Undo").click();
    expect(await readBoard(page)).toEqual(before);
  });

  await test.step("the focus goes from the Hint button to the panel, and then to the board", async () => {
    await button(page, "Hint").press("Enter");
    await expect(hint(page)).toHaveAttribute("data-stage", "1");
    await expect(button(page, "Show")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("grid")).toBeFocused();
  });

  await test.step("notes that lost the true digit are mended before the step that reads them", async () => {
    await page.keyboard.press("f");
    await select(page, 21);
    await page.keyboard.press(`Shift+Digit${solve(POINTING)[21]}`);
    await reach(page, 3);
    await expect(hint(page).locator(".hint-actions > *")).toHaveText(["Add notes"]);
    await page.keyboard.press("Escape");
    expect(await follow(page)).toContain(
      "Add every digit that can still go in A (row 3, column 4)",
    );
    await expect(cell(page, 21)).toHaveAttribute("data-notes", "45");
    expect(await follow(page)).toContain("So remove 5");
    await undoAll(page);
  });

  await test.step("on a wide screen the pad stays in its place through every stage", async () => {
    await page.setViewportSize({ width: 1440, height: 900 });
    const before = await key(page, 9).boundingBox();
    for (const stage of ["1", "2", "3"]) {
      await button(page, "Hint").click();
      await expect(hint(page)).toHaveAttribute("data-stage", stage);
      expect(await key(page, 9).boundingBox()).toEqual(before);
    }
  });
});

test("a hint that fails can be tried again, and counts once", async ({
  page,
  context,
  expectedErrors,
}) => {
  const count = async () => (await savedGame(page, EASY)).hints;
  expectedErrors.push(/assistant-worker/);
  await openPuzzle(page);
  await context.route(/assistant-worker/, (route) => route.abort());
  await button(page, "Hint").click();
  await expect(hint(page).getByRole("alert")).toBeVisible();
  expect(await count()).toBe(0);
  await context.unroute(/assistant-worker/);
  await button(page, "Try again").click();
  await expect(hint(page)).toHaveAttribute("data-stage", "1");
  await page.keyboard.press("Escape");

  await test.step("the clock runs, a move closes the hint, and the same hint counts once", async () => {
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

  await test.step("a wrong entry comes first, and can be erased or rewound", async () => {
    await page.keyboard.press("Escape");
    await undoAll(page);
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
});

test("a hint's drawing covers the notes, and waits for a lesson and a pause", async ({ page }) => {
  await test.step("no speck of a covered note shows through a drawing", async () => {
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
    for (const index of covered)
      await expect(cell(page, index).locator(".note")).not.toHaveCount(0);
  });

  await test.step("a hint waits while its lesson is read, and while the game is paused", async () => {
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
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("the first stage is a strip above a live pad", async ({ page }) => {
    await openPuzzle(page, POINTING);
    for (const [width, height] of [
      [390, 844],
      [320, 533],
    ]) {
      await test.step(`at ${width}×${height} it covers neither the board nor the pad`, async () => {
        await page.keyboard.press("Escape");
        await page.setViewportSize({ width, height });
        const board = await page.getByRole("grid").boundingBox();
        await button(page, "Hint").click();
        await expect(hint(page)).toHaveAttribute("data-stage", "1");
        const [strip, pad] = [await hint(page).boundingBox(), await key(page, 1).boundingBox()];
        expect(strip.y + strip.height).toBeLessThanOrEqual(pad.y);
        expect(await page.getByRole("grid").boundingBox()).toEqual(board);
      });
    }

    await test.step("notes are written under it", async () => {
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
      expect((await savedGame(page, POINTING)).hints).toBe(1);
    });
  });

  test("a chain is stepped through a link at a time, in a hint and in the solution", async ({
    page,
  }) => {
    const puzzle = PUZZLES["X-chain"];
    await openPuzzle(page, puzzle);

    await test.step("any step of the solution opens by a tap or a key, and that counts as a hint", async () => {
      await fromMenu(page, "Solution");
      await expect(title(page)).toHaveText(/^1 X-chain/);
      await button(page, "Next link").click();
      await expect(page.locator(".drawing .link")).toHaveCount(1);
      await press(page, "ArrowRight");
      await expect(page.locator(".drawing .link")).toHaveCount(3);
      await expectAccessible(page);
      await button(page, /^12 /).click();
      await button(page, "Previous step").click();
      await expect(title(page)).toHaveText(/^11 \w+ single/);
      await press(page, "ArrowDown", "ArrowDown");
      await expect(title(page)).toHaveText(/^13 /);
      await button(page, "Go to the next hardest step").click();
      await expect(title(page)).toHaveText(/Hardest$/);
      await button(page, /^Solved/).click();
      await expect(page.locator("[data-digit]")).toHaveCount(81);
      const digits = await page
        .locator("[data-digit]")
        .evaluateAll((all) => all.map((it) => it.dataset.digit));
      expect(digits.join("")).toBe(solve(puzzle));
      expect((await savedGame(page, puzzle)).hints).toBe(1);
      await page.goBack();
      await boardIsReady(page);
    });

    await test.step("a chain is stepped through a link at a time, under buttons that stay put", async () => {
      await reach(page, 2);
      await expect(hint(page)).toContainText("3 links");
      await expect(button(page, "Previous link")).toBeDisabled();
      const place = await button(page, "Next link").boundingBox();
      for (const link of [1, 2, 3]) {
        await button(page, "Next link").click();
        await expect(hint(page)).toContainText(`Link ${link} of 3`);
        await expect(page.locator(".drawing .link")).toHaveCount(2 * link - 1);
        await expect(announcement(page)).toContainText("That leaves only");
        expect(await button(page, "Next link").boundingBox()).toEqual(place);
      }
      await expectAccessible(page);
      await button(page, "Result").click();
      await expect(button(page, "Remove note 2")).toBeVisible();
      await button(page, "Previous link").click();
      await press(page, "ArrowLeft");
      await expect(hint(page)).toContainText("Link 2 of 3");
    });

    await test.step("the notes that it strikes out are those that go", async () => {
      await press(page, "Escape", "f");
      const before = (await readBoard(page)).notes.join("");
      await reach(page, 3);
      await expect(hint(page).getByRole("heading")).toHaveText("X-chain");
      const struck = await page.locator(".drawing .strike").count();
      await page.keyboard.press("Enter");
      await expect(hint(page)).toBeHidden();
      const [{ notes }, solution] = [await readBoard(page), solve(puzzle)];
      expect(struck).toBeGreaterThan(0);
      expect(notes.join("")).toHaveLength(before.length - struck);
      expect(notes.filter((it, index) => it && !it.includes(solution[index]))).toEqual([]);
    });
  });

  test("beyond Insane a search can be cancelled, and a cell revealed instead of a net", async ({
    page,
  }) => {
    await test.step("a search is shown as work in progress, and a move cancels it", async () => {
      // The worker gets no request while the test holds them, but is still told its language.
      await page.addInitScript(() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (request) {
          if (!window.isHeld || typeof request === "string") post.call(this, request);
        };
      });
      await openPuzzle(page, BEYOND);
      await select(page, 1);
      await page.evaluate(() => Object.assign(window, { isHeld: true }).isHeld);
      await page.keyboard.press("h");
      await expect(hint(page).getByRole("progressbar")).toBeVisible();
      await page.keyboard.press("Shift+Digit1");
      await expect(hint(page)).toBeHidden();
      await page.evaluate(() => Object.assign(window, { isHeld: false }).isHeld);
      await reach(page, 1);
      await page.keyboard.press("Escape");
    });

    await test.step("beside a net, the player may have a cell revealed instead", async () => {
      await page.setViewportSize({ width: 320, height: 533 });
      await reach(page, 2);
      await expect(hint(page).getByRole("heading")).toHaveText(/^Forcing/);
      for (const control of await hint(page).locator("a, button").all()) {
        await expect(control).toBeInViewport({ ratio: 1 });
        const { width, height } = await control.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
      await button(page, "Reveal a cell").click();
      await expect(hint(page)).toBeHidden();
      const { digits, selected } = await readBoard(page);
      expect(blanks(digits)).toHaveLength(blanks(BEYOND).length - 1);
      expect(digits[selected[0]]).toBe(solve(BEYOND)[selected[0]]);
    });

    await test.step("the review and the solution name the hardest technique", async () => {
      await win(page);
      await fromMenu(page, "Solution");
      await expect(title(page)).toHaveText(/^1 Forcing net.*Hardest$/);
      await page.goto("./review/");
      await expect(page.locator(".hardest-step")).toContainText("Forcing net");
    });
  });

  test("every step is listed with the expert tools, and only with them", async ({ page }) => {
    await page.goto("./steps/");
    await expect(page.getByText("The expert tools are off")).toBeVisible();
    await openPuzzle(page, PUZZLES.Skyscraper);
    await button(page, "Menu").click();
    await expect(button(page, /^Solution/)).toBeVisible();
    await expect(button(page, /^All steps/)).toHaveCount(0);

    await test.step("with the expert tools, any listed step can be looked at", async () => {
      await page.goto("./settings/");
      await page.getByRole("switch", { name: "Expert tools" }).click();
      await openPuzzle(page, PUZZLES.Skyscraper);
      await fromMenu(page, "Expert tools");
      await button(page, /^All steps/).click();
      await expect(page.locator(".drawing")).toHaveCount(0);
      await button(page, /^Skyscraper r4c7\s≠\s2; r9c9\s≠\s2$/).click();
      await expect(page.locator(".drawing .strike")).toHaveCount(2);
      await expect(page.locator(".sentences")).toContainText("So they cannot be 2.");
      await expectAccessible(page);
    });
  });
});
