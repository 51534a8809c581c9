// Puzzles, hints and lessons come from workers, whose failures cost nothing.

import { readFileSync } from "node:fs";
import {
  boardIsReady,
  button,
  dialog,
  EASY,
  enter,
  fromMenu,
  goTo,
  openPuzzle,
  readBoard,
  results,
  startGame,
  win,
} from "./support/game.js";
import { holdBack } from "./support/network.js";
import { HARD, XY_CHAIN } from "./support/puzzles.js";
import { endings, savedGame } from "./support/store.js";
import { expect, test } from "./support/test.js";

const SCRIPT = "**/generator-worker_loader.js";

const script = (body) => (route) => route.fulfill({ contentType: "text/javascript", body });

/** A reply that says "ready" for the build `other`. */
const OTHER_BUILD = "postMessage(new Uint8Array([0, 5, 111, 116, 104, 101, 114]))";

const FAILURES = {
  "does not load": [(route) => route.abort(), /did not load/],
  crashes: [script("throw new Error('broken worker')"), /has stopped/],
  "stays silent": [script(""), /not answering/],
  "is of another build": [script(OTHER_BUILD), /Reload the page/],
};

// A Rust test holds the native generator to the same file.
const SEEDS = readFileSync(new URL("../data/seeds.tsv", import.meta.url), "utf8");

test("a generator that fails in any way gets a message and a retry", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED|broken worker/);
  await page.clock.install();
  await startGame(page);
  for (const [name, [handler, message]] of Object.entries(FAILURES)) {
    await test.step(`it ${name}`, async () => {
      await page.route(SCRIPT, handler);
      await page.reload();
      const before = [await savedGame(page), await endings(page)];
      await button(page, "Play").click();
      if (name === "stays silent") await page.clock.fastForward(10_000);
      await expect(dialog(page).getByRole("alert")).toContainText(message);
      expect([await savedGame(page), await endings(page)]).toEqual(before);

      await page.unroute(SCRIPT);
      await button(page, "Try again").click();
      await boardIsReady(page);
      expect(await endings(page)).toEqual([...before[1], "easy abandoned"]);
    });
  }
});

test("a link is played without its worker, and a lesson says that its own failed", async ({
  page,
  expectedErrors,
}) => {
  await test.step("a link", async () => {
    expectedErrors.push(/ERR_FAILED/);
    await page.route(SCRIPT, (route) => route.abort());
    await page.goto(`./?p=${EASY}`);
    await boardIsReady(page);
    await enter(page, 2, 4);
    await expect(page.locator(".level")).toHaveText("");
    await page.unroute(SCRIPT);
    await page.reload();
    await expect(page.locator(".level")).toHaveText("Easy");
    expect((await readBoard(page)).digits[2]).toBe("4");
  });

  await test.step("no list or printout names a level before it is found", async () => {
    await page.route(SCRIPT, (route) => route.abort());
    await openPuzzle(page, HARD);
    await enter(page, 0, 1);
    await goTo(page, "Your games");
    await expect(page.getByRole("listitem")).toHaveText([/^Sudoku 1 of/, /^Easy 1 of/]);
    await page.goto("./");
    await expect(dialog(page).locator(".resume")).toContainText("Sudoku ·");
    await dialog(page).getByRole("link", { name: "Print" }).click();
    await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
    await page.unroute(SCRIPT);
    await button(page, "Try again").click();
    await expect(page.locator(".paper figcaption")).toHaveText("Hard");
  });

  await test.step("nor does a shared result", async () => {
    const letGrade = await holdBack(page, SCRIPT);
    await openPuzzle(page, XY_CHAIN);
    await win(page);
    await button(results(page), "Share").click();
    await expect(dialog(page).locator(".chat")).toContainText("Nonet · Sudoku");
    letGrade();
    await expect(dialog(page).locator(".chat")).toContainText("Nonet · Insane");
  });

  await test.step("a lesson", async () => {
    expectedErrors.push(/assistant-worker/);
    await page.context().route(/assistant-worker/, (route) => route.abort());
    await page.goto("./techniques/pointing/");
    await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
    await page.context().unrouteAll();
    await button(page, "Try again").click();
    await expect(page.getByRole("heading", { name: "The idea" })).toBeVisible();
  });
});

test("a cancelled job that runs on is stopped with its worker", async ({ page }) => {
  // This worker starts as the real one does, but never finishes a job.
  await page.route("**/assistant-worker_loader.js", async (route) => {
    const real = await (await route.fetch()).text();
    const deaf = "addEventListener('message', (it) => it.stopImmediatePropagation());";
    await script(`${deaf}\n${real}`)(route);
  });
  await startGame(page);
  const started = page.waitForEvent("worker", (worker) => worker.url().includes("assistant"));
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      const isJob = message instanceof Uint8Array;
      window.isHintSent ||= isJob && new TextDecoder().decode(message).includes("FindHint");
      post.call(this, message);
    };
  });
  await page.keyboard.press("h");
  const stopped = (await started).waitForEvent("close");
  await page.waitForFunction(() => window.isHintSent);
  await page.unrouteAll();
  await page.keyboard.press("f");
  await stopped;

  await page.keyboard.press("h");
  await expect(page.locator(".hint")).toHaveAttribute("data-stage", "1");
});

test("pressing Play twice starts one game", async ({ page }) => {
  await page.goto("./");
  await button(page, "Play").evaluate((play) => [play.click(), play.click()]);
  await boardIsReady(page);
  expect(page.workers().map((worker) => worker.url())).toEqual([
    expect.stringMatching(/generator/),
  ]);
  expect(await endings(page)).toEqual([]);

  await fromMenu(page, "New puzzle");
  await button(page, "Play").dblclick();
  await boardIsReady(page);
  expect(await endings(page)).toEqual(["easy abandoned"]);
  expect((await savedGame(page)).timeline).toEqual([]);
});

test("a seed gives the same puzzle in the browser as natively", async ({ page }) => {
  const lines = SEEDS.trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  const [seed, ...others] = new Set(lines.map(([, seed]) => seed));
  expect(others, "the file has one seed").toEqual([]);
  await page.addInitScript((seed) => {
    crypto.getRandomValues = (bytes) => {
      bytes.set(new Uint8Array(BigUint64Array.of(BigInt(seed)).buffer, 0, bytes.length));
      return bytes;
    };
  }, seed);
  for (const [level, , puzzle] of lines) {
    await startGame(page, { level: new RegExp(`^${level}$`, "i") });
    expect((await readBoard(page)).givens, level).toBe(puzzle);
  }
});
