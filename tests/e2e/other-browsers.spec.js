// Firefox and WebKit, through WebDriver. Every other test runs in Chromium.

import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { By, Key, until } from "selenium-webdriver";
import { blanks, EASY, solve } from "./support/game.js";
import { draw } from "./support/pictures.js";
import { serve } from "./support/server.js";
import { BROWSERS } from "./support/webdriver.js";

/** A limit on a hang. */
const PATIENCE = 60_000;

const find = (driver, selector) =>
  driver.wait(until.elementLocated(By.css(selector)), PATIENCE, `Waiting for ${selector}`, 50);

const click = async (driver, selector) => (await find(driver, selector)).click();

const type = (driver, ...keys) =>
  driver
    .actions()
    .sendKeys(...keys)
    .perform();

const digits = (driver) =>
  driver.executeScript(() =>
    [...document.querySelectorAll("[role=gridcell]")].map((it) => it.dataset.digit ?? ".").join(""),
  );

async function boardIsReady(driver) {
  await find(driver, ".play:not([data-paused]) [data-given]");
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

/** In the page: gives a file input the JPEG at this `data:` address. */
function pick(input, address) {
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (it) => it.charCodeAt(0));
  const transfer = new DataTransfer();
  transfer.items.add(new File([bytes], "photo.jpg", { type: "image/jpeg" }));
  input.files = transfer.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

/** A test in each browser. `steps` gets its `WebDriver` and a site of its own. */
function testInEach(title, steps) {
  for (const browser of BROWSERS) {
    test(`in ${browser.name}, ${title}`, async () => {
      test.skip(!browser.isInstalled && !process.env.NONET_ALL_BROWSERS, `Needs ${browser.needs}`);
      test.slow();
      const site = await serve();
      await browser.run((driver) => steps(driver, site)).finally(() => site.stop());
    });
  }
}

testInEach("a game is won, with a reload and a hint", async (driver, site) => {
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
    expect(await digits(driver)).toBe(EASY);
    await click(driver, '[data-cell="2"]');
    await click(driver, `.key[aria-label^="${solution[2]},"]`);
    await find(driver, `[data-cell="2"][data-digit="${solution[2]}"]`);
  });

  await test.step("a reload keeps it", async () => {
    const before = await digits(driver);
    await driver.navigate().refresh();
    await boardIsReady(driver);
    expect(await digits(driver)).toBe(before);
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
    const left = blanks(await digits(driver)).length;
    for (const stage of [1, 2, 3]) {
      await type(driver, "h");
      await find(driver, `.hint[data-stage="${stage}"]`);
    }
    await type(driver, Key.ENTER);
    await find(driver, ".pad");
    expect(blanks(await digits(driver))).toHaveLength(left - 1);
  });

  await test.step("the keyboard enters the rest", async () => {
    const [first, ...rest] = blanks(await digits(driver));
    await driver.executeScript((it) => it.focus(), await find(driver, `[data-cell="${first}"]`));
    await type(driver, solution[first], ...rest.flatMap((cell) => ["e", solution[cell]]));
    await find(driver, ".results");
    expect(await digits(driver)).toBe(solution);
  });
});

testInEach("a photo is read", async (driver, site) => {
  await driver.get(`${site.url}open/`);
  const photo = { givens: EASY, degrees: 100, type: "image/jpeg" };
  await driver.executeScript(
    pick,
    await find(driver, "[capture]"),
    await driver.executeScript(draw, photo),
  );
  await find(driver, ".straightened canvas[width]");
  expect(await digits(driver)).toBe(EASY);
});

testInEach("a busy worker does not hold up the offline copy", async (driver, site) => {
  site.stale = {
    pattern: /busy-worker/,
    folder: fileURLToPath(new URL("support", import.meta.url)),
  };
  // A page of the site that does not start the app, so that the worker comes first.
  await driver.get(`${site.url}icons/favicon.svg`);
  const state = await driver.executeAsyncScript((done) => {
    window.busy = new Worker("../busy-worker.js");
    window.busy.onmessage = async () => {
      const { installing } = await navigator.serviceWorker.register("../service-worker.js");
      installing.onstatechange = () => {
        if (["activated", "redundant"].includes(installing.state)) done(installing.state);
      };
    };
  });
  expect(state).toBe("activated");
});
