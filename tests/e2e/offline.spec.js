// The offline copy, and a host that only serves files.

import { readdir } from "node:fs/promises";
import { relative } from "node:path";
import {
  boardIsReady,
  button,
  continueGame,
  dialog,
  EASY,
  enter,
  fromMenu,
  openPuzzle,
  play,
  readBoard,
} from "./support/game.js";
import {
  becomesOffline,
  contentsOf,
  RELEASE,
  releaseCaches,
  visitOnce,
} from "./support/offline.js";
import { SAMPLE_RACE } from "./support/puzzles.js";
import { DIST, SUB_PATH } from "./support/server.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

for (const base of [SUB_PATH, "/"]) {
  test.describe(`at ${base}`, () => {
    test.use({ hosting: { base } });

    test("the addresses that the app makes reload with no connection", async ({ page, site }) => {
      await visitOnce(page, site, "daily/");

      await test.step("a daily puzzle", async () => {
        await page.getByRole("button", { name: /^Easy/ }).click();
        await boardIsReady(page);
        const { givens } = await readBoard(page);
        expect(page.url().split("?p=")).toEqual([site.url, expect.any(String)]);
        await page.reload();
        await boardIsReady(page);
        expect((await readBoard(page)).givens).toBe(givens);
      });

      await test.step("a friend's challenge", async () => {
        await page.goto(SAMPLE_RACE);
        await button(page, "Start the race").click();
        await expect(page.locator(".rival")).toBeVisible();
      });

      await test.step("the root", async () => {
        await fromMenu(page, "New puzzle");
        await play(page);
        await expect(page).toHaveURL(site.url);
        await page.reload();
        await continueGame(page);
      });
    });
  });
}

test.describe("in a release that was built for /sub/", () => {
  test.use({ hosting: { folder: RELEASE } });

  test("after one visit, games start at every level and links play, with hints", async ({
    page,
    site,
  }) => {
    await visitOnce(page, site);

    await test.step("the page of the first visit goes on working when the connection drops", async () => {
      await play(page);
      await button(page, "Hint").click();
      await expect(page.locator(".hint[data-stage]")).toBeVisible();
    });

    await test.step("a link never opened before plays, with hints", async () => {
      await openPuzzle(page);
      expect((await readBoard(page)).givens).toBe(EASY);
      await button(page, "Hint").click();
      await expect(page.locator(".hint[data-stage]")).toContainText(/single/i);
    });

    await test.step("a new game starts at every level", async () => {
      await fromMenu(page, "New puzzle");
      for (const level of ["Easy", "Medium", "Hard", "Insane"]) {
        await play(page, { level });
        await expect(page.locator(".top-bar")).toContainText(level);
        await fromMenu(page, "New puzzle");
      }
    });
  });

  test.describe("with no offline copy", () => {
    test.use({ serviceWorkers: "block" });

    test("links, reloads and the workers stay inside the path", async ({ page, request, site }) => {
      await page.goto("./");
      await play(page);
      const { digits } = await readBoard(page);
      await enter(page, digits.indexOf("."), 1);
      const played = (await readBoard(page)).digits;

      await fromMenu(page, "Learn");
      await page
        .getByRole("link", { name: /^Hidden single/ })
        .first()
        .click();
      await expect(page).toHaveURL(`${site.url}techniques/hidden-single/`);
      await page.reload();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hidden single");

      await page.goto(site.url.slice(0, -1));
      await expect(dialog(page).getByRole("link").first()).toHaveAttribute("href", /^\/sub\//);
      await continueGame(page);
      expect((await readBoard(page)).digits).toBe(played);

      await page.goto(`${site.url.slice(0, -1)}?p=${EASY}`);
      await boardIsReady(page);
      expect(site.requests.filter((path) => !path.startsWith("/sub"))).toEqual([]);

      await test.step("every page has a folder of its own", async () => {
        const root = await (await request.get(site.url)).text();
        for (const route of (await contentsOf(site.folder)).routes) {
          expect(await (await request.get(site.url + route)).text(), route).toBe(root);
        }
      });
    });
  });
});

/** The sentences of a language are kept only once it has been used. */
const isForEnglish = (path) => !/^(locales-\w+\/(?!en\/)|manifest-)/.test(path);

test("every file is kept, and a cache that another site has emptied fills again", async ({
  page,
  site,
}) => {
  await page.goto("./");
  await becomesOffline(page);
  const [cacheName] = await releaseCaches(page);
  await page.evaluate((name) => caches.delete(name), cacheName);
  await page.reload();
  const { files } = await contentsOf(DIST);
  const isComplete = async ([cacheName, paths]) =>
    (await Promise.all(paths.map((it) => caches.match(`./${it}`, { cacheName })))).every(Boolean);
  await expect
    .poll(() => page.evaluate(isComplete, [cacheName, Object.keys(files).filter(isForEnglish)]))
    .toBe(true);
  await site.stop();
  await openPuzzle(page);

  await test.step("every file of the build is kept", async () => {
    const built = (await readdir(DIST, { recursive: true, withFileTypes: true }))
      .filter((entry) => entry.isFile())
      .map((entry) => relative(DIST, `${entry.parentPath}/${entry.name}`).replaceAll("\\", "/"))
      .filter((path) => !/index\.html$|^screenshots\/|^service-worker\.js$/.test(path))
      .filter(isForEnglish);
    expect(built.length).toBeGreaterThan(10);
    const isServed = (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).ok));
    expect(await page.evaluate(isServed, built)).not.toContain(false);
  });

  await test.step("a page opens with or without its slash", async () => {
    for (const address of ["settings", "settings/index.html"]) {
      await page.goto(address);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
    }
  });
});

test("a copy that failed is tried again, as Settings shows", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to|unknown error occurred when fetching the script/);
  await page.clock.install();
  for (const file of [/service-worker\.js$/, /icon-512\.png$/]) {
    await test.step(`${file} fails`, async () => {
      site.requests.length = 0;
      site.cut = file;
      await page.goto("settings/");
      await expect.poll(() => site.requests.some((path) => file.test(path))).toBe(true);
      // The browser takes one job at a time, so this one ends after the app's own attempts.
      await page.evaluate(() =>
        navigator.serviceWorker.register("service-worker.js").catch(() => {}),
      );
      await expect
        .poll(() => page.evaluate(() => navigator.serviceWorker.getRegistration().then(Boolean)))
        .toBe(false);
      await expect(page.getByText("Offline copy")).toContainText("Not ready yet");
    });
  }

  await test.step("the next try succeeds", async () => {
    site.cut = null;
    await page.clock.fastForward("10:00");
    await expect(page.getByText("Offline copy")).toContainText("Ready.");
    await site.stop();
    await openPuzzle(page);
  });
});

test("Settings says when the browser can keep no offline copy", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto("settings/");
  await expect(page.getByText("Offline copy")).toContainText("cannot keep one");
});
