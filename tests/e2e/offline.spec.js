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
import { becomesOffline, cacheNames, contentsOf, release } from "./support/offline.js";
import { DIST } from "./support/server.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

/** One visit that presses nothing, after which the server is gone. */
async function visitOnce(page, site, address = "./") {
  await page.goto(address);
  await becomesOffline(page);
  await site.stop();
}

async function expectPage(page) {
  await expect(page.locator("main h1")).not.toBeEmpty();
  await expect(page.locator("main h1")).not.toHaveText(/no such page|not downloaded|did not load/i);
}

for (const hosting of [
  { folder: DIST, base: "/" },
  { folder: release("first"), base: "/sub/" },
]) {
  test.describe(`offline at ${hosting.base}`, () => {
    test.use({ hosting });

    test("a new game starts at every level, in both languages", async ({ page, site }) => {
      await visitOnce(page, site);
      await page.reload();
      for (const level of ["Easy", "Medium", "Hard", "Insane"]) {
        await play(page, { level });
        await expect(page.locator(".top-bar")).toContainText(level);
        await fromMenu(page, "New puzzle");
      }
      await button(page, /^Русский/).click();
      await play(page, { level: "Лёгкий" });
      await expect(page.locator(".top-bar")).toContainText("Лёгкий");
    });

    test("a link never opened before plays, with hints", async ({ page, site }) => {
      await visitOnce(page, site, "settings/");
      await openPuzzle(page);
      expect((await readBoard(page)).givens).toBe(EASY);
      await button(page, "Hint").click();
      await expect(page.locator(".hint[data-stage]")).toContainText(/single/i);
    });
  });
}

test("every page opens offline at its own address", async ({ page, site }) => {
  await visitOnce(page, site);
  for (const route of (await contentsOf(DIST)).routes) {
    await page.goto(`./${route}`);
    await expectPage(page);
    await expect(page.locator(".waiting")).toHaveCount(0);
    await expect(page.getByRole("alert").filter({ hasText: /./ }), route).toHaveCount(0);
  }
  for (const address of ["settings", "settings/index.html"]) {
    await page.goto(address);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
  }
});

test("the page of the first visit goes on working when the connection drops", async ({
  page,
  site,
}) => {
  await visitOnce(page, site);
  await play(page);
  await button(page, "Hint").click();
  await expect(page.locator(".hint[data-stage]")).toBeVisible();
});

test("every file of the build is kept", async ({ page, site }) => {
  await visitOnce(page, site);
  const built = (await readdir(DIST, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => relative(DIST, `${entry.parentPath}/${entry.name}`).replaceAll("\\", "/"))
    .filter((path) => !/index\.html$|^screenshots\/|^service-worker\.js$/.test(path));
  expect(built.length).toBeGreaterThan(10);
  const isServed = (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).ok));
  expect(await page.evaluate(isServed, built)).not.toContain(false);
});

test("a cache that another site has emptied fills again", async ({ page, site }) => {
  await page.goto("./");
  await becomesOffline(page);
  const [cacheName] = await cacheNames(page);
  await page.evaluate((name) => caches.delete(name), cacheName);
  await page.reload();
  const { files } = await contentsOf(DIST);
  const isComplete = async ([cacheName, paths]) =>
    (await Promise.all(paths.map((it) => caches.match(`./${it}`, { cacheName })))).every(Boolean);
  await expect.poll(() => page.evaluate(isComplete, [cacheName, Object.keys(files)])).toBe(true);
  await site.stop();
  await openPuzzle(page);
});

for (const file of [/service-worker\.js$/, /icon-512\.png$/]) {
  test(`a failed ${file} is tried again, as Settings shows`, async ({
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/Failed to|unknown error occurred when fetching the script/);
    await page.clock.install();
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

    site.cut = null;
    await page.clock.fastForward("10:00");
    await expect(page.getByText("Offline copy")).toContainText("Ready.");
    await site.stop();
    await openPuzzle(page);
  });
}

test("Settings says when the browser can keep no offline copy", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto("settings/");
  await expect(page.getByText("Offline copy")).toContainText("cannot keep one");
});

test.describe("on a plain host at /sub/", () => {
  test.use({ hosting: { folder: release("first"), base: "/sub/" }, serviceWorkers: "block" });

  test("links, reloads and the workers stay inside the path", async ({ page, site }) => {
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
  });

  test("every page has a folder of its own", async ({ request, site }) => {
    const root = await (await request.get(site.url)).text();
    for (const route of (await contentsOf(site.folder)).routes) {
      expect(await (await request.get(site.url + route)).text(), route).toBe(root);
    }
  });
});
