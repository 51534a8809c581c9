// What a key costs, early in a game and very late.

import { middleOf } from "../../../tests/e2e/support/android.js";
import {
  blanks,
  key as padKey,
  readBoard,
  select,
  startGame,
} from "../../../tests/e2e/support/game.js";
import { becomesOffline } from "../../../tests/e2e/support/offline.js";
import { newPage, timeToPaint } from "./page.js";

const KEYS = 100;

/** The samples for each length of game and slowdown. */
export async function keys(site) {
  const player = await startPlaying(site);
  const runs = [];
  for (const moves of [300, 3000]) {
    await player.playUntil(moves);
    for (const slowdown of [1, 4]) runs.push({ moves, slowdown, ...(await player.time(slowdown)) });
  }
  await player.close();
  return runs;
}

/** The main thread's time for each tap on a key of the pad, with the CPU slowed. */
export async function taps(site) {
  const player = await startPlaying(site, { hasTouch: true, isMobile: true });
  await player.playUntil(300);
  const { work } = await player.time(4, true);
  await player.close();
  return work;
}

async function startPlaying(site, device) {
  const [page, session] = await newPage(site, device);
  // Every run gets the same puzzle.
  await page.addInitScript(() => {
    crypto.getRandomValues = (bytes) => bytes.fill(1);
  });
  await startGame(page);
  await becomesOffline(page);
  await select(page, blanks((await readBoard(page)).digits)[0]);
  await timeToPaint(page, "keydown");
  await session.send("Performance.enable");
  await page.evaluate(() => {
    const count = (tasks) => {
      window.longTasks += tasks.getEntries().length;
    };
    new PerformanceObserver(count).observe({ type: "longtask" });
  });
  const busyMillis = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };

  let made = 0;
  return {
    async playUntil(moves) {
      await makeHistory(page, moves - made);
      made = moves;
      // An hour's sounds were made in seconds. In play, they are collected a few at a time.
      await session.send("HeapProfiler.collectGarbage");
      await page.waitForTimeout(500);
    },
    async time(slowdown, isByTouch) {
      const places = await Promise.all(
        [...Array(9).keys()].map((it) => middleOf(padKey(page, it + 1))),
      );
      const samples = { work: [], toPaint: [] };
      await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      await page.evaluate("longTasks = 0");
      for (let key = 0; key < KEYS; key++, made++) {
        const before = await busyMillis();
        if (isByTouch) await page.touchscreen.tap(places[made % 9].x, places[made % 9].y);
        else await page.keyboard.press(keyForMove(made));
        // All that the key sets off counts, after the paint too.
        await page.waitForTimeout(100 + 25 * slowdown);
        samples.work.push((await busyMillis()) - before);
        samples.toPaint.push(await page.evaluate("painted"));
      }
      samples.longTasks = await page.evaluate("longTasks");
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      return samples;
    },
    close: () => page.context().close(),
  };
}

/** Two notes, two digits and an erasure, over and over. */
function keyForMove(move) {
  const digit = `Digit${(move % 9) + 1}`;
  return [`Shift+${digit}`, `Shift+${digit}`, digit, digit, "Backspace"][move % 5];
}

/** Makes moves as fast as the app takes them: five notes, a digit and an erasure, over and over. */
function makeHistory(page, moves) {
  return page.evaluate(async (moves) => {
    const cell = document.activeElement;
    const shown = () => `${cell.dataset.digit} ${cell.dataset.notes}`;
    for (let made = 0; made < moves; made++) {
      const digit = made % 7;
      const press = { code: `Digit${digit}`, key: `${digit}`, shiftKey: digit % 6 > 0 };
      const before = shown();
      cell.dispatchEvent(new KeyboardEvent("keydown", { ...press, bubbles: true }));
      await scheduler.yield();
      if (shown() === before && made > 0) throw new Error("A key made no move");
    }
    await new Promise((resolve) => setTimeout(resolve, 500));
  }, moves);
}
