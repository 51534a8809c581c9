// Whole games, from the start screen to the results and their statistics.

import {
  blanks,
  button,
  cell,
  clock,
  continueGame,
  dialog,
  enter,
  fillIn,
  fromMenu,
  key,
  play,
  readBoard,
  results,
  solve,
  startGame,
  stored,
  win,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

const figures = (page) => results(page).getByRole("definition");
const wrongDigit = (solution, index, offset = 0) => ((Number(solution[index]) + offset) % 9) + 1;

const GIVENS = { Easy: [41, 45], Medium: [33, 38], Hard: [25, 32], Insane: [17, 30] };

for (const [level, [fewest, most]] of Object.entries(GIVENS)) {
  test(`a game is won at ${level}`, async ({ page }) => {
    await startGame(page, { level });
    const givens = 81 - blanks((await readBoard(page)).givens).length;
    expect(givens).toBeGreaterThanOrEqual(fewest);
    expect(givens).toBeLessThanOrEqual(most);
    await expect(page.locator(".top-bar")).toContainText(level);

    await win(page);
    const time = await clock(page).textContent();
    await expect(results(page)).toContainText(`New record, ${time}`);
    await expect(results(page)).toContainText(`Best time ${time}`);
    await expect(results(page).getByRole("img", { name: "New record" })).toBeVisible();
    await expect(results(page).locator("code")).toHaveText(/^N[0-9A-Z-]{25,49}$/);
    await expect(figures(page)).toHaveText(["1", "0", "100%", "1", "1"]);
  });
}

test("a win sends a wave across the board, and is final", async ({ page }) => {
  await startGame(page);
  await page.evaluate(() => {
    window.waves = 0;
    addEventListener("animationstart", (event) => {
      if (event.animationName === "wave") window.waves += 1;
    });
  });
  await win(page);
  expect(await page.evaluate(() => window.waves)).toBeGreaterThan(0);

  const { digits, givens } = await readBoard(page);
  await cell(page, blanks(givens)[0]).click();
  for (const name of ["z", "Delete", "1", "2"]) await page.keyboard.press(name);
  expect((await readBoard(page)).digits).toBe(digits);

  await page.reload();
  await expect(button(page, "Play")).toBeVisible();
  await expect(button(page, /^Continue/)).toHaveCount(0);
  expect((await stored(page, "statistics")).levels[0].wins).toBe(1);
  await page.getByRole("link", { name: "Review the last game" }).click();
  await expect(page.getByRole("slider")).toBeVisible();
});

test("the third wrong digit loses a game of three lives", async ({ page }) => {
  await startGame(page, { mode: "3 lives" });
  const { givens } = await readBoard(page);
  const [solution, [index]] = [solve(givens), blanks(givens)];

  await enter(page, index, wrongDigit(solution, index));
  expect((await readBoard(page)).red).toEqual([index]);
  await expect(cell(page, index)).toHaveAccessibleName(/, wrong$/);
  await button(page, "Undo").click();
  await expect(page.getByRole("img", { name: "Lives: 2 of 3" })).toBeVisible();
  await enter(page, index, wrongDigit(solution, index, 1));
  await enter(page, index, wrongDigit(solution, index, 2));

  await expect(results(page)).toContainText("Out of lives");
  await expect(results(page)).toContainText("3 mistakes · Best time —");
  await expect(figures(page)).toHaveText(["0", "1", "0%", "0", "0"]);
});

test("playing anew abandons a game, as the dialog warns, at that game's level", async ({
  page,
}) => {
  await startGame(page, { level: "Hard" });
  await fromMenu(page, "New puzzle");
  await expect(button(page, "Play")).toHaveAccessibleDescription(/count as a loss/);
  await play(page, { level: "Easy" });
  await fromMenu(page, "New puzzle");
  await play(page);
  await win(page);
  await expect(figures(page)).toHaveText(["1", "1", "50%", "1", "1"]);
  const losses = (await stored(page, "statistics")).levels.map((level) => level.losses);
  expect(losses).toEqual([1, 0, 1, 0]);

  await button(page, "New game").click();
  await expect(dialog(page)).not.toContainText("count as a loss");
});

test("a reload restores everything, and undo goes back to the start", async ({ page }) => {
  await startGame(page, { level: "Medium", mode: "3 lives" });
  const start = await readBoard(page);
  const [solution, empty] = [solve(start.givens), blanks(start.givens)];
  await button(page, "All notes").click();
  await enter(page, empty[0], solution[empty[0]]);
  await enter(page, empty[1], wrongDigit(solution, empty[1]));
  await expect(clock(page)).not.toHaveText("0:00");
  const before = await readBoard(page);

  await page.reload();
  await expect(page.getByRole("radio", { name: "Medium" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "3 lives" })).toBeChecked();
  await expect(button(page, /^Continue Medium · 0:(?!00)/)).toBeFocused();
  await continueGame(page);
  expect(await readBoard(page)).toEqual({ ...before, selected: [] });
  await expect(clock(page)).not.toHaveText("0:00");

  for (let move = 0; move < 4; move += 1) await button(page, "Undo").click();
  expect(await readBoard(page)).toEqual({ ...start, selected: [empty[0]] });
  await expect(page.getByRole("img", { name: "Lives: 2 of 3" })).toBeVisible();
  await win(page);
  await expect(figures(page)).toHaveText(["1", "0", "100%", "1", "1"]);
});

test.describe("on a Russian phone", () => {
  test.use({ locale: "ru-RU", viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a game is finished by touch, and the language can be switched", async ({ page }) => {
    await startGame(page, { level: "Лёгкий", mode: "Без лимита" });
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    await fillIn(page, { leave: 3 });
    const { digits } = await readBoard(page);
    for (const index of blanks(digits)) {
      await cell(page, index).tap();
      await key(page, solve(digits)[index]).tap();
    }
    await expect(results(page)).toContainText("Новый рекорд");

    await button(page, "Новая игра").tap();
    await button(page, /^English/).tap();
    await page.reload();
    await expect(button(page, "Play")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
