// New games take their level's techniques in turn, and Play never waits for that.

import { fromMenu, play, readBoard, useSettings, win } from "./support/game.js";
import { expect, test } from "./support/test.js";

/** Sets `window.isFound` when a search has found the puzzle of its turn, until the next starts. */
function watchSearches() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    if (new TextDecoder().decode(request).includes("TryTurn")) {
      const note = ({ data }) => Object.assign(window, { isFound: data.length > 81 });
      this.addEventListener("message", note, { once: true });
    }
    post.call(this, request);
  };
}

/** Answers every try of a search with "done, and nothing found", and counts them. */
function spoilSearches() {
  const post = Worker.prototype.postMessage;
  window.tries = 0;
  Worker.prototype.postMessage = function (request) {
    if (!new TextDecoder().decode(request).includes("TryTurn")) return post.call(this, request);
    window.tries += 1;
    const nothing = new MessageEvent("message", { data: Uint8Array.of(1, 0) });
    setTimeout(() => this.dispatchEvent(nothing));
  };
}

/** The hardest technique of the puzzle on the board, from a generator worker of the test's own. */
async function hardestTechnique(page) {
  return page.evaluate(
    async (givens) => {
      const worker = new Worker("generator-worker_loader.js");
      const reply = () =>
        new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
      const string = (text) => [text.length, ...new TextEncoder().encode(text)];
      await reply();
      worker.postMessage(
        Uint8Array.of(...string("nonet::workers::puzzles::Check"), ...string(givens)),
      );
      const { data } = await reply();
      worker.terminate();
      return new TextDecoder().decode(data).match(/[a-z-]+$/)[0];
    },
    (await readBoard(page)).givens,
  );
}

async function playWhenFound(page) {
  await page.waitForFunction(() => window.isFound);
  await page.evaluate(() => Object.assign(window, { isFound: false }));
  await play(page);
  return hardestTechnique(page);
}

const HARD = ["xy-wing", "naked-triple", "x-wing", "hidden-triple"];

test.beforeEach(({ page }) => useSettings(page, { level: "hard" }));

test("games in one visit take the techniques in turn", async ({ page }) => {
  await page.addInitScript(watchSearches);
  await page.goto("./");
  const played = [await playWhenFound(page)];
  while (played.length < 5) {
    await fromMenu(page, "New puzzle");
    played.push(await playWhenFound(page));
  }
  expect(played).toEqual([...HARD, HARD[0]]);
});

test("so do games a visit apart, whether won or left unfinished", async ({ page }) => {
  await page.addInitScript(watchSearches);
  const played = [];
  while (played.length < 4) {
    await page.goto("./");
    played.push(await playWhenFound(page));
    if (played.length === 2) await win(page);
  }
  expect(played).toEqual(HARD);
});

test("a search that finds nothing ends, and any puzzle of the level serves", async ({ page }) => {
  await page.addInitScript(spoilSearches);
  await page.goto("./");
  await page.waitForFunction(() => window.tries === 50);
  await play(page);
  expect(HARD).toContain(await hardestTechnique(page));
});

test("Play does not wait for a search that is still running", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (new TextDecoder().decode(request).includes("TryTurn")) window.isSearching = true;
      else post.call(this, request);
    };
  });
  await page.goto("./");
  await page.waitForFunction(() => window.isSearching);
  await play(page);
  expect(HARD).toContain(await hardestTechnique(page));
});
