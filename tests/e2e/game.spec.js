// Whole games, from the start screen to the results and their statistics.

import {
  blanks,
  boardIsReady,
  button,
  candidates,
  cell,
  clock,
  continueGame,
  dialog,
  enter,
  fillIn,
  fromMenu,
  goTo,
  key,
  play,
  readBoard,
  results,
  solve,
  startGame,
  useSettings,
  win,
} from "./support/game.js";
import { chooseLanguage } from "./support/languages.js";
import { endings, savedGame } from "./support/store.js";
import { expect, test } from "./support/test.js";

/** The wins, the losses, the win rate, the wins in a row and the most of those. */
const figures = async (page) =>
  (await results(page).locator(".tally").textContent()).match(/\d+%?/g);
const wrongDigit = (solution, index, offset = 0) => ((Number(solution[index]) + offset) % 9) + 1;

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a game is won with a wave and confetti, and is final", async ({ page }) => {
    await startGame(page, { level: "Insane" });
    await expect(page.locator(".top-bar")).toContainText("Insane");

    await test.step("the win is celebrated, also after a pause", async () => {
      await fromMenu(page, "Pause");
      await button(page, "Resume").click();
      await page.evaluate(() => {
        window.animations = new Set();
        addEventListener("animationstart", (event) => window.animations.add(event.animationName));
      });
      await win(page);
      expect(await page.evaluate(() => [...window.animations])).toEqual(
        expect.arrayContaining(["wave", "burst"]),
      );
      await expect(page.locator(".confetti")).toHaveCount(0);
    });

    await test.step("the results have its time, its code and the totals", async () => {
      const time = await clock(page).textContent();
      await expect(results(page)).toContainText(`New record, ${time}`);
      await expect(results(page)).toContainText(`Best time ${time}`);
      await expect(results(page).getByRole("img", { name: "New record" })).toBeVisible();
      await expect(results(page).locator("code")).toHaveText(/^N[0-9A-Z-]{25,49}$/);
      expect(await figures(page)).toEqual(["1", "0", "100%", "1", "1"]);
    });

    await test.step("nothing changes it, and it can be reviewed", async () => {
      const { digits, givens } = await readBoard(page);
      await cell(page, blanks(givens)[0]).click();
      for (const name of ["z", "Delete", "1", "2"]) await page.keyboard.press(name);
      expect((await readBoard(page)).digits).toBe(digits);

      await page.reload();
      await expect(button(page, "Play")).toBeVisible();
      await expect(button(page, /^Continue/)).toHaveCount(0);
      expect(await endings(page)).toContain("insane won");
      await page.getByRole("link", { name: "Review the last game" }).click();
      await expect(page.getByRole("slider")).toBeVisible();
    });
  });

  test("with the quick ending, Finish comes at fifteen cells", async ({ page }) => {
    await test.step("it is off at first", async () => {
      await startGame(page);
      await fillIn(page, { leave: 3 });
      await expect(button(page, "Finish")).toHaveCount(0);
      await win(page);
      await goTo(page, "Settings");
      await page.getByRole("switch", { name: "Quick ending" }).click();
      await page.goBack();
      await button(page, "Another Easy").click();
      await expect(results(page)).toBeHidden();
    });

    await test.step("Finish wins the next game", async () => {
      const board = await page.getByRole("grid").boundingBox();
      await fillIn(page, { leave: 16 });
      await expect(page.locator(".finish")).toBeAttached();
      await expect(button(page, "Finish")).toHaveCount(0);
      await fillIn(page, { leave: 15 });
      await expect(button(page, "Finish")).toBeVisible();
      expect(await page.getByRole("grid").boundingBox()).toEqual(board);
      await button(page, "Finish").click();
      await expect(results(page)).toContainText("No mistakes · Best time");
    });
  });
});

test("a reload restores everything, and undo goes back to the start", async ({ page }) => {
  await useSettings(page, { quick_ending: true });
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
  await fillIn(page, { leave: 3 });
  await button(page, "Finish").click();
  await expect(results(page)).toContainText("New record");
  expect(await figures(page)).toEqual(["1", "0", "100%", "1", "1"]);
});

test("one tap starts another at that level, whose time is set against the average", async ({
  page,
  context,
}) => {
  await startGame(page, { level: "Hard", mode: "3 lives" });
  await win(page);
  await expect(results(page)).not.toContainText("average");
  await expect(results(page)).toContainText("1 win · 0 losses");

  await button(page, "Another Hard").click();
  await expect(results(page)).toBeHidden();
  await boardIsReady(page);
  expect((await savedGame(page)).start).toMatchObject({ level: "hard", mode: "lives" });
  await win(page);
  await expect(results(page)).toContainText(/(\d:\d\d (under|over)|Just) your average/);
  await expect(results(page)).toContainText("2 wins");

  await test.step("Another warns first if a game has begun in another tab", async () => {
    await startGame(await context.newPage());
    await page.bringToFront();
    await expect.poll(() => savedGame(page)).toBeTruthy();
    await button(page, "Another Hard").click();
    await expect(button(page, "Play")).toHaveAccessibleDescription(/count as a loss/);
  });
});

test("the third wrong digit loses a game of three lives, whose results fit a phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 533 });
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
  await expect(results(page)).toContainText("3 mistakes");
  await expect(results(page)).not.toContainText("Best time");
  expect(await figures(page)).toEqual(["0", "1", "0%", "0", "0"]);

  await test.step("on a small phone the results hide no row, and can be put aside", async () => {
    const board = () => page.getByRole("grid").boundingBox();
    const small = await board();
    // The browser rounds both edges to whole pixels.
    expect(Math.round(small.y + small.height)).toBeLessThanOrEqual(
      (await results(page).boundingBox()).y,
    );

    await button(page, "Details").click();
    await expect(results(page).locator(".tally")).toBeHidden();
    const whole = await board();
    expect(whole.width).toBeGreaterThan(295);
    expect(whole.y + whole.height).toBeLessThanOrEqual((await results(page).boundingBox()).y);
    await button(page, "Details").click();
    await expect(results(page).locator(".tally")).toBeVisible();
  });

  await test.step("on a phone on its side, the buttons need no scrolling", async () => {
    await page.setViewportSize({ width: 740, height: 304 });
    for (const name of ["Share", "New puzzle", "Another Easy"]) {
      await expect(button(results(page), name)).toBeInViewport({ ratio: 1 });
    }
  });
});

test("a wrong digit can be marked at once, and the game then sets no record", async ({ page }) => {
  await startGame(page);
  const { digits } = await readBoard(page);
  const index = blanks(digits).find((it) => candidates(digits, it).length > 1);
  const guess = candidates(digits, index).find((it) => it !== solve(digits)[index]);
  await enter(page, index, guess);
  expect((await readBoard(page)).red).toEqual([]);
  await goTo(page, "Settings");
  await page.getByRole("switch", { name: "Mark wrong digits" }).click();
  await page.goBack();
  await expect(cell(page, index)).toHaveAccessibleName(/, wrong$/);
  await button(page, "Undo").click();
  await win(page);
  await expect(results(page).locator("header")).toHaveText(
    /^Solved, [\d:]+1 wrong digit put right$/,
  );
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
  expect(await figures(page)).toEqual(["1", "1", "50%", "1", "1"]);
  expect(await endings(page)).toEqual(["hard abandoned", "easy abandoned", "easy won"]);

  await button(page, "New puzzle").click();
  await expect(dialog(page)).not.toContainText("count as a loss");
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

    await button(page, "Новое судоку").tap();
    await chooseLanguage(page, "en");
    await page.reload();
    await expect(button(page, "Play")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
