import { fromMenu, openPuzzle } from "./support/game.js";
import { expect, test } from "./support/test.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

async function open(page) {
  await page.goto("./how-to-play/");
  await expect(heading(page, /^(Rules|Правила)$/)).toBeVisible();
}

test("a row, a column and a box each have a picture, with 1 to 9 in it", async ({ page }) => {
  await open(page);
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

for (const [locale, terms] of [
  ["en-GB", ["Restart", "Digit first", "All notes", "Check", "Quick ending", "Pause", "Hint"]],
  [
    "ru-RU",
    [
      "Начать заново",
      "Сначала цифра",
      "Все заметки",
      "Проверить",
      "Быстрое завершение",
      "Пауза",
      "Подсказка",
    ],
  ],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("each tool is explained under the name that it has in the game", async ({ page }) => {
      await open(page);
      expect(await page.getByRole("term").allTextContents()).toEqual(expect.arrayContaining(terms));
      await expect(page.getByRole("main")).not.toContainText(/совет/i);
    });
  });
}

test("a desktop has the keys", async ({ page }) => {
  await open(page);
  await expect(heading(page, "Keyboard")).toBeVisible();
});

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true });

  test("the keys are left out until one is pressed", async ({ page }) => {
    await open(page);
    await expect(page.locator("kbd")).toHaveCount(0);
    await page.keyboard.press("ArrowDown");
    await expect(heading(page, "Keyboard")).toBeVisible();
  });

  test("a key that was pressed in a game counts too", async ({ page }) => {
    await openPuzzle(page);
    await page.keyboard.press("ArrowDown");
    await fromMenu(page, "How to play");
    await expect(heading(page, "Keyboard")).toBeVisible();
  });
});
