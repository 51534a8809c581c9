// What shows before the app runs, and when it cannot.

import { expectAccessible } from "./support/axe.js";
import {
  boardIsReady,
  button,
  cell,
  continueGame,
  dialog,
  EASY,
  enter,
  goTo,
  openPuzzle,
  play,
  readBoard,
  startGame,
  useSettings,
} from "./support/game.js";
import { chooseLanguage } from "./support/languages.js";
import { holdBack } from "./support/network.js";
import { RELEASE } from "./support/offline.js";
import { expect, test } from "./support/test.js";

const heading = (page) => page.getByRole("heading", { level: 1 });

test.use({ reducedMotion: "no-preference" });

/** Where the board is at each of four sizes. */
async function boardBoxes(page) {
  const boxes = [];
  for (const [width, height] of [
    [320, 533],
    [390, 844],
    [844, 390],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    boxes.push(await page.locator(".board").boundingBox());
  }
  return boxes;
}

/** Checks that only `text` says that the page is loading, and not yet a second after its paint. */
async function expectLateNotice(page, text) {
  const notice = page.getByText(text);
  await expect(notice).toBeVisible();
  await expect(page.locator("#loading")).toHaveText(text);
  await page.locator("#loading").evaluate((it) => {
    it.style.animationName = "none";
    it.getAnimations();
    it.style.animationName = "";
    const [appearing] = it.getAnimations();
    appearing.pause();
    appearing.currentTime = 1000;
  });
  await expect(notice).toBeHidden();
}

for (const [side, language, loading] of [
  ["right", "en", "Loading…"],
  ["left", "ru", "Загрузка…"],
]) {
  test(`before any wasm, the ${language} page has its theme and board, with a pad on the ${side}`, async ({
    page,
  }) => {
    await useSettings(page, { theme: "dark", language, pad_on_left: side === "left" });
    const letThrough = await holdBack(page, /\.wasm$/);
    for (const [address, boards] of [
      ["settings/", 0],
      ["./", 1],
    ]) {
      await page.goto(address, { waitUntil: "domcontentloaded" });
      await expect(page.locator("html")).toHaveCSS("background-color", "rgb(20, 22, 28)");
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(page.locator(".board")).toHaveCount(boards);
      await expectLateNotice(page, loading);
    }
    await expect(heading(page)).toHaveText("Nonet");
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint")[0]);
    const promised = await boardBoxes(page);

    letThrough();
    await expect(page.locator("#loading")).toHaveCount(0);
    await play(page);
    expect(await boardBoxes(page)).toEqual(promised);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page, expectedErrors }) => {
    expectedErrors.push(/script/i);
    await page.goto("./");
    await expect(page.locator("noscript p")).toHaveText(/needs JavaScript/, { useInnerText: true });
  });
});

test("a file that is cut gives a message and Reload", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/Failed to|aborted|network/i);
  site.cut = /nonet_bg\.wasm$/;
  await page.goto("./");
  await expect(heading(page)).toHaveText("Nonet did not load");
  await expect(page.locator(".board")).toHaveCount(0);
  site.cut = null;
  await button(page, "Reload").click();
  await chooseLanguage(page, "ru");
  await expect(button(page, "Играть")).toBeVisible();

  for (const file of [/nonet_bg\.wasm$/, /nonet\.js$/]) {
    await test.step(`${file} is cut`, async () => {
      site.cut = file;
      await page.reload();
      await expect(heading(page)).toHaveText("Nonet не загрузился");
      await expect(page.locator(".board")).toHaveCount(0);
      site.cut = null;
      await button(page, "Перезагрузить").click();
      await expect(button(page, "Играть")).toBeVisible();
    });
  }
  await play(page);
});

test("without WebAssembly the page says so", async ({ page, expectedErrors }) => {
  expectedErrors.push(/WebAssembly is not defined/);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("a link's files download side by side, under a policy that allows no others", async ({
  page,
  site,
  expectedErrors,
}) => {
  await test.step("each is asked for once", async () => {
    const warnings = [];
    page.on("console", (message) => warnings.push(message.text()));
    // Nothing may wait for the bindings or the main wasm.
    const letThrough = await holdBack(page, /nonet\.js$|nonet_bg\.wasm$/);
    const mainWasm = page.waitForRequest(/nonet_bg\.wasm$/);
    await page.goto(`./?p=${EASY}`, { waitUntil: "commit" });
    await mainWasm;
    const asked = (pattern) => site.requests.filter((path) => pattern.test(path)).length;
    await expect.poll(() => asked(/chunks\.js$|first\.txt$/)).toBe(2);

    letThrough();
    await boardIsReady(page);
    expect(asked(/chunks\.js$|nonet\.js$|nonet_bg\.wasm$/)).toBe(3);
    expect(warnings.filter((text) => !text.includes("blocked by Playwright"))).toEqual([]);
  });

  await test.step("the policy allows only Nonet's own files", async () => {
    expectedErrors.push(/policy/i);
    const policy = await page
      .locator("[http-equiv=Content-Security-Policy]")
      .getAttribute("content");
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
    expect(site.requests).not.toContain(new URL(elsewhere).pathname);
  });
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
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await continueGame(page);
  expect((await readBoard(page)).digits).toBe(digits);
});

test.describe("in a release", () => {
  test.use({ hosting: { folder: RELEASE } });

  test("a game needs nothing that the download budget leaves out", async ({ page }) => {
    await holdBack(page, /split_|lazy|-worker|\.png$/);
    await openPuzzle(page);
    const blank = (await readBoard(page)).digits.indexOf(".");
    await enter(page, blank, 5);
    await expect(cell(page, blank)).toHaveAttribute("data-digit", "5");

    await button(page, "Pause the game").click();
    await expect(page.locator("[data-given] span:visible")).toHaveCount(0);
    await button(page, "Resume").click();
    await boardIsReady(page);
  });

  test("a script that was lost once is fetched again", async ({ page, site, expectedErrors }) => {
    expectedErrors.push(/Failed to/);
    // Once its first puzzle is made, the app would try again by itself.
    await holdBack(page, /generator-worker/);
    site.cut = /lazy-pictures/;
    await page.goto("open/");
    await expect(heading(page)).toHaveText("Not downloaded");
    site.cut = null;
    await button(page, "Try again").click();
    await expect(heading(page)).toHaveText("Import");
  });

  test("a part that did not download says so, and can be retried", async ({
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/Failed to|compilation aborted/);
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
    await goTo(page, "Settings");
    await expect(heading(page)).toHaveText("Settings");
  });
});
