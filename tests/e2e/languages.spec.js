// A visitor downloads one language, and another when they choose it.

import { button, continueGame, hint, play, reach } from "./support/game.js";
import { becomesOffline } from "./support/offline.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

/** The languages of which the site has been asked for sentences. */
const downloaded = (site) => [
  ...new Set(site.requests.flatMap((path) => path.match(/locales-\w+\/(.+)\//)?.[1] ?? [])),
];

/** The names of a language's files in the offline copy. */
const kept = (page, tag) =>
  page.evaluate(async (tag) => {
    const release = (await caches.keys()).find((name) => name.startsWith("nonet:"));
    const requests = await (await caches.open(release)).keys();
    return requests.flatMap(({ url }) => url.match(`/${tag}/(\\w+)\\.txt$`)?.[1] ?? []).sort();
  }, tag);

const switchTo = (page, tag) => page.locator(`button.language[lang=${tag}]`).click();

test("only the languages that are used download, and they work offline", async ({ page, site }) => {
  await page.goto("./");
  await becomesOffline(page);
  expect(await kept(page, "en")).toEqual(["assistant", "first", "lazy"]);
  expect(downloaded(site)).toEqual(["en"]);

  await switchTo(page, "ru");
  await expect(button(page, "Играть")).toBeVisible();
  await expect(page.locator("link[rel=manifest]")).toHaveAttribute("href", /manifest-ru/);
  await expect.poll(() => kept(page, "ru")).toEqual(["assistant", "first", "lazy"]);

  await site.stop();
  await page.reload();
  await play(page);
  await reach(page, 1);
  await expect(hint(page)).toContainText("одиночка");

  await page.reload();
  await switchTo(page, "en");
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
    await switchTo(page, "en");
    await expect(page.getByRole("alert")).toContainText("Выбранный язык не загрузился");

    await test.step("a start falls back on another language", async () => {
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
