// Making puzzles, and starting a game.

import { button, dialog } from "../../../tests/e2e/support/game.js";
import { becomesOffline } from "../../../tests/e2e/support/offline.js";
import { timeToPaint } from "./page.js";

const STARTS = 15;

export async function generating(page, requests) {
  await page.goto("./");
  await becomesOffline(page);
  return page.evaluate(async (levels) => {
    const worker = new Worker("generator-worker_loader.js");
    const reply = () =>
      new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
    await reply();
    const times = levels.map(() => []);
    for (const [level, requests] of levels.entries()) {
      for (const request of requests) {
        const start = performance.now();
        worker.postMessage(Uint8Array.from(request));
        const { data } = await reply();
        times[level].push(performance.now() - start);
        if (data.length < 81) throw new Error("The worker made no puzzle");
      }
    }
    return times;
  }, requests);
}

export async function starting(page) {
  await page.goto("./");
  await becomesOffline(page);
  const times = [];
  while (times.length < STARTS) {
    await page.reload();
    await dialog(page).waitFor();
    // A player reads the dialog for longer than this, while the puzzle is made.
    await page.waitForTimeout(500);
    await timeToPaint(page, "click");
    await button(page, "Play").click();
    times.push(await page.evaluate(() => window.painted));
  }
  return times;
}
