// Every tap that was meant counts, and none lands on what has just appeared under the finger.

import { finger, middleOf, PHONE, settled } from "./support/android.js";
import {
  afterPaint,
  blanks,
  boardIsReady,
  button,
  cell,
  dialog,
  EASY,
  enter,
  hint,
  key,
  openPuzzle,
  press,
  readBoard,
  results,
  solve,
  startGame,
  undoAll,
  useSettings,
} from "./support/game.js";
import { HARD } from "./support/puzzles.js";
import { savedGame } from "./support/store.js";
import { expect, test } from "./support/test.js";

async function timeline(page, givens = EASY) {
  await afterPaint(page);
  return (await savedGame(page, givens)).timeline.map(([, kind]) => kind);
}

/**
 * Taps `control`, and once `outcome` is on the screen taps that place twice more: 150 and 450 ms
 * after the first tap. The last of them is a little off, as fingers are.
 */
async function tapAgainAndAgain(page, control, outcome) {
  const [touch, place] = [await finger(page), await middleOf(control)];
  await touch.tap(place);
  await outcome();
  await touch.tap(place, 150);
  await touch.tap({ x: place.x + 6, y: place.y - 6 }, 260);
  await settled(page);
  await outcome();
}

test.use({ ...PHONE, reducedMotion: "no-preference" });

test("quick taps on the pad all count, and second taps on a hint do not", async ({ page }) => {
  await useSettings(page, { mode: "lives" });
  await openPuzzle(page);

  await test.step("a double click on a hint's button does not press the key beneath", async () => {
    for (const name of ["h", "h", "h"]) await page.keyboard.press(name);
    await button(page, /^Place/).dblclick({ position: { x: 30, y: 20 } });
    await expect(key(page, 9)).toBeVisible();
    await button(page, "Undo").click();
    expect((await readBoard(page)).digits).toBe(EASY);
    await undoAll(page);
  });

  await test.step("quick taps on neighbouring keys all count, though Android counts them as one", async () => {
    await cell(page, 2).tap();
    await button(page, "Notes").tap();
    await page.evaluate(() => {
      window.counts = [];
      addEventListener("click", ({ detail }) => window.counts.push(detail));
    });
    const [touch, keys] = [await finger(page), []];
    for (const digit of [1, 2, 3, 6, 6, 5]) keys.push(await middleOf(key(page, digit)));
    for (const [place, point] of keys.entries()) await touch.tap(point, place ? 150 : undefined);
    await expect(cell(page, 2)).toHaveAttribute("data-notes", "1235");
    expect(Math.max(...(await page.evaluate("counts")))).toBeGreaterThan(1);
    await press(page, "n");
    await undoAll(page);
  });

  await test.step("a second tap on a hint's button does not press the key beneath", async () => {
    const moves = (await timeline(page)).length;
    for (const name of ["h", "h", "h"]) await page.keyboard.press(name);
    const padIsBack = () => expect(key(page, 9)).toBeVisible();
    await tapAgainAndAgain(page, button(page, /^Place/), padIsBack);
    expect((await timeline(page)).slice(moves)).toEqual([
      { help: { step: "hidden-single" } },
      "advice",
    ]);
    await undoAll(page);
  });

  await test.step("what a tap brought up takes a tap a moment later, and the board at once", async () => {
    const [touch, lastRow] = [await finger(page), await middleOf(cell(page, 78))];
    await touch.tap(await middleOf(button(page, "Hint")));
    await expect(hint(page)).toHaveAttribute("data-stage", "1");
    await touch.tap(lastRow, 150);
    await expect(cell(page, 78)).toHaveAttribute("aria-selected", "true");
    await touch.tap(await middleOf(hint(page).locator(".primary")), 700);
    await expect(hint(page)).toHaveAttribute("data-stage", "2");
    await page.keyboard.press("Escape");
  });

  await test.step("a second tap on Hint neither closes the hint nor skips a stage", async () => {
    await page.setViewportSize({ width: 390, height: 720 });
    const isAt = (stage) => () => expect(hint(page)).toHaveAttribute("data-stage", stage);
    await tapAgainAndAgain(page, button(page, "Hint"), isAt("1"));
    await tapAgainAndAgain(page, hint(page).locator(".primary"), isAt("2"));
  });
});

