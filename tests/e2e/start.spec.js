// What shows before the app runs, and when it cannot.

import AxeBuilder from "@axe-core/playwright";
import {
  boardIsReady,
  button,
  cell,
  continueGame,
  dialog,
  EASY,
  enter,
  fromMenu,
  play,
  readBoard,
  startGame,
  useSettings,
} from "./support/game.js";
import { release } from "./support/offline.js";
import { expect, test } from "./support/test.js";

const heading = (page) => page.getByRole("heading", { level: 1 });

/** Holds back the files that match `pattern` until the result is called. */
async function holdBack(page, pattern) {
  let letThrough;
  const allowed = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route(pattern, (route) => allowed.then(() => route.continue()));
  return letThrough;
}

for (const [width, height, padOnLeft] of [
  [320, 533, false],
  [390, 844, false],
  [844, 390, true],
  [1440, 900, false],
]) {
  test(`at ${width}×${height} the board shows before any wasm, where it stays`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await useSettings(page, { pad_on_left: padOnLeft });
    const letThrough = await holdBack(page, /\.wasm$/);
    await page.goto("./", { waitUntil: "domcontentloaded" });
    await expect(heading(page)).toHaveText("Nonet");
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint")[0]);
    const promised = await page.locator(".board").boundingBox();

    letThrough();
    await play(page);
    expect(await page.locator(".board").boundingBox()).toEqual(promised);
  });
}

test("a saved theme and language apply before any wasm", async ({ page }) => {
  await useSettings(page, { theme: "dark", language: "ru" });
  await holdBack(page, /\.wasm$/);
  await page.goto("settings/", { waitUntil: "domcontentloaded" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(20, 22, 28)");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(page.locator(".board")).toHaveCount(0);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page, expectedErrors }) => {
    expectedErrors.push(/script/i);
    await page.goto("./");
    await expect(page.locator("noscript p")).toHaveText([/needs JavaScript/, /нужны JavaScript/], {
      useInnerText: true,
    });
  });
});

test("without WebAssembly the page says so", async ({ page, expectedErrors }) => {
  expectedErrors.push(/WebAssembly is not defined/);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

for (const file of [/nonet_bg\.wasm$/, /nonet\.js$/]) {
  test(`a cut ${file} gives a message and Reload`, async ({ page, site, expectedErrors }) => {
    expectedErrors.push(/Failed to|aborted|network/i);
    await useSettings(page, { language: "ru" });
    site.cut = file;
    await page.goto("./");
    await expect(heading(page)).toHaveText("Nonet не загрузился");
    site.cut = null;
    await button(page, "Перезагрузить").click();
    await play(page);
  });
}

for (const [locale, title, reload] of [
  ["en-GB", "Nonet did not load", "Reload"],
  ["ru-RU", "Nonet не загрузился", "Перезагрузить"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a cut style sheet gives a message, not a game", async ({
      page,
      site,
      expectedErrors,
    }) => {
      expectedErrors.push(/Failed to/);
      site.cut = /nonet-.*\.css$/;
      await page.goto("./");
      await expect(heading(page)).toHaveText(title);
      await expect(page.locator(".board")).toHaveCount(0);
      site.cut = null;
      await button(page, reload).click();
      await play(page);
    });

    for (const address of ["./", "settings/"]) {
      test(`${address} says that it is loading, but only after a while`, async ({ page }) => {
        const letThrough = await holdBack(page, /\.wasm$/);
        await page.goto(address);
        const notice = page.getByText(locale === "ru-RU" ? "Загрузка…" : "Loading…");
        await expect(notice).toBeVisible();
        await expect(page.locator("#loading :visible")).toHaveCount(1);

        // A second after the first paint, it is not there yet.
        await page.locator("#loading").evaluate((it) => {
          it.style.animationName = "none";
          it.getAnimations();
          it.style.animationName = "";
          const [appearing] = it.getAnimations();
          appearing.pause();
          appearing.currentTime = 1000;
        });
        await expect(notice).toBeHidden();

        letThrough();
        await expect(page.locator("#loading")).toHaveCount(0);
      });
    }
  });
}

