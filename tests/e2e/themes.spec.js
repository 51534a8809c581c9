// Every screen passes axe in every theme.

import AxeBuilder from "@axe-core/playwright";
import { button, cell, enter, openPuzzle } from "./support/game.js";
import { tour } from "./support/screens.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

const setTheme = (page, theme) =>
  page.evaluate((name) => document.documentElement.setAttribute("data-theme", name), theme);

async function violations(axe) {
  const { violations } = await axe
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}

for (const [theme, locale] of [
  ["light", "en-GB"],
  ["dark", "ru-RU"],
  ["contrast", "en-GB"],
]) {
  test.describe(theme, () => {
    test.use({ locale });

    test("axe finds no violation on any screen", async ({ page }) => {
      test.slow();
      await tour(page, async (name) => {
        await setTheme(page, theme);
        expect.soft(await violations(new AxeBuilder({ page })), name).toEqual([]);
      });
    });

    // Axe cannot judge text over patterns and pseudo-elements, which is most of the board.
    test("every ink on the board has 4.5:1 contrast on every fill", async ({ page }) => {
      await page.goto("./settings/");
      await expect(page.getByRole("switch").first()).toBeVisible();
      await setTheme(page, theme);
      const weak = await page.evaluate(() => {
        const luminance = (token) => {
          document.body.style.color = `var(--${token})`;
          const [r, g, b] = getComputedStyle(document.body)
            .color.match(/\d+/g)
            .map((it) => it / 255);
          const linear = (it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4);
          return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
        };
        const contrast = (...tokens) =>
          Math.max(...tokens.map(luminance)) / Math.min(...tokens.map(luminance));
        const fills = [
          "card",
          "peer",
          "same",
          "warm",
          "cool",
          "selected",
          "error-fill",
          "green",
          "purple",
          "orange",
          "teal",
          "pink",
          "grey",
        ];
        return ["text", "note", "accent", "error"].flatMap((ink) =>
          fills.filter((fill) => contrast(ink, fill) < 4.5).map((fill) => `${ink} on ${fill}`),
        );
      });
      expect(weak).toEqual([]);
    });
  });
}

test("forced colours keep the selection, a mistake and note mode apart", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await openPuzzle(page);
  await enter(page, 2, 5);
  await button(page, "Notes").click();
  const style = (locator, property, part) =>
    locator.evaluate((it, args) => getComputedStyle(it, args[1])[args[0]], [property, part]);
  const ink = await style(page.locator("body"), "color");
  await expect(cell(page, 1)).toHaveCSS("color", ink);
  expect(await style(cell(page, 2), "boxShadow")).toContain("inset");
  expect(await style(cell(page, 0), "backgroundColor", "::after")).toBe(ink);
  expect(await style(button(page, "Notes"), "backgroundColor")).not.toBe(
    await style(button(page, "All notes"), "backgroundColor"),
  );
});