test("second taps in the menu and the start screen change nothing more", async ({ page }) => {
  await useSettings(page, { digit_first: true });
  await startGame(page);
  await key(page, 4).tap();

  await test.step("a second tap on the menu button or New puzzle does not close what it opened", async () => {
    const shows = (name) => () => expect(button(dialog(page), name)).toBeVisible();
    await tapAgainAndAgain(page, button(page, "Menu"), shows("New puzzle"));
    await tapAgainAndAgain(page, button(page, "New puzzle"), shows("Play"));
    await expect(page.getByRole("radio", { name: "Easy" })).toBeChecked();
  });

  await test.step("a second tap on Continue makes no move", async () => {
    await tapAgainAndAgain(page, button(page, /^Continue/), () => boardIsReady(page));
    expect(await timeline(page, null)).toEqual([]);
  });

  await test.step("on a phone on its side, Play is never in view without its warning", async () => {
    await page.setViewportSize({ width: 740, height: 304 });
    await page.reload();
    await middleOf(button(page, /^Continue/));
    await expect(button(page, "Play")).toBeInViewport({ ratio: 0.9 });
    const seen = await dialog(page).evaluate((modal) => {
      const [warning, play] = modal.querySelectorAll("#abandon, [aria-describedby=abandon]");
      const seen = new Set();
      for (let offset = 0; offset < modal.scrollHeight; offset += 4) {
        modal.scrollTop = offset;
        const [frame, words, press] = [modal, warning, play].map((it) =>
          it.getBoundingClientRect(),
        );
        if (press.top < frame.bottom && press.bottom > frame.top) {
          seen.add(words.top >= frame.top && words.bottom <= frame.bottom);
        }
      }
      return [...seen];
    });
    expect(seen).toEqual([true]);
  });
});

test("second taps on the fatal digit, on New puzzle and on Play change nothing more", async ({
  page,
}) => {
  await startGame(page, { mode: "3 lives" });
  const { givens } = await readBoard(page);
  const [index] = blanks(givens);
  const wrong = [..."123456789"].filter((digit) => digit !== solve(givens)[index]);
  for (const digit of wrong.slice(0, 2)) await enter(page, index, digit);
  await tapAgainAndAgain(page, key(page, wrong.at(-1)), async () => {
    await expect(results(page)).toBeVisible();
    await expect(dialog(page)).toHaveCount(0);
  });
  await tapAgainAndAgain(page, button(page, "New puzzle"), () =>
    expect(button(page, "Play")).toBeVisible(),
  );
  await tapAgainAndAgain(page, button(page, "Play"), () => boardIsReady(page));
  await expect(page.locator(".pad [aria-pressed=true]")).toHaveCount(0);
});

test("a second tap on Delete or Check does not press what follows it", async ({ page }) => {
  await test.step("a second tap on Check does not skip the verdict", async () => {
    await page.goto("./techniques/hidden-single/practice/");
    const verdict = page.getByRole("heading", { name: "Nothing is marked" });
    await tapAgainAndAgain(page, button(page, "Check"), () => expect(verdict).toBeVisible());
  });

  await test.step("a second tap on Delete opens no other side game", async () => {
    await page.setViewportSize({ width: 390, height: 300 });
    for (const puzzle of [EASY, HARD, `534${EASY.slice(3)}`]) {
      await openPuzzle(page, puzzle);
      await button(page, "All notes").tap();
    }
    await page.goto("./games/");
    await button(page, "Delete").first().tap();
    await tapAgainAndAgain(page, button(dialog(page), "Delete"), async () => {
      await expect(page.getByRole("listitem")).toHaveCount(2);
      await expect(dialog(page)).toHaveCount(0);
    });
  });
});

