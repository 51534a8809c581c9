// Tours of every screen: it fits at every size, and passes axe in every theme.

import { violations } from "../support/axe.js";
import { openPuzzle, setTheme, win } from "../support/game.js";
import { faultsAt } from "../support/layout.js";
import { tour } from "../support/screens.js";
import { expect, test } from "../support/test.js";

const SIZES = [
  [320, 533],
  [390, 844],
  [844, 390],
  [768, 1024],
  [700, 700],
  [1440, 900],
];

/** 1440×900 at 200% zoom. */
const ZOOMED = [720, 450];

/** Each page's address, and what shows once it has all its data. */
const PAGES = {
  "first-game/": ".guide",
  "how-to-play/": ".points",
  "techniques/": ".path",
  "techniques/x-wing/": ".board",
  "techniques/naked-pair/practice/": ".board",
  "review/": ".board",
  "archive/": ".games li",
  "profile/": ".profile li",
  "open/": "textarea",
  "backup/": ".holdings",
};

async function forEachPage(page, visit) {
  for (const [address, ready] of Object.entries(PAGES)) {
    await page.goto(`./${address}`);
    await expect(page.locator(ready).first()).toBeVisible();
    await visit(address);
  }
}

for (const locale of ["en-GB", "ru-RU"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("every screen fits at every size", async ({ page }) => {
      test.slow();
      await tour(page, async (name) => {
        expect.soft(await faultsAt(page, [ZOOMED, ...SIZES]), name).toEqual([]);
      });
    });
  });
}

test.describe("with large system text", () => {
  test.use({ locale: "ru-RU" });

  test("every screen still fits", async ({ page }) => {
    test.slow();
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
    await tour(page, async (name) => {
      expect
        .soft(
          await faultsAt(page, [
            [844, 390],
            [390, 844],
          ]),
          name,
        )
        .toEqual([]);
    });
    expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe("24px");
  });
});

for (const [theme, locale] of [
  ["light", "en-GB"],
  ["dark", "ru-RU"],
  ["contrast", "en-GB"],
]) {
  test.describe(theme, () => {
    test.use({ locale, viewport: { width: 390, height: 844 } });

    test("axe finds no violation on any screen", async ({ page }) => {
      test.slow();
      await tour(page, async (name) => {
        await setTheme(page, theme);
        expect.soft(await violations(page), name).toEqual([]);
      });
    });
  });
}

test("the pages that teach or keep things use a wide screen, and can be read on a small one", async ({
  page,
}) => {
  await openPuzzle(page);
  await win(page);

  await test.step("none is a phone's column on a tablet or a desktop", async () => {
    await forEachPage(page, async (address) => {
      for (const [width, height] of [
        [768, 1024],
        [1440, 900],
      ]) {
        await page.setViewportSize({ width, height });
        const used = await page.locator("main > :not(header)").evaluateAll((parts) => {
          const boxes = parts.map((it) => it.getBoundingClientRect()).filter((it) => it.width > 0);
          return Math.max(...boxes.map((it) => it.right)) - Math.min(...boxes.map((it) => it.left));
        });
        expect.soft(used / width, `${address} at ${width}`).toBeGreaterThan(0.6);
      }
    });
  });

  await test.step("no text outside a board is under 12 px or in capitals", async () => {
    await page.setViewportSize({ width: 320, height: 533 });
    await forEachPage(page, async (address) => {
      const faults = await page.locator("main *").evaluateAll((all) =>
        all
          .filter((it) => it.checkVisibility() && !it.closest(".board-box, .unseen"))
          .filter((it) =>
            [...it.childNodes].some((node) => node instanceof Text && node.data.trim()),
          )
          .filter((it) => {
            const { fontSize, textTransform } = getComputedStyle(it);
            return Number.parseFloat(fontSize) < 12 || textTransform === "uppercase";
          })
          .map((it) => it.textContent),
      );
      expect.soft(faults, address).toEqual([]);
    });
  });
});
