// The board that the page shows before any wasm, and the app's taking over from it.

import { readFile } from "node:fs/promises";
import { runInNewContext } from "node:vm";
import { finger, middleOf, PHONE } from "./support/android.js";
import { expectAccessible } from "./support/axe.js";
import {
  afterPaint,
  boardIsReady,
  button,
  cell,
  dialog,
  EASY,
  key,
  press,
  readBoard,
  useSettings,
} from "./support/game.js";
import { holdBack } from "./support/network.js";
import { EASY_CODE } from "./support/puzzles.js";
import { expect, test } from "./support/test.js";

const read = (path) => readFile(new URL(path, import.meta.url), "utf8");

/** Opens a link, and returns what lets the wasm arrive. */
async function openEarly(page, puzzle = EASY_CODE) {
  const letThrough = await holdBack(page, /nonet_bg\.wasm$/);
  await page.goto(`./?p=${puzzle}`, { waitUntil: "domcontentloaded" });
  return letThrough;
}

const tapAll = async (...controls) => {
  for (const control of controls) await control.tap();
};

/** The place and the look of all that is drawn, but for what only the app knows or has. */
const appearance = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        ".board, .cell, .note, .pad, .modes, a, button, button > *, [role=timer]",
      ),
    ]
      .filter((it) => it.checkVisibility())
      .map((it) => {
        const { color, backgroundColor, font } = getComputedStyle(it);
        const { x, y, width, height } = it.getBoundingClientRect();
        const content = it.matches("a, b, span") ? it.textContent.trim() : it.dataset.digit;
        return [content, x, y, width, height, color, backgroundColor, font].join(" ");
      }),
  );

test.use(PHONE);

test("the script reads links as the library does", async () => {
  const window = {};
  runInNewContext(await read("../../web/read-link.js"), { window, URLSearchParams });
  const lines = (await read("../data/links.tsv")).trimEnd().split("\n");
  expect(lines.length).toBeGreaterThan(50);
  for (const [query, givens] of lines.map((line) => line.split("\t"))) {
    expect(window.readLink(query)?.join("").replaceAll("0", ".") ?? "refused", query).toBe(givens);
  }
});

for (const [width, height, settings] of [
  [390, 720, { language: "ru", theme: "dark" }],
  [375, 553, { expert_tools: true, labels: true, pad_on_left: true }],
  [1440, 900, {}],
]) {
  test(`at ${width}×${height}, nothing moves or flashes when the app takes over`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await useSettings(page, settings);
    const letThrough = await openEarly(page);
    await tapAll(cell(page, 2), key(page, 4), cell(page, 3));
    await press(page, "n", "2", "6", "ArrowRight");
    // The labels download beside the page.
    await expect(page.locator(".pad")).toContainText(/\p{L}/u);
    const before = await appearance(page);

    await page.evaluate(() => {
      const watch = () => {
        window.hasFlashed ||= document.querySelectorAll("[data-digit]").length !== 31;
        requestAnimationFrame(watch);
      };
      watch();
    });
    letThrough();
    await boardIsReady(page);
    expect(await appearance(page)).toEqual(before);
    expect(await page.evaluate("hasFlashed")).toBe(false);
  });
}

test("early taps and keys become moves, and neither cost a life nor cover a save", async ({
  page,
}) => {
  await useSettings(page, { mode: "lives" });
  let letThrough = await openEarly(page);
  expect((await readBoard(page)).givens).toBe(EASY);
  await expectAccessible(page);

  await test.step("they show as they are made, and the app agrees", async () => {
    await tapAll(cell(page, 2), key(page, 4), cell(page, 3), key(page, 1), cell(page, 5));
    await tapAll(key(page, 9), button(page, "Erase"), key(page, 2), button(page, "Undo"));
    await press(page, "e", "Shift+Digit9", "Shift+Digit1", "Shift+Digit9");
    const early = await readBoard(page);
    expect([early.digits.slice(0, 9), early.notes[6], early.selected]).toEqual([
      "53417....",
      "1",
      [6],
    ]);
    letThrough();
    await boardIsReady(page);
    expect(await readBoard(page)).toEqual({ ...early, red: [3] });
    await expect(page.getByRole("img", { name: "Lives: 3 of 3" })).toBeVisible();
  });

  await test.step("a saved game keeps all it has, and the last request is met", async () => {
    await afterPaint(page);
    letThrough = await openEarly(page);
    await tapAll(button(page, "Hint"), cell(page, 2), key(page, 1), cell(page, 5), key(page, 8));
    await button(page, "Menu").tap();
    letThrough();
    await expect(button(dialog(page), "New puzzle")).toBeVisible();
    expect((await readBoard(page)).digits.slice(0, 9)).toBe("534178...");
    await expect(page.locator(".hint")).toHaveCount(0);
  });
});

test("with Digit first, a tap that is under way as the app arrives still lands", async ({
  page,
}) => {
  await useSettings(page, { digit_first: true });
  await page.clock.install();
  const letThrough = await openEarly(page);
  const [touch, place] = [await finger(page), await middleOf(cell(page, 2))];
  await touch.tap(await middleOf(key(page, 4)));
  await touch.send("touchStart", [place], 200);
  await page.clock.pauseAt(Date.now() + 60_000);
  const appWaits = page.evaluate(() => {
    const { promise, resolve } = Promise.withResolvers();
    const { removeSkeleton } = window;
    window.removeSkeleton = () => {
      resolve();
      return removeSkeleton();
    };
    return promise;
  });
  letThrough();
  await appWaits;
  await touch.send("touchEnd", [], 50);
  await page.clock.resume();
  await boardIsReady(page);
  await expect(cell(page, 2)).toHaveAttribute("data-digit", "4");
  await expect(key(page, 4)).toHaveAttribute("aria-pressed", "true");
});

test("a damaged code draws nothing, and is refused by name", async ({ page }) => {
  const letThrough = await openEarly(page, EASY_CODE.replace("T2GEW", "T2GFW"));
  await expect(page.locator("[data-given], .pad")).toHaveCount(0);
  letThrough();
  await expect(page.getByRole("alert")).toContainText("damaged");
});

test("a tap that was meant for a link's pad starts no game once the link is refused", async ({
  page,
}) => {
  await page.clock.install();
  const letThrough = await openEarly(page, EASY.replace("53.", "531"));
  await page.clock.pauseAt(Date.now() + 60_000);
  await cell(page, 3).tap();
  letThrough();
  await expect(page.getByRole("alert")).toContainText("no solution");
  await page.clock.runFor(300);
  const { x, y } = await button(page, "Play").boundingBox();
  await page.touchscreen.tap(x + 50, y + 20);
  await expect(page.getByRole("alert")).toBeVisible();
  await page.clock.resume();
  await button(page, "Play").tap();
  await boardIsReady(page);
});
