// Two thumbs, slides and double taps, and screens that keep still under them.

import { finger, middleOf, PHONE, settled } from "./support/android.js";
import {
  button,
  cell,
  dialog,
  fillIn,
  hint,
  key,
  openPuzzle,
  press,
  reach,
  readBoard,
  results,
  undoAll,
  useSettings,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

const firstRow = async (page) => (await readBoard(page)).digits.slice(0, 9);
const hasAllLives = (page) =>
  expect(page.getByRole("img", { name: "Lives: 3 of 3" })).toBeVisible();

/** Plays strokes of `[control, down, up, pixels slid to the right]`. */
async function play(page, ...strokes) {
  const planned = [];
  for (const [control, down, up, slide] of strokes) {
    const { x, y } = await middleOf(control);
    planned.push({ from: { x: x + 10, y }, to: slide && { x: x + 10 + slide, y }, down, up });
  }
  await (await finger(page)).play(planned);
}

test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

test("cell first, every tap lands in its turn", async ({ page }) => {
  await useSettings(page, { mode: "lives" });
  await openPuzzle(page);

  await test.step("thumbs that overlap, and one that outstays the other", async () => {
    await play(page, [cell(page, 2), 0, 60], [key(page, 4), 45, 200], [cell(page, 3), 120, 170]);
    await play(page, [key(page, 6), 0, 60, 20]);
    expect(await firstRow(page)).toBe("53467....");
  });

  await test.step("a double tap on a cell, or on Notes", async () => {
    await play(page, [cell(page, 5), 0, 40], [cell(page, 5), 150, 190], [key(page, 8), 400, 440]);
    const notes = button(page, "Notes");
    await play(
      page,
      [notes, 0, 40],
      [notes, 150, 190],
      [cell(page, 6), 300, 340],
      [key(page, 1), 400, 440],
    );
    expect([await firstRow(page), (await readBoard(page)).notes[6]]).toEqual(["534678...", "1"]);
    await press(page, "n");
  });

  await test.step("a cell just after Resume, even right under the finger", async () => {
    const [touch, under] = [await finger(page), await middleOf(cell(page, 78))];
    const one = await middleOf(key(page, 1));
    await touch.tap(await middleOf(button(page, "Pause the game")));
    await touch.tap({ ...(await middleOf(button(page, "Resume"))), x: under.x });
    await touch.tap(under, 250);
    await touch.tap(one, 150);
    await expect(cell(page, 78)).toHaveAttribute("data-digit", "1");
    await hasAllLives(page);
  });

  await test.step("keys that follow the third mistake leave the results alone", async () => {
    await play(page, [cell(page, 7), 0, 40]);
    const keys = [2, 3, 4, 9, 8, 7];
    await play(page, ...keys.map((digit, turn) => [key(page, digit), 340 * turn, 340 * turn + 40]));
    await settled(page);
    await expect(results(page)).toContainText("Out of lives");
    await expect(dialog(page)).toHaveCount(0);
  });
});

test("Digit first, every tap lands in its turn", async ({ page }) => {
  await useSettings(page, { mode: "lives", digit_first: true });
  await openPuzzle(page);

  await test.step("thumbs that overlap, a slide into the next cell, and a double tap", async () => {
    await play(page, [key(page, 4), 0, 60], [cell(page, 2), 45, 120], [key(page, 6), 105, 180]);
    await play(page, [cell(page, 3), 0, 60], [key(page, 8), 100, 140], [key(page, 8), 250, 290]);
    await play(
      page,
      [cell(page, 5), 0, 80, 18],
      [key(page, 9), 200, 240],
      [cell(page, 6), 300, 340],
    );
    expect([await firstRow(page), (await readBoard(page)).notes.join("")]).toEqual([
      "5346789..",
      "",
    ]);
  });

  await test.step("a key that is dropped takes the old digit with it", async () => {
    const [touch, place, last] = [
      await finger(page),
      await middleOf(key(page, 1)),
      await middleOf(cell(page, 7)),
    ];
    await reach(page, 2);
    await touch.tap(place);
    await press(page, "Escape");
    await touch.tap(place, 200);
    await touch.tap(last, 200);
    expect(await readBoard(page)).toMatchObject({ selected: [7], red: [] });
    await hasAllLives(page);
  });

  await test.step("a colour is chosen like a digit", async () => {
    await undoAll(page);
    await press(page, "p");
    await play(page, [key(page, 2), 0, 40], [cell(page, 2), 200, 260], [cell(page, 3), 245, 300]);
    await expect(key(page, 2)).toHaveAttribute("aria-pressed", "true");
    expect((await readBoard(page)).colours.slice(1, 5)).toEqual([".", "2", "2", "."]);
  });
});

for (const isExpert of [false, true]) {
  test(`no key moves or is covered, ${isExpert ? "with" : "without"} the expert tools`, async ({
    page,
  }) => {
    await useSettings(page, { quick_ending: true, expert_tools: isExpert });
    await openPuzzle(page);
    await fillIn(page, { leave: 16 });
    const reachable = () =>
      page.locator(".pad button:visible, .modes input").evaluateAll((all) =>
        all.map((control) => {
          const { x, y, width, height } = control.getBoundingClientRect();
          return [
            x,
            y,
            width,
            height,
            control.contains(document.elementFromPoint(x + width / 2, y + 2)),
          ];
        }),
      );
    await expect(page.getByRole("radio")).toHaveCount(isExpert ? 5 : 0);
    for (const [width, height] of [
      [375, 553],
      [360, 640],
      [390, 720],
      [844, 390],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      const before = await reachable();
      await reach(page, 1);
      await expect(hint(page)).toBeInViewport({ ratio: 1 });
      expect(await reachable(), `a hint at ${width}×${height}`).toEqual(before);
      await fillIn(page, { leave: 15 });
      await expect(button(page, "Finish")).toBeInViewport({ ratio: 1 });
      expect(await reachable(), `Finish at ${width}×${height}`).toEqual(before);
      await press(page, "z");
      await expect(button(page, "Finish")).toHaveCount(0);
    }
  });
}

test.describe("with a mouse", () => {
  test.use({ hasTouch: false, isMobile: false, viewport: { width: 1440, height: 900 } });

  test("a click chooses no more than it was meant to", async ({ page }) => {
    await useSettings(page, { expert_tools: true, all_notes: true });
    await openPuzzle(page);

    await test.step("the middle of a cell chooses the cell, and then its note", async () => {
      await page.getByRole("radio", { name: "Link" }).check();
      await cell(page, 40).click();
      await expect(page.locator(".anchor")).toHaveCount(0);
      await cell(page, 40).click();
      await expect(page.locator(".anchor")).toHaveCount(1);
      await cell(page, 2).locator("[data-note='1']").click();
      await expect(page.getByRole("list", { name: "Links" }).getByRole("listitem")).toHaveCount(1);
    });

    await test.step("after the menu, Space and Enter are the board's", async () => {
      await button(page, "Menu").click();
      await button(dialog(page), "Close").click();
      await press(page, "Enter", "Space");
      await expect(page.getByRole("radio", { name: "Digit" })).toBeChecked();
      await expect(dialog(page)).toHaveCount(0);
    });
  });
});
