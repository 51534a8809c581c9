// Lessons, and exercises in their techniques.

import { expectAccessible } from "./support/axe.js";
import {
  announcement,
  blanks,
  boardIsReady,
  button,
  candidates,
  cell,
  dialog,
  fromMenu,
  readBoard,
  solve,
  toPlace,
} from "./support/game.js";
import { chooseLanguage } from "./support/languages.js";
import { HOUSES, mark, nakedPairs, simpleRemovals } from "./support/patterns.js";
import { listen } from "./support/screen-reader.js";
import { stored } from "./support/store.js";
import { expect, test } from "./support/test.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const progress = (scope) => scope.getByRole("img", { name: /^(Solved|Learnt)/ });

async function practise(page, technique) {
  await page.goto(`./techniques/${technique}/practice/`);
  await expect(cell(page, 0)).toBeVisible();
  return readBoard(page);
}

/** Every hidden single as `[cell, digit]`, found without the app's engine. */
const hiddenSingles = (digits) =>
  HOUSES.flatMap((house) =>
    [..."123456789"].flatMap((digit) => {
      const places = house.filter(
        (it) => digits[it] === "." && candidates(digits, it).includes(digit),
      );
      return places.length === 1 ? [[places[0], digit]] : [];
    }),
  );

test("the list leads to a lesson, whose example steps through on a board", async ({ page }) => {
  await page.goto("./techniques/");
  await expect(page.locator(".path").getByRole("listitem")).toHaveCount(41);
  await page.getByRole("link", { name: /^X-wing/ }).click();
  await expect(page).toHaveURL(/\/techniques\/x-wing\/$/);
  await page.reload();
  await expect(page.locator(".drawing .strike").first()).toBeInViewport();
  await expect(page.getByText("The four cells form a rectangle")).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveCount(3);
  await expect(button(page, "Previous step")).toBeDisabled();

  const noted = page.getByRole("table").locator("[data-notes]");
  const notes = () => noted.evaluateAll((all) => all.map((it) => it.dataset.notes).join("").length);
  const before = await notes();
  for (const title of ["Where to look", "The pattern", "What follows", "What it opens up"]) {
    await button(page, "Next step").press("Enter");
    await expect(page.getByRole("heading", { level: 3 })).toContainText(title);
    await expect(announcement(page)).toContainText(title);
  }
  await expect(announcement(page)).toContainText(/A \(row \d, column \d\)/);
  await expect.poll(notes).toBe(before - 3);
  await expect(button(page, "Next step")).toBeDisabled();
  await expect(button(page, "Next step")).toBeFocused();

  await page.getByRole("link", { name: /^Next lesson/ }).click();
  await expect(heading(page, "XY-wing")).toBeVisible();
  await expect(page.getByRole("heading", { level: 3 })).toContainText("1 of 5");

  await test.step("browse mode, which reads text and not labels, finds every cell of a lesson", async () => {
    await expect(page.getByRole("cell")).toHaveCount(81);
    const texts = await (await listen(page)).names("StaticText");
    expect(texts.filter((text) => /^Row \d, column \d: (\d|empty)/.test(text))).toHaveLength(81);
  });

  await test.step("the path leads on past Hard, and forcing has a lesson but no practice", async () => {
    await page.goto("./techniques/xy-wing/");
    await page.getByRole("link", { name: /^Next lesson Skyscraper/ }).click();
    await page.getByRole("link", { name: /^Practise/ }).click();
    await expect(page.getByRole("grid")).toBeVisible();
    await page.goto("./techniques/forcing-net/");
    await expect(heading(page, "The idea")).toBeVisible();
    await expect(page.getByRole("link", { name: /^Practise/ })).toHaveCount(0);
  });
});

