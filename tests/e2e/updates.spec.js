// Two releases, one after the other at the same address.

import { rm } from "node:fs/promises";
import { button, continueGame, dialog, enter, fromMenu, play, readBoard } from "./support/game.js";
import { writeNextRelease } from "./support/next-release.js";
import { becomesOffline, contentsOf, RELEASE, releaseCaches } from "./support/offline.js";
import { expect, test } from "./support/test.js";

const cacheOf = async (folder) => `nonet:/sub/:${(await contentsOf(folder)).id}`;

async function expectRelease(page, folder) {
  const bindings = await page.locator("#app-bindings").getAttribute("href");
  expect(Object.keys((await contentsOf(folder)).files)).toContain(bindings);
}

/** Has the app look for a release, and gives the state in which its download ends. */
function lookForRelease(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const ended = new Promise((resolve) => {
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target: { state } }) => {
          if (state === "activated" || state === "redundant") resolve(state);
        };
      };
    });
    document.dispatchEvent(new Event("visibilitychange"));
    return ended;
  });
}

const FIRST = RELEASE;
const SECOND = `${RELEASE}-next-${process.env.TEST_PARALLEL_INDEX}`;

test.use({
  serviceWorkers: "allow",
  // As on a host that allows no headers: the browser's cache keeps the old release's files.
  hosting: { folder: FIRST, headers: { "cache-control": "max-age=600" } },
});

test.beforeAll(() => writeNextRelease(FIRST, SECOND));
test.afterAll(() => rm(SECOND, { recursive: true }));

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await becomesOffline(page);
});

/** Takes a hint, and checks that every worker of the page runs the wasm of the release in `folder`. */
async function expectHint(page, folder) {
  await button(page, "Hint").click();
  await expect(page.locator(".hint[data-stage]")).toBeVisible();
  await page.keyboard.press("Escape");

  const fetched = () => performance.getEntriesByType("resource").map(({ name }) => name);
  const addresses = await Promise.all(page.workers().map((worker) => worker.evaluate(fetched)));
  const wasm = addresses
    .flat()
    .filter((it) => it.endsWith(".wasm"))
    .map((it) => it.split("/sub/")[1]);
  expect(wasm).toContainEqual(expect.stringContaining("assistant"));
  expect(Object.keys((await contentsOf(folder)).files)).toEqual(expect.arrayContaining(wasm));
}

test("a release waits outside the game until the player agrees", async ({ page, site }) => {
  await play(page);
  await button(page, "Menu").click();
  await expect(button(page, "New puzzle")).toBeVisible();
  await expect(button(page, "Update")).toHaveCount(0);
  await page.keyboard.press("Escape");

  site.folder = SECOND;
  expect(await lookForRelease(page)).toBe("activated");
  await site.stop();

  // The game goes on untouched, and starts a worker that the server no longer has.
  await expect(dialog(page)).toHaveCount(0);
  await expect(button(page, "Update")).toHaveCount(0);
  await expectHint(page, FIRST);
  await enter(page, (await readBoard(page)).digits.indexOf("."), 5);
  const { digits } = await readBoard(page);
  await expectRelease(page, FIRST);

  await fromMenu(page, "New puzzle");
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expectRelease(page, SECOND);
  await continueGame(page);
  expect((await readBoard(page)).digits).toBe(digits);
  await expectHint(page, SECOND);
});

test("the next start takes a release, while an older tab keeps its own", async ({
  context,
  page,
  site,
}) => {
  await page.evaluate(() => caches.open("another-site"));
  site.folder = SECOND;
  await lookForRelease(page);
  await expect(button(dialog(page), "Update")).toBeVisible();

  const next = await context.newPage();
  await next.goto("./");
  await expectRelease(next, SECOND);
  await play(next);
  await expectHint(next, SECOND);

  await page.bringToFront();
  await continueGame(page);
  await expectHint(page, FIRST);
  await expectRelease(page, FIRST);

  await page.close();
  await next.reload();
  await expect.poll(() => releaseCaches(next)).toEqual([await cacheOf(SECOND)]);
  expect(await next.evaluate(() => caches.has("another-site"))).toBe(true);
  await expect(button(next, "Update")).toHaveCount(0);
});

test("a download cut half-way leaves the old release working", async ({ page, site }) => {
  site.folder = SECOND;
  site.cut = /assistant-worker.*\.wasm$/;
  expect(await lookForRelease(page)).toBe("redundant");
  expect(await releaseCaches(page)).toEqual([await cacheOf(FIRST)]);
  await expect(button(page, "Update")).toHaveCount(0);

  await site.stop();
  await page.reload();
  await expectRelease(page, FIRST);
  await play(page);
  await expectHint(page, FIRST);
});

test("a deploy caught half-way is refused, and taken once it is whole", async ({ page, site }) => {
  site.folder = SECOND;
  site.stale = { pattern: /_loader\.js$/, folder: FIRST };
  expect(await lookForRelease(page)).toBe("redundant");

  site.stale = null;
  expect(await lookForRelease(page)).toBe("activated");
  await expect(button(page, "Update")).toBeVisible();
});
