// Each setting does what it says, and is remembered.

import {
  allNotes,
  blanks,
  button,
  cell,
  clock,
  EASY,
  enter,
  fromMenu,
  goTo,
  openPuzzle,
  readBoard,
  solve,
  startGame,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

async function toggle(page, ...names) {
  await goTo(page, "Settings");
  await page.getByText("More settings").click();
  for (const name of names) await page.getByRole("switch", { name, exact: true }).click();
  await button(page, "Back").click();
  await expect(page.getByRole("grid")).toBeVisible();
}

test("the switches change the play screen", async ({ page }) => {
  await test.step("each highlight, the clock and the removal of notes can be switched off", async () => {
    await openPuzzle(page);
    await button(page, "All notes").click();
    await cell(page, 0).click();
    const parts = {
      "Shade the row, column and box": page.locator(".cell.peer"),
      "Highlight the same digit": page.locator(".cell.same"),
      "Highlight it in the notes too": page.locator(".note.same"),
      "Show the clock": clock(page),
    };
    for (const [name, part] of Object.entries(parts)) {
      await expect(part).not.toHaveCount(0);
      await toggle(page, name);
      await expect(part).toHaveCount(0);
    }
    await toggle(page, "Keep notes tidy");
    await enter(page, 2, 4);
    await expect(cell(page, 5)).toHaveAttribute("data-notes", "2468");
  });

  await test.step("the pad can be on the left", async () => {
    const left = async (selector) => (await page.locator(selector).boundingBox()).x;
    expect(await left(".pad")).toBeGreaterThan(await left(".board"));
    await toggle(page, "Pad on the left");
    expect(await left(".pad")).toBeLessThan(await left(".board"));
  });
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

test("sound, vibration and the wake lock follow the game and their settings", async ({ page }) => {
  await page.addInitScript(watchDevice);
  await openPuzzle(page);

  await test.step("it sounds alike for any digit that repeats nothing", async () => {
    for (const digit of [4, 1, 5]) await enter(page, 2, digit);
    const [right, wrong, repeat] = await used(page, "pitches");
    expect(right).toBeGreaterThan(0);
    expect([wrong === right, repeat === right]).toEqual([true, false]);
  });

  await test.step("it vibrates only when asked to", async () => {
    await toggle(page, "Vibration");
    await enter(page, 2, 4);
    expect(await used(page, "vibrations")).toBe(1);
  });

  await test.step("the lock is asked for again at the move after a refusal", async () => {
    await button(page, "Menu").click();
    await expect.poll(() => used(page, "locks")).toBe(0);
    await page.evaluate(() => {
      const { request } = navigator.wakeLock;
      navigator.wakeLock.request = async () => {
        navigator.wakeLock.request = request;
        window.used.refusals = 1;
        throw new DOMException("No recent tap", "NotAllowedError");
      };
    });
    await page.keyboard.press("Escape");
    await expect.poll(() => used(page, "refusals")).toBe(1);
    expect(await used(page, "locks")).toBe(0);
    await enter(page, 2, 1);
    await expect.poll(() => used(page, "locks")).toBe(1);
  });

  await test.step("it stays awake during play alone", async () => {
    await expect.poll(() => used(page, "locks")).toBe(1);
    await button(page, "Menu").click();
    await expect.poll(() => used(page, "locks")).toBe(0);
    await page.keyboard.press("Escape");
    await expect.poll(() => used(page, "locks")).toBe(1);
    await toggle(page, "Keep the screen on during play");
    await expect.poll(() => used(page, "locks")).toBe(0);
  });

  await test.step("it stays silent once the sound is off", async () => {
    await fromMenu(page, "Sound");
    await openPuzzle(page);
    await enter(page, 2, 4);
    expect(await used(page, "pitches")).toEqual([]);
  });
});

const used = (page, name) => page.evaluate((it) => window.used[it], name);

/** In the page: notes in `window.used` what the app asks of the device. */
function watchDevice() {
  window.used = { pitches: [], vibrations: 0, locks: 0 };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.used.pitches.push(this.frequency.value);
    start.call(this, when);
  };
  navigator.vibrate = () => {
    window.used.vibrations += 1;
    return true;
  };
  navigator.wakeLock.request = async () => {
    window.used.locks += 1;
    return { release: async () => (window.used.locks -= 1) };
  };
}

test("keeping the screen on is offered only where it works", async ({ page }) => {
  await page.goto("settings/");
  await page.getByText("More settings").click();
  await expect(page.getByRole("switch", { name: /^Keep the screen on/ })).toBeVisible();
  await page.addInitScript(() => delete Navigator.prototype.wakeLock);
  await page.reload();
  await page.getByText("More settings").click();
  await expect(page.getByRole("switch", { name: "Vibration" })).toBeVisible();
  await expect(page.getByRole("switch", { name: /^Keep the screen on/ })).toHaveCount(0);
});
