// The page of rules, tools and keys.

import { goTo, openPuzzle, useSettings } from "./support/game.js";
import { expect, test } from "./support/test.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

async function open(page) {
  await page.goto("./how-to-play/");
  await expect(heading(page, /^(Rules|Правила)$/)).toBeVisible();
}

const TERMS = {
  en: ["Restart", "Digit first", "All notes", "Check", "Quick ending", "Pause", "Hint"],
  ru: [
    "Начать заново",
    "Сначала цифра",
    "Все заметки",
    "Проверить",
    "Быстрое завершение",
    "Пауза",
    "Подсказка",
  ],
};
const HELP_KEYS = { en: ["F1", "?"], ru: ["F1"] };

async function expectToolsAndKeys(page, language) {
  expect(await page.getByRole("term").allTextContents()).toEqual(
    expect.arrayContaining(TERMS[language]),
  );
  await expect(page.getByRole("main")).not.toContainText(/совет/i);
  await expect(page.locator("dd", { hasText: "F1" }).locator("kbd")).toHaveText(
    HELP_KEYS[language],
  );
}

test("the rules have pictures, and the tools and keys the names that they have in the game", async ({
  page,
}) => {
  await open(page);

  await test.step("a row, a column and a box each have a picture, with 1 to 9 in it", async () => {
    for (const [name, across, down] of [
      ["Row", 9, 1],
      ["Column", 1, 9],
      ["Box", 3, 3],
    ]) {
      const picture = page.getByRole("figure", { name }).getByRole("img");
      const size = (part) =>
        picture.locator(part).evaluate((it) => [it.getBBox().width, it.getBBox().height]);
      const [[side], lit] = [await size(".sheet"), await size(".lit")];
      expect(lit.map((it) => (it * 9) / side)).toEqual([across, down]);
      expect((await picture.locator("text").allTextContents()).sort().join("")).toBe("123456789");
      await expect(picture.locator("text").first()).toBeVisible();
    }
  });

  await expect(heading(page, "Keyboard")).toBeVisible();
  await expectToolsAndKeys(page, "en");

  await useSettings(page, { language: "ru" });
  await open(page);
  await expectToolsAndKeys(page, "ru");
});

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true });

  test("the keys are left out until one is pressed, there or in a game", async ({ page }) => {
    await open(page);
    await expect(page.locator("kbd")).toHaveCount(0);
    await page.keyboard.press("ArrowDown");
    await expect(heading(page, "Keyboard")).toBeVisible();

    await openPuzzle(page);
    await page.keyboard.press("ArrowDown");
    await goTo(page, "How to play");
    await expect(heading(page, "Keyboard")).toBeVisible();
  });
});
