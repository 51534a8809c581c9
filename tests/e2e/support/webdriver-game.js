// The game that is played in every browser but Chromium.

import { expect, test } from "@playwright/test";
import { Key } from "selenium-webdriver";
import { blanks, EASY, solve } from "./game.js";
import { savedGame } from "./store.js";
import { digitsIn, find } from "./webdriver.js";

const click = async (driver, selector) => (await find(driver, selector)).click();

const type = (driver, ...keys) =>
  driver
    .actions()
    .sendKeys(...keys)
    .perform();

async function boardIsReady(driver) {
  await find(driver, ".play:not(#skeleton, [data-paused]) [data-given]");
}

/** A digit's height as a share of its cell's, with the page zoomed. */
const digitSize = (driver, zoom) =>
  driver.executeAsyncScript((zoom, done) => {
    document.documentElement.style.zoom = zoom;
    const measure = () => {
      const cell = document.querySelector("[data-given]");
      const range = document.createRange();
      range.selectNodeContents(cell.firstElementChild);
      done(range.getBoundingClientRect().height / cell.getBoundingClientRect().height);
    };
    // The page measures the zoom as the first of these frames is drawn.
    requestAnimationFrame(() => requestAnimationFrame(measure));
  }, zoom);

export async function winAGame(driver, site) {
  await test.step("a new game starts", async () => {
    await driver.get(site.url);
    await find(driver, "dialog[open] .primary:focus");
    await type(driver, Key.ENTER);
    await boardIsReady(driver);
  });

  await test.step("the main wasm is fetched once", async () => {
    // The offline copy fetches it again, but only after the generator has started.
    const start = site.requests.findIndex((path) => /generator.*\.wasm$/.test(path));
    const requests = site.requests.slice(0, start);
    expect(requests.filter((path) => path.endsWith("/nonet_bg.wasm"))).toHaveLength(1);
  });

  const solution = solve(EASY);
  await test.step("a link opens, and takes a digit by pointer", async () => {
    await driver.get(`${site.url}?p=${EASY}`);
    await boardIsReady(driver);
    expect(await digitsIn(driver)).toBe(EASY);
    await click(driver, '[data-cell="2"]');
    await click(driver, `.key[aria-label^="${solution[2]},"]`);
    await find(driver, `[data-cell="2"][data-digit="${solution[2]}"]`);
  });

  await test.step("a reload keeps it", async () => {
    const before = await digitsIn(driver);
    // WebKit drops a write that is under way, and only a program reloads within a frame of a move.
    const page = { evaluate: (script, argument) => driver.executeScript(script, argument) };
    await expect.poll(async () => (await savedGame(page, EASY)).timeline).toHaveLength(1);
    await driver.navigate().refresh();
    await boardIsReady(driver);
    expect(await digitsIn(driver)).toBe(before);
  });

  await test.step("the board is square, cannot be selected, and zooms evenly", async () => {
    const board = await find(driver, ".board");
    const { width, height } = await board.getRect();
    expect(width).toBeGreaterThan(300);
    expect(height).toBeCloseTo(width, 0);
    expect(await board.getCssValue("-webkit-user-select")).toBe("none");
    expect(await digitSize(driver, 1.5)).toBeCloseTo(await digitSize(driver, 1), 1);
  });

  await test.step("a hint places a digit", async () => {
    const left = blanks(await digitsIn(driver)).length;
    for (const stage of [1, 2, 3]) {
      await type(driver, "h");
      await find(driver, `.hint[data-stage="${stage}"]`);
    }
    await type(driver, Key.ENTER);
    await find(driver, ".pad");
    expect(blanks(await digitsIn(driver))).toHaveLength(left - 1);
  });

  await test.step("the keyboard enters the rest", async () => {
    const [first, ...rest] = blanks(await digitsIn(driver));
    await driver.executeScript((it) => it.focus(), await find(driver, `[data-cell="${first}"]`));
    await type(driver, solution[first], ...rest.flatMap((cell) => ["e", solution[cell]]));
    await find(driver, ".results");
    expect(await digitsIn(driver)).toBe(solution);
  });
}
