// Every language on the smallest screen, and no text that is outside the catalogue.

import { hint, play, press, reach, results, win } from "../support/game.js";
import { LANGUAGES, speakPseudoLanguage } from "../support/languages.js";
import { faultsAt } from "../support/layout.js";
import { tour } from "../support/screens.js";
import { expect, test } from "../support/test.js";

for (const locale of LANGUAGES) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 533 } });

    test("nothing is clipped on the smallest screen", async ({ page }) => {
      test.slow();
      await tour(page, async (name) => {
        expect.soft(await faultsAt(page, [[320, 533]]), name).toEqual([]);
      });
    });

    test("a game is won with a hint", async ({ page }) => {
      await page.goto("./");
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      await play(page);
      await reach(page, 3);
      await press(page, "Enter");
      await expect(hint(page)).toHaveCount(0);
      await win(page);
      await expect(results(page)).toBeVisible();
    });
  });
}

/** The words in ASCII that the page shows or tells a screen reader, but for names and notation. */
const plainWords = (page) =>
  page.evaluate(() => {
    const elements = document.querySelectorAll(
      "title, body :not(script, noscript, textarea, [lang])",
    );
    const texts = [...elements].flatMap((it) => [
      ...[...it.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...["aria-label", "title", "placeholder", "alt"].map((name) => it.getAttribute(name) ?? ""),
    ]);
    const notation = /http\S+|(r\d+c\d+)+|\w{20,}|([A-Z\d]{5}-)+[A-Z\d]+/g;
    const names = /Nonet|Ben|photo\.jpg/g;
    const words = (text) => text.replace(notation, "").replace(names, "");
    return texts.flatMap((text) => words(text).match(/[a-z]{2,}/gi) ?? []);
  });

test("a pseudo-language shows no text that is not in the catalogue", async ({ context, page }) => {
  test.slow();
  await speakPseudoLanguage(context);
  await tour(page, async (name) => {
    expect.soft(await plainWords(page), name).toEqual([]);
  });

  await page.locator("h1").evaluate((heading) => heading.append("Forgotten"));
  expect(await plainWords(page)).toEqual(["Forgotten"]);
});