test("a link's files download side by side, once each", async ({ page, site }) => {
  const warnings = [];
  page.on("console", (message) => warnings.push(message.text()));
  // Nothing may wait for the style sheet, the bindings or the main wasm.
  const letThrough = await holdBack(page, /nonet-.*\.css$|nonet\.js$|nonet_bg\.wasm$/);
  const mainWasm = page.waitForRequest(/nonet_bg\.wasm$/);
  await page.goto(`./?p=${EASY}`, { waitUntil: "commit" });
  await mainWasm;
  const asked = (pattern) => site.requests.filter((path) => pattern.test(path)).length;
  await expect.poll(() => asked(/chunks\.js$|generator-worker/)).toBe(3);

  letThrough();
  await boardIsReady(page);
  expect(asked(/chunks\.js$|generator-worker|nonet\.js$|nonet_bg\.wasm$/)).toBe(5);
  expect(warnings.filter((text) => !text.includes("blocked by Playwright"))).toEqual([]);
});

test("a panic gives a message and Reload, and the game is still there", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/panicked|unreachable|RuntimeError/);
  await startGame(page);
  await enter(page, (await readBoard(page)).digits.indexOf("."), 5);
  const { digits } = await readBoard(page);
  await button(page, "Menu").click();
  await expect(dialog(page)).toBeVisible();

  // Leptos panics if it cannot make an element.
  await page.evaluate(() => {
    const { createElement } = document;
    document.createElement = () => {
      document.createElement = createElement;
      throw new Error("broken");
    };
  });
  await button(page, "New puzzle").click();
  await expect(heading(page)).toHaveText("Something went wrong");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.keyboard.press("Enter");
  await continueGame(page);
  expect((await readBoard(page)).digits).toBe(digits);
});

test("the policy allows only Nonet's own files", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/policy/i);
  await startGame(page);
  const policy = await page.locator("[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none';/);
  // Only an image may be a blob: a picture that the player has picked is measured as one.
  const directives = policy.replace("img-src 'self' blob:", "img-src 'self'").split("; ");
  const sources = directives.flatMap((directive) => directive.split(" ").slice(1));
  const isOwn = (source) => /^'(self|none|wasm-unsafe-eval|sha256-.+)'$/.test(source);
  expect(sources.filter((source) => !isOwn(source))).toEqual([]);

  const runsInline = () => {
    document.body.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
    return "ran" in window;
  };
  expect(await page.evaluate(runsInline)).toBe(false);

  // The same test server, under a name that makes it another origin.
  const elsewhere = `${site.url.replace("127.0.0.1", "localhost")}elsewhere`;
  await page.evaluate((url) => fetch(url, { mode: "no-cors" }).catch(() => {}), elsewhere);
  expect(site.requests).not.toContain("/elsewhere");
});

test.describe("in a release", () => {
  test.use({ hosting: { folder: release("first"), base: "/sub/" } });

  test("a game needs nothing that the download budget leaves out", async ({ page }) => {
    await holdBack(page, /split_|lazy-|assistant-worker|service-worker|\.png$/);
    await startGame(page);
    const blank = (await readBoard(page)).digits.indexOf(".");
    await enter(page, blank, 5);
    await expect(cell(page, blank)).toHaveAttribute("data-digit", "5");
  });

  test("a part that did not download says so, and can be retried", async ({
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/Failed to/);
    site.cut = /split_/;
    await page.goto("settings/");
    await expect(heading(page)).toHaveText("Not downloaded");
    await button(page, "Back").click();
    await play(page);

    await button(page, "Hint").click();
    await expect(page.getByRole("alert")).toContainText("did not download");
    await button(page, "Close").click();

    await button(page, "Menu").click();
    await expect(dialog(page).getByRole("alert")).toContainText("did not download");
    site.cut = null;
    await button(page, "Try again").click();
    await expect(button(dialog(page), "New puzzle")).toBeVisible();
    await page.keyboard.press("Escape");
    await fromMenu(page, "Settings");
    await expect(heading(page)).toHaveText("Settings");
  });

  test("the app runs on a host that does not know wasm's media type", async ({ page, site }) => {
    site.types = { ...site.types, ".wasm": "application/octet-stream" };
    await startGame(page);
    await fromMenu(page, "Settings");
    await expect(heading(page)).toHaveText("Settings");
  });
});