const firstRow = async (page) => (await readBoard(page)).digits.slice(0, 9);

test("with Digit first, a key chooses a tool and the board uses it", async ({ page }) => {
  await page.clock.install();
  await useSettings(page, { digit_first: true, mode: "lives" });
  await openPuzzle(page);

  await test.step("Erase is a tool, and a tap on another digit costs no life", async () => {
    for (const control of [
      key(page, 6),
      cell(page, 3),
      key(page, 9),
      cell(page, 3),
      cell(page, 6),
    ]) {
      await control.tap();
    }
    await button(page, "Erase").tap();
    await expect(button(page, "Erase")).toHaveAttribute("aria-pressed", "true");
    await cell(page, 3).tap();
    expect(await firstRow(page)).toBe("53..7.9..");
    expect(await timeline(page)).toEqual(["entry", "entry", "erase"]);
    await undoAll(page);
  });

  await test.step("a digit key chooses its digit, and Enter writes it", async () => {
    const moves = (await timeline(page)).length;
    for (const [digit, index] of ["63", "96"]) {
      await page.keyboard.press(digit);
      await expect(key(page, digit)).toHaveAttribute("aria-pressed", "true");
      await cell(page, index).click();
    }
    for (const name of ["ArrowRight", "1", "Enter"]) await page.keyboard.press(name);
    expect(await firstRow(page)).toBe("53.67.91.");
    expect((await timeline(page)).slice(moves)).toEqual(["entry", "entry", "entry"]);
    await undoAll(page);
  });

  await test.step("after Undo, a slow press chooses its digit", async () => {
    for (const control of [key(page, 6), cell(page, 3), button(page, "Undo")]) await control.tap();
    await key(page, 4).hover();
    await page.mouse.down();
    await page.clock.runFor(600);
    await page.mouse.up();
    await expect(key(page, 4)).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator("[data-notes]")).toHaveCount(0);
  });

  await test.step("two fingers on the board enter nothing, and select one cell at most", async () => {
    const touch = await finger(page);
    const [one, two] = [await middleOf(cell(page, 2)), await middleOf(cell(page, 40))];
    await touch.tap(await middleOf(cell(page, 0)));
    for (const shift of [0, 3]) {
      const fingers = (by) => [one, two].map(({ x, y }, id) => ({ x: x + by, y, id }));
      await touch.send("touchStart", fingers(0).slice(0, 1), 1000);
      await touch.send("touchStart", fingers(0), 20);
      if (shift) await touch.send("touchMove", fingers(shift * 8), 50);
      await touch.send("touchEnd", [], 50);
      expect(await readBoard(page)).toMatchObject({ digits: EASY, selected: [expect.anything()] });
    }
    await touch.tap(one);
    await expect(cell(page, 2)).toHaveAttribute("data-digit", "4");
  });
});

test("with Digit first, nothing is entered that the player did not choose", async ({ page }) => {
  await useSettings(page, { digit_first: true });
  await openPuzzle(page);
  await cell(page, 0).click();
  for (const name of ["p", "Escape"]) await page.keyboard.press(name);
  await cell(page, 2).click();

  await key(page, 4).click();
  await button(page, "Hint").click();
  await button(page, "Show").click();
  await expect(key(page, 4)).toBeHidden();
  await cell(page, 3).click();
  expect((await readBoard(page)).digits).toBe(EASY);
});

test("with the quick ending, a double tap enters an only note", async ({ page }) => {
  await useSettings(page, { quick_ending: true, all_notes: true });
  await openPuzzle(page);
  const [touch, centre] = [await finger(page), await middleOf(cell(page, 40))];
  for (const pause of [undefined, 700]) await touch.tap(centre, pause);
  await afterPaint(page);
  await expect(cell(page, 40)).toHaveAttribute("data-notes", "5");
  for (const pause of [undefined, 150]) await touch.tap(centre, pause);
  await afterPaint(page);
  expect((await readBoard(page)).digits[40]).toBe("5");
});
