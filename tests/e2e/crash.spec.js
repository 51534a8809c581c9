// The whole browser is killed, long before it would have written localStorage to the disk.

import { chromium } from "@playwright/test";
import { launchOptions } from "./support/browser.js";
import {
  blanks,
  button,
  continueGame,
  fillIn,
  fromMenu,
  mirrored,
  play,
  readBoard,
  startGame,
  stored,
  win,
} from "./support/game.js";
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

for (const isFirstVisit of [true, false]) {
  const when = isFirstVisit ? "on a first visit" : "with an older save on the disk";

  test(`moves, a result and a setting outlive a killed browser, ${when}`, async ({
    site,
  }, info) => {
    const profile = info.outputPath("profile");
    let page = await launch(profile, site.url);
    await startGame(page);
    if (!isFirstVisit) {
      await page.context().close();
      page = await launch(profile, site.url);
      await page.goto("./");
      await continueGame(page);
    }
    await win(page);
    await button(page, "New game").click();
    await play(page);
    await fromMenu(page, "Sound");
    await page.keyboard.press("Escape");
    await fillIn(page, { leave: blanks((await readBoard(page)).digits).length - 5 });
    const { digits } = await readBoard(page);
    await expect.poll(async () => (await mirrored(page, "game"))?.undo).toHaveLength(5);
    await kill(page);

    page = await launch(profile, site.url);
    await page.goto("./");
    await continueGame(page);
    expect((await readBoard(page)).digits).toBe(digits);
    expect((await stored(page, "statistics")).levels[0]).toMatchObject({ wins: 1, losses: 0 });
    expect((await stored(page, "settings")).sound).toBe(false);
    await page.context().close();
  });
}
