// What saving costs in time and memory: over many games, and with a large backup.

import { readFile, writeFile } from "node:fs/promises";
import { backupOfGames, exported, restore } from "../../../tests/e2e/support/archive.js";
import {
  blanks,
  boardIsReady,
  button,
  readBoard,
  results,
  select,
  solve,
  startGame,
} from "../../../tests/e2e/support/game.js";
import { savedGame } from "../../../tests/e2e/support/store.js";
import { watchMemory, watchWorkerMemory } from "./memory.js";

const BACKUP = "target/bench/backup.json";
const GAMES = 200;
const MANY_GAMES = 20_000;
/** The first games load all that results need, and fill the lists of recent ones. */
const WARM_UP = 60;

/** The page's wasm memory after the warm-up, and after 200 more games won without a reload. */
export async function memoryOverGames(page) {
  await page.addInitScript(watchMemory);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await startGame(page);
  const bytes = [];
  for (let game = 1; game <= WARM_UP + GAMES; game++) {
    await winQuickly(page);
    if (game === WARM_UP || game === WARM_UP + GAMES)
      bytes.push(await page.evaluate("wasmBytes()"));
    await button(page, "New puzzle").press("Enter");
    await button(page, "Play").press("Enter");
    await boardIsReady(page);
  }
  return bytes;
}

async function winQuickly(page) {
  const { digits } = await readBoard(page);
  const solution = solve(digits);
  await page.evaluate(
    async (entries) => {
      for (const [index, digit] of entries) {
        document.querySelector(`[data-cell="${index}"]`).click();
        dispatchEvent(new KeyboardEvent("keydown", { code: `Digit${digit}`, key: digit }));
        await scheduler.yield();
      }
    },
    blanks(digits).map((index) => [index, solution[index]]),
  );
  await results(page).waitFor();
}

/** The times from a key until another reader finds its move in the database. */
export async function timesToDisk(page) {
  await startGame(page);
  await select(page, blanks((await readBoard(page)).digits)[0]);
  const times = [];
  while (times.length < 50) {
    const start = performance.now();
    await page.keyboard.press("Shift+Digit1");
    while ((await savedGame(page)).timeline.length === times.length);
    times.push(performance.now() - start);
  }
  return times;
}

/** A backup of about `size` bytes, nearly all of which is one very long game. */
export async function longGame(size) {
  const file = JSON.parse(await readFile("tests/data/backup.json", "utf8"));
  const move = [0, ["note", 5, [[5, 0, 16]]]];
  const room = size - JSON.stringify(file).length;
  file.records.game.data.timeline = Array(
    Math.floor(room / (JSON.stringify(move).length + 1)),
  ).fill(move);
  return Buffer.from(JSON.stringify(file));
}

/** A backup of just under `size` bytes of finished games. */
export function fullArchive(size) {
  const each = backupOfGames(1000).length / 1000;
  return Buffer.from(backupOfGames(Math.floor((0.99 * size) / each)));
}

/** How much wasm memory the page and the worker take on to check a backup, and the longest task. */
export async function checkingBackup(page, buffer) {
  await page.addInitScript(watchMemory);
  await watchWorkerMemory(page, "assistant");
  const worker = page.waitForEvent("worker", (it) => it.url().includes("assistant"));
  await page.goto("./backup/");
  const picker = page.getByLabel("Choose a backup");
  const answer = page.locator("[role=alert], dialog:modal");
  await picker.setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("a") });
  await answer.waitFor();
  const bytes = async () =>
    (await page.evaluate("wasmBytes()")) + (await (await worker).evaluate("wasmBytes()"));
  const before = await bytes();

  await watchLongestTask(page);
  await writeFile(BACKUP, buffer);
  await picker.setInputFiles(BACKUP);
  await page.getByText("Restore this backup").waitFor();
  return {
    size: buffer.length,
    memory: (await bytes()) - before,
    longestTask: await page.evaluate("longest"),
  };
}

/** The time and the longest task, to export 20,000 games and to merge them on another device. */
export async function movingManyGames(first, second) {
  const patience = { timeout: 600_000 };
  await writeFile(BACKUP, backupOfGames(MANY_GAMES));
  await restore(first, BACKUP, "Merge", patience);
  const measure = async (page, work) => {
    await watchLongestTask(page);
    const start = performance.now();
    const file = await work();
    return { file, time: performance.now() - start, longestTask: await page.evaluate("longest") };
  };
  const exporting = await measure(first, () => exported(first, patience));
  await second.goto("./backup/");
  const merging = await measure(second, async () => {
    await second.getByLabel("Choose a backup").setInputFiles(exporting.file);
    await button(second, "Merge").click(patience);
    await second.getByText("Backup merged").waitFor(patience);
  });
  return { exporting, merging };
}

function watchLongestTask(page) {
  return page.evaluate(() => {
    window.longest = 0;
    const note = (tasks) => {
      window.longest = Math.max(window.longest, ...tasks.getEntries().map((it) => it.duration));
    };
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
}
