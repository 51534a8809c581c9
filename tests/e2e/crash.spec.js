// The whole browser is killed, with no chance to save anything more.

import { chromium } from "@playwright/test";
import { launchOptions } from "./support/browser.js";
import {
  blanks,
  button,
  clock,
  continueGame,
  fillIn,
  play,
  readBoard,
  startGame,
  win,
} from "./support/game.js";
import { endings, savedGame } from "./support/store.js";
import { expect, test } from "./support/test.js";

async function launch(profile, baseURL) {
  const options = {
    ...launchOptions,
    baseURL,
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  };
  return (await chromium.launchPersistentContext(profile, options)).newPage();
}

/** Ends every process of the browser that this test launched, with no chance to tidy up. */
async function kill(page) {
  const closed = new Promise((resolve) => page.context().on("close", resolve));
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const { id } = processInfo.find(({ type }) => type === "browser");
  // Playwright makes the browser the leader of a process group, where there are such.
  process.kill(process.platform === "win32" ? id : -id, "SIGKILL");
  await closed;
}

test("moves, a result and the clock outlive a killed browser", async ({ site }, info) => {
  const profile = info.outputPath("profile");
  let page = await launch(profile, site.url);
  await page.clock.install();
  await startGame(page);
  await win(page);
  await button(page, "New puzzle").click();
  await play(page);
  await fillIn(page, { leave: blanks((await readBoard(page)).digits).length - 5 });
  const { digits } = await readBoard(page);
  await page.clock.runFor(65_000);
  await expect.poll(async () => (await savedGame(page)).time).toBeGreaterThan(60_000);
  await kill(page);

  page = await launch(profile, site.url);
  await page.goto("./");
  await continueGame(page);
  expect((await readBoard(page)).digits).toBe(digits);
  await expect(clock(page)).toContainText("1:");
  expect(await endings(page)).toEqual(["easy won"]);
  await page.context().close();
});
