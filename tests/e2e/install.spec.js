// Installing Nonet as an app.

import { chromium, devices } from "@playwright/test";
import { expectAccessible } from "./support/axe.js";
import { launchOptions } from "./support/browser.js";
import {
  blanks,
  button,
  dialog,
  fillIn,
  fromMenu,
  openPuzzle,
  readBoard,
  results,
  startGame,
  win,
} from "./support/game.js";
import { holdBack } from "./support/network.js";
import { becomesOffline } from "./support/offline.js";
import { expect, test } from "./support/test.js";

/** Does what the browser does when it would allow an install. */
function offerInstall(page) {
  return page.evaluate(() => {
    const prompt = async () => Object.assign(window, { prompts: (window.prompts ?? 0) + 1 });
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
}

const evictionOffer = (scope) => scope.getByRole("region", { name: "Keep your games" });

test("Chromium finds nothing that stops an install", async ({ site }, { outputDir }) => {
  // The usual context is a private window, where nothing can be installed.
  const context = await chromium.launchPersistentContext(outputDir, {
    ...launchOptions,
    serviceWorkers: "allow",
  });
  const page = await context.newPage();
  await page.goto(site.url);
  await becomesOffline(page);
  const session = await context.newCDPSession(page);
  const { errors, url } = await session.send("Page.getAppManifest");
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  await context.close();
  expect(url).toBe(`${site.url}manifest.webmanifest`);
  expect([...errors, ...installabilityErrors]).toEqual([]);
});

const install = (page) => button(page, "Install the app");

test("the settings offer Install for as long as the browser does", async ({ page }) => {
  await test.step("an offer that comes before the app is kept", async () => {
    await page.route("**/nonet_bg.wasm", async (route) => {
      await page.waitForLoadState("domcontentloaded");
      await offerInstall(page);
      await route.continue();
    });
    await page.goto("./settings/");
    await install(page).click();
    expect(await page.evaluate(() => window.prompts)).toBe(1);
    await page.unrouteAll();
  });

  await test.step("a later offer lasts until it is used or the app is installed", async () => {
    await expect(install(page)).toHaveCount(0);

    await offerInstall(page);
    await expect(install(page)).toBeVisible();
    await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
    await expect(install(page)).toHaveCount(0);

    await offerInstall(page);
    await install(page).click();
    expect(await page.evaluate(() => window.prompts)).toBe(2);
    await expect(install(page)).toHaveCount(0);
  });

  await test.step("every icon and screenshot has the size that is claimed for it", async () => {
    const { icons, screenshots } = await (await page.request.get("manifest.webmanifest")).json();
    expect(icons.map((icon) => icon.purpose ?? "any")).toEqual(["any", "any", "maskable"]);
    expect(new Set(screenshots.map((it) => it.form_factor))).toEqual(new Set(["narrow", "wide"]));

    const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
    for (const { src, sizes } of [...icons, ...screenshots, { src: apple, sizes: "180x180" }]) {
      const measure = async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return `${image.width}x${image.height}`;
      };
      expect(await page.evaluate(measure, src), src).toBe(sizes);
    }
  });
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: devices["iPhone 13"].userAgent });

  test("Install unfolds the instructions", async ({ page }) => {
    await page.goto("./settings/");
    await install(page).click();
    await expect(install(page)).toHaveAttribute("aria-expanded", "true");
    await expect(page.getByText(/Add to Home Screen/)).toBeVisible();
  });

  test("the first results offer installing or a backup, and nothing does again", async ({
    page,
  }) => {
    const letGrade = await holdBack(page, /generator-worker_loader/);
    await openPuzzle(page);
    await win(page);
    const offer = evictionOffer(results(page));
    await expect(offer).toBeVisible();
    // The level makes the results anew.
    letGrade();
    await expect(button(results(page), "Another Easy")).toBeVisible();
    await expect(offer).toContainText(/seven days.*Add to Home Screen.*starts empty/);
    await expectAccessible(page);
    await offer.getByRole("link", { name: "Make a backup" }).click();
    await expect(page).toHaveURL("backup/");
    await page.goBack();
    await page.reload();
    await expect(results(page)).toBeVisible();
    await expect(evictionOffer(page)).toHaveCount(0);
  });

  test("an installed app offers neither", async ({ page }) => {
    await page.addInitScript(() => {
      const match = matchMedia.bind(window);
      window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query);
    });
    await openPuzzle(page);
    await win(page);
    await expect(evictionOffer(page)).toHaveCount(0);
  });
});

test.describe("in Safari on a Mac", () => {
  test.use({ userAgent: devices["Desktop Safari"].userAgent });

  test("the start screen makes that offer once a game has real progress", async ({ page }) => {
    await startGame(page);
    await fromMenu(page, "New puzzle");
    await expect(button(page, "Play")).toBeVisible();
    await expect(evictionOffer(page)).toHaveCount(0);
    await page.keyboard.press("Escape");

    await fillIn(page, { leave: blanks((await readBoard(page)).digits).length - 10 });
    await expect(evictionOffer(page)).toHaveCount(0);
    await page.reload();
    await expect(evictionOffer(dialog(page))).toContainText(/Safari may delete.*Add to Dock/);
  });
});