test("a single is solved by keyboard, and the fifth learns the technique for good", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const fourSolved = { version: 1, data: [{ technique: "hidden-single", solved: 4 }] };
    localStorage["nonet:practice"] ??= JSON.stringify(fourSolved);
  });
  const { givens } = await practise(page, "hidden-single");
  // Any instance will do, so take the one that the app would show last.
  const [index, digit] = hiddenSingles(givens).at(-1);
  await page.keyboard.press("e");
  const empty = blanks(givens);
  const from = empty.indexOf((await readBoard(page)).selected[0]);
  const way = empty.indexOf(index) - from;
  for (let step = 0; step < Math.abs(way); step++)
    await page.keyboard.press(way > 0 ? "e" : "Shift+E");
  await expect(cell(page, index)).toBeFocused();
  await page.keyboard.press(digit);
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("You have learnt it! Hidden single");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await boardIsReady(page);
  await expect(page.locator(".top-bar")).toContainText("Easy");

  await fromMenu(page, "Learn");
  await expect(page.getByText("1 of 41 techniques known")).toBeVisible();
  await expect(page.getByRole("link", { name: "Hidden single Learnt in exercises" })).toBeVisible();
  await expect(page.locator(".suggestion")).toContainText("Naked single");
});

test("a placement and “I know this” move the player along the path", async ({ page }) => {
  await page.goto("./techniques/");
  await button(page, "I know this").click();
  await expect(page.locator(".suggestion")).toContainText("Naked single");

  await page.getByRole("link", { name: /^Find where to start/ }).click();
  await expect(heading(page, "X-wing")).toBeVisible();
  await expectAccessible(page);
  // Of the options, only the right one is a note that is not its cell's digit.
  const digits = await page
    .getByRole("cell")
    .evaluateAll((all) => all.map((it) => it.dataset.digit ?? ".").join(""));
  const solution = solve(digits);
  const options = await page
    .locator(".options button")
    .evaluateAll((all) => all.map((it) => it.ariaDescription.match(/\d/g)));
  const right = options.findIndex(
    ([digit, row, column]) => solution[row * 9 + (column - 10)] !== digit,
  );
  await page.locator(".options button").nth(right).click();
  for (const name of ["Swordfish", "Skyscraper", "XY-wing"]) {
    await expect(heading(page, name)).toBeVisible();
    await button(page, "I don’t know").press("Enter");
  }
  await expect(page.getByText("The first 9 techniques now count as known")).toBeVisible();
  await page.getByRole("link", { name: "See what comes next" }).click();
  await expect(page.locator(".suggestion")).toContainText("XY-wing");
  await expect(page.locator(".suggestion .primary")).toBeInViewport();

  await page.getByRole("link", { name: /^X-wing/ }).click();
  await page.getByRole("switch", { name: "I know this", checked: true }).click();
  await page.goBack();
  await expect(page.locator(".suggestion")).toContainText(/^X-wing/);
});

test.describe("on the smallest phone", () => {
  test.use({ viewport: { width: 320, height: 533 }, hasTouch: true });

  test("wrong answers are explained, and the right one counts once", async ({ page }) => {
    const { givens, notes } = await practise(page, "naked-pair");
    await button(page, "Check").tap();
    await expect(heading(page, "Nothing is marked")).toBeVisible();
    await button(page, "Back to solving").tap();

    const [first] = blanks(givens);
    const truth = solve(givens)[first];
    await mark(page, [first, truth]);
    await expect(button(page, truth)).toHaveAttribute("aria-pressed", "true");
    await expect(announcement(page)).toHaveText(`Note ${truth} struck out`);
    await expect(cell(page, first).locator(".note")).toHaveCount(notes[first].length - 1);
    await expectAccessible(page);
    await button(page, "Check").tap();
    await expect(page.getByRole("region", { name: "Incorrect" })).toContainText(
      `${truth} is the answer in`,
    );
    await expectAccessible(page);
    await button(page, "Back to solving").tap();
    await button(page, "Clear the answer").tap();
    expect((await readBoard(page)).notes).toEqual(notes);

    for (const removal of nakedPairs(notes).at(-1)) await mark(page, removal);
    await button(page, "Check").evaluate((check) => [check.click(), check.click()]);
    await expect(heading(page, "Correct")).toBeVisible();
    await expect(progress(page)).toHaveAccessibleName("Solved 1 of 5");
    expect(await stored(page, "practice:")).toEqual([["naked-pair", 1]]);
  });

  test("the board and every control fit, at 44px, in Russian too", async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "languages", { value: ["ru"] }),
    );
    for (const technique of ["claiming", "simple-colouring"]) {
      await practise(page, technique);
      await expect(button(page, "Проверить")).toBeVisible();
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
      for (const control of await page.getByRole("button").all()) {
        await expect(control).toBeInViewport({ ratio: 1 });
        const { width, height } = await control.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
    }
  });
});

