// A visitor downloads one language, and another when they choose it.

import {
  button,
  cell,
  continueGame,
  hint,
  openPuzzle,
  play,
  reach,
  select,
} from "./support/game.js";
import { chooseLanguage, prefer } from "./support/languages.js";
import { becomesOffline } from "./support/offline.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

/** The languages of which the site has been asked for sentences. */
const downloaded = (site) => [
  ...new Set(
    site.requests.flatMap((path) => path.match(/(?:locales-\w+\/|manifest-)([\w-]+)/)?.[1] ?? []),
  ),
];

/** The names of a language's files in the offline copy. */
const kept = (page, tag) =>
  page.evaluate(async (tag) => {
    const release = (await caches.keys()).find((name) => name.startsWith("nonet:"));
    const requests = await (await caches.open(release)).keys();
    return requests.flatMap(({ url }) => url.match(`/${tag}/(\\w+)\\.txt$`)?.[1] ?? []).sort();
  }, tag);

test("only the languages that are used download, and they work offline", async ({ page, site }) => {
  await page.goto("./");
  await becomesOffline(page);
  expect(await kept(page, "en")).toEqual(["assistant", "first", "lazy"]);
  expect(downloaded(site)).toEqual(["en"]);

  await chooseLanguage(page, "ru");
  await expect(button(page, "Играть")).toBeVisible();
  await expect(page.locator("link[rel=manifest]")).toHaveAttribute("href", /manifest-ru/);
  await expect.poll(() => kept(page, "ru")).toEqual(["assistant", "first", "lazy"]);

  await site.stop();
  await page.reload();
  await play(page);
  await reach(page, 1);
  await expect(hint(page)).toContainText("одиночка");

  await page.reload();
  await chooseLanguage(page, "en");
  await continueGame(page);
  await reach(page, 1);
  await expect(hint(page)).toContainText("single");
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-KZ", serviceWorkers: "block" });

  test("a language that does not download is said so, and comes when it can", async ({
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/Failed to load resource/);
    await page.goto("./");
    await expect(button(page, "Играть")).toBeVisible();
    expect(downloaded(site)).toEqual(["ru"]);

    site.cut = /\/en\//;
    await chooseLanguage(page, "en");
    await expect(page.getByRole("alert")).toContainText("Выбранный язык не загрузился");

    await test.step("a start falls back on the browser's language", async () => {
      await page.reload();
      await expect(button(page, "Играть")).toBeVisible();
      await expect(page.getByRole("alert")).toBeVisible();
    });

    site.cut = null;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(button(page, "Play")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("the browser's list chooses, by language, region and script", async ({ context }) => {
    for (const [list, tag] of [
      [["nl", "de-AT", "en"], "de"],
      [["pt-PT"], "pt-BR"],
      [["zh-CN"], "zh-Hans"],
      [["zh-TW", "zh", "ja"], "ja"],
      [["tlh"], "en"],
    ]) {
      const page = await context.newPage();
      await prefer(page, list);
      await page.goto("./", { waitUntil: "domcontentloaded" });
      await expect(page.locator("html"), `${list}`).toHaveAttribute("lang", tag);
      await page.close();
    }
  });

  test("in Japanese, an input method changes no key, and the week starts on Sunday", async ({
    page,
  }) => {
    await prefer(page, ["ja"]);
    await openPuzzle(page);
    await select(page, 2);
    const session = await page.context().newCDPSession(page);
    for (const code of ["ArrowRight", "Numpad6"]) {
      const key = { key: "Process", code, windowsVirtualKeyCode: 229 };
      await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...key });
    }
    await expect(cell(page, 3)).toHaveAttribute("data-digit", "6");

    await page.goto("./daily/");
    await expect(page.locator(".calendar th").first()).toHaveText("日");
  });

  test("a link's preview has a title, a description and a picture", async ({ page, site }) => {
    await page.goto("./race/");
    const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
    expect(await content("title")).toBe("Nonet Sudoku");
    expect(await content("description")).toContain("never needs a guess");
    const picture = await fetch(new URL(await content("image"), site.url));
    expect(picture.headers.get("content-type")).toBe("image/png");
  });
});
