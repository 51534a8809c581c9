// Times the site in dist/, and prints every sample as JSON, in milliseconds. The argument is a
// file with the generator's requests for each level. docs/performance.md describes the method.

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/e2e/support/browser.js";
import {
  blanks,
  button,
  dialog,
  readBoard,
  select,
  startGame,
} from "../../tests/e2e/support/game.js";
import { becomesOffline } from "../../tests/e2e/support/offline.js";
import { serve } from "../../tests/e2e/support/server.js";

const STARTS = 15;
const KEYS = 100;
const VISITS = 5;
const SLOW_NETWORK = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

const site = await serve({ gzip: true });
const browser = await chromium.launch(launchOptions);

/** Runs `measure` in a new profile with a phone's screen. */
async function inNewPage(measure) {
  const viewport = { width: 390, height: 844 };
  const context = await browser.newContext({ baseURL: site.url, locale: "en-GB", viewport });
  const page = await context.newPage();
  const result = await measure(page, await context.newCDPSession(page));
  await context.close();
  return result;
}

async function generating(page) {
  await page.goto("./");
  await becomesOffline(page);
  const requests = JSON.parse(await readFile(process.argv[2], "utf8"));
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

/** Makes `window.painted` the time from each such event to the end of the frame that follows. */
function timeToPaint(page, type) {
  return page.evaluate((type) => {
    const time = ({ timeStamp }) => {
      window.painted = new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          const hasBoard =
            document.querySelector("[data-given]") && !document.querySelector(":modal");
          resolve(hasBoard ? performance.now() - timeStamp : null);
        };
        // A message posted from a frame arrives once that frame is painted.
        requestAnimationFrame(() => port2.postMessage(0));
      });
    };
    addEventListener(type, time, { capture: true });
  }, type);
}

async function starting(page) {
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

async function keys(page, session) {
  await startGame(page);
  await becomesOffline(page);
  await select(page, blanks((await readBoard(page)).digits)[0]);
  await timeToPaint(page, "keydown");
  await session.send("Performance.enable");
  const busyMillis = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const work = metrics.filter(({ name }) => /^(Script|RecalcStyle|Layout)Duration$/.test(name));
    return work.reduce((sum, { value }) => sum + value * 1000, 0);
  };
  await page.evaluate(() => {
    const count = (tasks) => {
      window.longTasks += tasks.getEntries().length;
    };
    new PerformanceObserver(count).observe({ type: "longtask" });
  });

  const runs = [];
  let made = 0;
  for (const moves of [300, 3000]) {
    await makeHistory(page, moves - made);
    made = moves;
    // An hour's sounds were made in seconds. In play, they are collected a few at a time.
    await session.send("HeapProfiler.collectGarbage");
    await page.waitForTimeout(500);
    for (const slowdown of [1, 4]) {
      await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      await page.evaluate("longTasks = 0");
      const [work, toPaint] = [[], []];
      for (; work.length < KEYS; made++) {
        const before = await busyMillis();
        await page.keyboard.press(keyForMove(made));
        toPaint.push(await page.evaluate(() => window.painted));
        work.push((await busyMillis()) - before);
      }
      runs.push({ moves, slowdown, work, toPaint, longTasks: await page.evaluate("longTasks") });
    }
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  }
  return runs;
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

async function firstVisit(page, session) {
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_NETWORK });
  await page.goto("./", { waitUntil: "commit" });
  const app = await page.waitForFunction(
    () => document.querySelector(":modal") && performance.now(),
  );
  const { paint, wasm } = await page.evaluate(() => ({
    paint: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    wasm: performance.getEntries().find(({ name }) => name.endsWith("nonet_bg.wasm")).responseEnd,
  }));
  return { paint, wasm, app: await app.jsonValue() };
}

async function firstPaint() {
  const samples = { paint: [], wasm: [], app: [] };
  for (let visit = 0; visit < VISITS; visit++) {
    for (const [name, time] of Object.entries(await inNewPage(firstVisit)))
      samples[name].push(time);
  }
  return samples;
}

const timings = {
  generating: await inNewPage(generating),
  starting: await inNewPage(starting),
  keys: await inNewPage(keys),
  firstPaint: await firstPaint(),
};
await browser.close();
await site.stop();
console.log(JSON.stringify(timings));