test("an exercise keeps its marks and hints, and does not count once its pattern is drawn", async ({
  page,
}) => {
  const { notes } = await practise(page, "naked-pair");

  await test.step("a hint that takes the place of a focused key keeps the focus in the panel", async () => {
    await mark(page, nakedPairs(notes)[0][0]);
    await button(page, "5").press("h");
    await expect(button(page, "Show more")).toBeVisible();
    await expect(page.locator(".desk .primary")).toBeFocused();
  });

  await test.step("going to the lesson and back keeps the exercise, its marks and its hints", async () => {
    const before = await readBoard(page);
    await button(page, "Back").click();
    await expect(heading(page, "The idea")).toBeVisible();
    await page.getByRole("link", { name: /^Practise/ }).click();
    await expect(button(page, "Show more")).toBeVisible();
    expect(await readBoard(page)).toEqual({ ...before, selected: [] });
  });

  await test.step("an exercise solved with its pattern drawn does not count", async () => {
    for (const name of ["Show more", "Back to solving"]) await button(page, name).click();
    for (const removal of nakedPairs(notes)[0].slice(1)) await mark(page, removal);
    await button(page, "Check").click();
    await expect(page.getByRole("region", { name: "Correct" })).toContainText("does not count");
    await expect(progress(page)).toHaveAccessibleName("Solved 0 of 5");
  });
});

test("an exercise links to its lesson, and outlasts a change of language", async ({ page }) => {
  const { notes } = await practise(page, "naked-pair");
  await page.getByRole("link", { name: "Naked pair" }).click();
  await expect(heading(page, "The idea")).toBeVisible();
  await page.goBack();
  await button(page, "Hint").click();
  await expect(button(page, "Show more")).toBeVisible();
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.getByRole("link", { name: "Settings" }).click();
  await chooseLanguage(page, "ru");
  await page.goBack();
  await expect(page.locator(".hint-words")).toContainText(/[а-я]{4}/);
  expect((await readBoard(page)).notes).toEqual(notes);
});

test("other techniques have their own help, and the daily practice mixes them", async ({
  page,
}) => {
  await test.step("hints lead to the answer of a rare technique, which then does not count", async () => {
    const { givens } = await practise(page, "hidden-quad");
    await button(page, "Hint").click();
    await expect(announcement(page)).toContainText("four digits");
    await button(page, "Show more").click();
    await button(page, "Show the answer").click();
    await expect(heading(page, "The answer")).toBeVisible();
    await button(page, "Next exercise").press("Enter");
    await expect(button(page, "Check")).toBeFocused();
    expect((await readBoard(page)).givens).not.toBe(givens);
    await expect(progress(page)).toHaveAccessibleName("Solved 0 of 5");
  });

  await test.step("a highlight and a row can be heard, and cells coloured", async () => {
    const { notes } = await practise(page, "simple-colouring");
    const index = notes.findIndex(Boolean);
    const [digit, row] = [notes[index][0], Math.floor(index / 9) + 1];
    await page.keyboard.press(digit);
    await expect(page.locator(".note.same")).toHaveCount(
      notes.filter((it) => it.includes(digit)).length,
    );
    await expect(announcement(page)).toContainText(
      new RegExp(`^Note ${digit}. Row ${row}, columns? ${(index % 9) + 1}`),
    );
    await page.keyboard.press("e");
    await page.keyboard.press("r");
    await expect(announcement(page)).toContainText(`notes ${[...notes[index]].join(" ")}`);
    await button(page, "Colour").click();
    await page.keyboard.press("p");
    await expect(cell(page, index)).toHaveAccessibleName(/purple$/);
  });

  await test.step("the daily practice names the technique only in its verdict", async () => {
    await page.goto("./techniques/hidden-pair/");
    await page.getByRole("switch", { name: "I know this" }).click();
    await toPlace(page, "Learn");
    await page.getByRole("link", { name: /^Daily practice/ }).click();
    await expect(heading(page, "Find the next step")).toBeVisible();
    await expect(page.getByRole("main")).not.toContainText(/pair|pointing|claiming/i);
    await expectAccessible(page);
    for (const removal of simpleRemovals((await readBoard(page)).notes)) await mark(page, removal);
    await button(page, "Check").click();
    await expect(
      page.getByRole("heading", { name: /^Correct: (\w+ pair|Claiming)$/ }),
    ).toBeVisible();
  });
});
