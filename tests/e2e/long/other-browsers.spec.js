// The oldest Firefox that Nonet supports, and what else differs between browsers.

import { fileURLToPath } from "node:url";
import { By, until } from "selenium-webdriver";
import { EASY } from "../support/game.js";
import { draw } from "../support/pictures.js";
import { expect } from "../support/test.js";
import { digitsIn, FIREFOX, OLDEST_FIREFOX, testIn, WEBKIT } from "../support/webdriver.js";
import { winAGame } from "../support/webdriver-game.js";

/** A limit on a hang. */
const PATIENCE = 60_000;

const find = (driver, selector) =>
  driver.wait(until.elementLocated(By.css(selector)), PATIENCE, `Waiting for ${selector}`, 50);

/** In the page: gives a file input the JPEG at this `data:` address. */
function pick(input, address) {
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (it) => it.charCodeAt(0));
  const transfer = new DataTransfer();
  transfer.items.add(new File([bytes], "photo.jpg", { type: "image/jpeg" }));
  input.files = transfer.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

const BROWSERS = [FIREFOX, OLDEST_FIREFOX, WEBKIT];

testIn([OLDEST_FIREFOX], "a game is won, with a reload and a hint", winAGame);

testIn(BROWSERS, "a photo is read", async (driver, site) => {
  await driver.get(`${site.url}open/`);
  const photo = { givens: EASY, degrees: 100, type: "image/jpeg" };
  await driver.executeScript(
    pick,
    await find(driver, "[capture]"),
    await driver.executeScript(draw, photo),
  );
  await find(driver, ".straightened canvas[width]");
  expect(await digitsIn(driver)).toBe(EASY);
});

testIn(BROWSERS, "a busy worker does not hold up the offline copy", async (driver, site) => {
  site.stale = {
    pattern: /busy-worker/,
    folder: fileURLToPath(new URL("../support", import.meta.url)),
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
