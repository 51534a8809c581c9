// Each setting does what it says, and is remembered.

import { button, cell, clock, enter, fromMenu, openPuzzle, useSettings } from "./support/game.js";
import { expect, test } from "./support/test.js";

async function toggle(page, ...names) {
  await fromMenu(page, "Settings");
  for (const name of names) await page.getByRole("switch", { name, exact: true }).click();
  await button(page, "Back").click();
  await expect(page.getByRole("grid")).toBeVisible();
}

const pageColour = (page) =>
  page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

test("each highlight, the clock and the removal of notes can be switched off", async ({ page }) => {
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

test("the pad can be on the left", async ({ page }) => {
  await openPuzzle(page);
  const left = async (selector) => (await page.locator(selector).boundingBox()).x;
  expect(await left(".pad")).toBeGreaterThan(await left(".board"));
  await toggle(page, "Pad on the left");
  expect(await left(".pad")).toBeLessThan(await left(".board"));
});

test("the theme follows the system until one is chosen", async ({ page }) => {
  await page.goto("./settings/");
  expect(await pageColour(page)).toBe("rgb(246, 243, 236)");
  await page.emulateMedia({ colorScheme: "dark" });
  const colours = {
    Light: "rgb(246, 243, 236)",
    Dark: "rgb(20, 22, 28)",
    "High contrast": "rgb(255, 255, 255)",
    System: "rgb(20, 22, 28)",
  };
  for (const [name, colour] of Object.entries(colours)) {
    await page.getByRole("radio", { name }).check();
    expect(await pageColour(page)).toBe(colour);
  }
});

test("the theme and language are right before the app has loaded", async ({ page }) => {
  await useSettings(page, { theme: "dark", language: "ru" });
  await page.route("**/*.wasm", () => {});
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect.poll(() => pageColour(page)).toBe("rgb(20, 22, 28)");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
});

test.describe("the device", () => {
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => {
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
    });
    await openPuzzle(page);
  });

  const used = (page, name) => page.evaluate((it) => window.used[it], name);

  test("sounds alike for any digit that repeats nothing, unless sound is off", async ({ page }) => {
    for (const digit of [4, 1, 5]) await enter(page, 2, digit);
    const [right, wrong, repeat] = await used(page, "pitches");
    expect(right).toBeGreaterThan(0);
    expect([wrong === right, repeat === right]).toEqual([true, false]);

    await fromMenu(page, "Sound");
    await openPuzzle(page);
    await enter(page, 2, 4);
    expect(await used(page, "pitches")).toEqual([]);
  });

  test("vibrates only when asked to", async ({ page }) => {
    await enter(page, 2, 1);
    await toggle(page, "Vibration");
    await enter(page, 2, 4);
    expect(await used(page, "vibrations")).toBe(1);
  });

  test("is asked again to stay awake at the move after a refusal", async ({ page }) => {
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
    await enter(page, 2, 4);
    await expect.poll(() => used(page, "locks")).toBe(1);
  });

  test("stays awake during play alone", async ({ page }) => {
    await expect.poll(() => used(page, "locks")).toBe(1);
    await button(page, "Menu").click();
    await expect.poll(() => used(page, "locks")).toBe(0);
    await page.keyboard.press("Escape");
    await expect.poll(() => used(page, "locks")).toBe(1);
    await toggle(page, "Keep the screen on during play");
    await expect.poll(() => used(page, "locks")).toBe(0);
  });
});
