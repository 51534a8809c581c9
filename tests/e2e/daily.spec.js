// Daily puzzles: the calendar, the streak, and today's puzzle from elsewhere.

import { readFileSync } from "node:fs";
import { expectAccessible } from "./support/axe.js";
import {
  afterPaint,
  blanks,
  boardIsReady,
  button,
  candidates,
  dialog,
  enter,
  fillIn,
  fromMenu,
  openPuzzle,
  readBoard,
  results,
  solve,
  useSettings,
  win,
} from "./support/game.js";
import { chooseLanguage } from "./support/languages.js";
import { holdBack } from "./support/network.js";
import { endings, savedGame } from "./support/store.js";
import { expect, test } from "./support/test.js";

const SAMPLES = readFileSync(new URL("../data/daily.tsv", import.meta.url), "utf8");
const sample = (date, level) => SAMPLES.match(new RegExp(`${date}\t${level}\t(.{81})`))[1];
const heading = (page) => page.locator("#day");
const puzzle = (page, level) => page.getByRole("button", { name: new RegExp(`^${level} `) });
const day = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
const streaks = (page) => page.locator(".streak dd");
const dailyResult = (page) => results(page).locator(".tally");
const todayCard = (page) => page.getByRole("link", { name: /^Today’s puzzle/ });
const givens = async (page) => (await readBoard(page)).givens;

async function visit(page, time) {
  await page.clock.setFixedTime(time);
  await page.goto("./daily/");
}

async function begin(page, level = "Easy") {
  await puzzle(page, level).click();
  await boardIsReady(page);
}

async function winAndReturn(page) {
  await win(page);
  await results(page).getByRole("link", { name: "Calendar" }).click();
}

async function lose(page) {
  const start = await givens(page);
  const [cell] = blanks(start);
  const wrong = [..."1234"].filter((digit) => digit !== solve(start)[cell]);
  for (const digit of wrong.slice(0, 3)) await enter(page, cell, digit);
}

/** Stores a streak over these dates, as the first release kept it: without times. */
async function useStreak(page, dates) {
  const days = dates.map((date) => {
    return { date, solved: ["easy"], begun: [Date.parse(`${date}T12:00Z`), 0] };
  });
  await page.addInitScript(
    (text) => localStorage.getItem("nonet:daily") ?? localStorage.setItem("nonet:daily", text),
    JSON.stringify({ version: 1, data: { days } }),
  );
}

test.use({ timezoneId: "Europe/London" });

test("the calendar runs from its first day to today, by pointer and keyboard", async ({
  page,
  expectedErrors,
}) => {
  await test.step("a worker that fails is reported, and tried again", async () => {
    expectedErrors.push(/assistant-worker/);
    await page.route(/assistant-worker/, (route) => route.abort());
    await visit(page, "2026-01-01T12:00Z");
    await puzzle(page, "Hard").click();
    await expect(page.getByRole("alert")).toBeVisible();
    await page.unrouteAll();
    await button(page, "Try again").click();
    await boardIsReady(page);
    expect(await givens(page)).toBe(sample("2026-01-01", "hard"));
    await page.goBack();
  });

  await test.step("it starts on 1 January 2026, with four puzzles", async () => {
    await expect(heading(page)).toHaveText("1 January 2026");
    await expect(button(page, "Previous month")).toBeDisabled();
    await expect(button(page, "Next month")).toBeDisabled();
    await expect(day(page, "2 January")).toBeDisabled();
    for (const level of ["Easy", "Medium", "Insane"]) {
      await begin(page, level);
      expect(await givens(page)).toBe(sample("2026-01-01", level.toLowerCase()));
      await page.goBack();
    }
  });

  await test.step("on a wide screen the day stands beside the calendar", async () => {
    await page.setViewportSize({ width: 1440, height: 900 });
    await visit(page, "2026-03-31T12:00Z");
    await expect(puzzle(page, "Easy").locator(".givens")).toHaveAttribute("d", /^M/);
    const [puzzles, calendar] = await Promise.all(
      [".day-puzzles", ".calendar"].map((it) => page.locator(it).boundingBox()),
    );
    expect(calendar.x).toBeGreaterThan(puzzles.x + puzzles.width);
    expect(calendar.x + calendar.width - puzzles.x).toBeGreaterThan(1000);
    await expect(page.locator(".calendar")).toBeInViewport({ ratio: 1 });
  });

  await test.step("the keyboard moves through the calendar, from its start to today", async () => {
    await day(page, "31 March").focus();
    for (const [key, date] of [
      ["ArrowRight", "31 March"],
      ["PageUp", "28 February"],
      ["Home", "23 February"],
      ["End", "1 March"],
      ["ArrowUp", "22 February"],
      ["PageUp", "22 January"],
      ["PageUp", "1 January"],
      ["ArrowDown", "8 January"],
      ["ArrowLeft", "7 January"],
      ["PageDown", "7 February"],
    ]) {
      await page.keyboard.press(key);
      await expect(heading(page)).toHaveText(`${date} 2026`);
      await expect(day(page, date)).toBeFocused();
    }
    await page.keyboard.press("Enter");
    await expect(heading(page)).toBeFocused();
  });

  await test.step("its dates are in the player's language", async () => {
    await page.goto("./");
    await chooseLanguage(page, "ru");
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    await visit(page, "2026-03-08T12:00Z");
    await expect(page.locator("#month")).toHaveText("Март 2026");
    await expect(heading(page)).toHaveText("8 марта 2026");
    const monday = page.locator(".calendar th").first();
    await expect(monday).toHaveText("Пн");
    await expect(monday).toHaveAttribute("abbr", "Понедельник");
  });
});

test("a past day is solved but joins no streak, and today does", async ({ page }) => {
  await visit(page, "2026-03-02T12:00Z");
  await day(page, "1 March").click();
  await begin(page);
  expect(await givens(page)).toBe(sample("2026-03-01", "easy"));
  await winAndReturn(page);
  await expect(heading(page)).toHaveText("1 March 2026");
  await expect(puzzle(page, "Easy")).toContainText("Solved");
  await expect(day(page, "1 March")).toHaveAccessibleName("1 March 2026. Solved: Easy");
  await expect(streaks(page)).toHaveText(["0 days", "0 days"]);

  await button(page, "Go to today").click();
  await begin(page, "Hard");
  await page.goBack();
  await expect(puzzle(page, "Hard")).toHaveAccessibleName(/^Hard about \d+\smin$/);
  await begin(page, "Hard");
  await fillIn(page, { leave: blanks(await givens(page)).length - 1 });
  await page.goBack();
  await expect(puzzle(page, "Hard")).toContainText(/1 of \d\d/);
  await begin(page);
  await winAndReturn(page);
  await expect(day(page, "2 March")).toHaveAccessibleName(
    "2 March 2026. Solved: Easy. Begun: Hard. In a streak",
  );
  await expect(streaks(page)).toHaveText(["1 day", "1 day"]);
  expect(await endings(page)).toEqual([]);
  await expectAccessible(page);
});

test("a lost puzzle is tried again, and still counts after midnight", async ({ page }) => {
  await useSettings(page, { mode: "lives" });
  await useStreak(page, ["2026-02-28"]);
  await visit(page, "2026-03-01T23:50Z");
  await begin(page);
  const start = await givens(page);
  await lose(page);
  await expect(results(page)).toBeVisible();
  await fromMenu(page, "Daily");
  await expect(puzzle(page, "Easy")).toContainText("Out of lives");
  await begin(page);
  expect((await readBoard(page)).digits).toBe(start);
  await lose(page);
  await expect(results(page)).toBeVisible();

  await page.clock.setFixedTime("2026-03-02T00:05Z");
  await button(results(page), "Try again").click();
  await expect(results(page)).toHaveCount(0);
  await winAndReturn(page);
  await expect(streaks(page)).toHaveText(["2 days", "2 days"]);
});

test("a win shows its figures and extends the streak, and a replay changes nothing", async ({
  page,
}) => {
  await useStreak(page, ["2026-02-27", "2026-02-28"]);
  await page.clock.setFixedTime("2026-03-01T12:00Z");
  await page.goto("./");
  await expect(todayCard(page)).toContainText("2-day streak · keep it going");
  await todayCard(page).click();
  await begin(page);
  const start = await givens(page);
  const [cell] = blanks(start);
  const repeat = [..."123456789"].find((digit) => !candidates(start, cell).includes(digit));
  await enter(page, cell, repeat);
  await page.keyboard.press("Delete");
  await win(page);
  await expect(dailyResult(page)).toContainText("1 March 2026 · 3-day streak");
  await expect(dailyResult(page)).toContainText("Solved at this level: 3 · Best streak: 3");
  await page.goto("./");
  await expect(todayCard(page)).toContainText("3-day streak · solved today");
  await todayCard(page).click();

  await test.step("a solved puzzle shows its result, and playing it again changes nothing", async () => {
    const [time] = (await puzzle(page, "Easy").textContent()).match(/\d+:\d\d/);

    await puzzle(page, "Easy").click();
    await expect(dialog(page)).toContainText(`Solved in ${time} 1 March 2026`);
    await expect(dialog(page).locator("dt")).toContainText([/^Mistake$/, /^Hints$/]);
    await expect(dialog(page).locator("dd")).toHaveText(["1", "0", time, time]);
    await button(page, "Close").click();
    await expect(puzzle(page, "Easy")).toBeFocused();
    expect(await savedGame(page, start)).toBeUndefined();

    await puzzle(page, "Easy").click();
    await button(page, "Play again").click();
    await boardIsReady(page);
    await win(page);
    await expect(dailyResult(page)).toContainText("Replay, not counted");
    await expect(results(page)).not.toContainText(/record/i);
    await expect(results(page)).toContainText(`Best time ${time}`);
  });

  await test.step("a day that the first release solved stays solved, without a time", async () => {
    await results(page).getByRole("link", { name: "Calendar" }).click();
    await button(page, "Previous month").click();
    await day(page, "28 February").click();
    await expect(puzzle(page, "Easy")).toHaveText("Easy Solved");
    await puzzle(page, "Easy").click();
    await expect(dialog(page)).toContainText("Solved 28 February 2026");
  });
});

test("a streak that yesterday's game can still save says so", async ({ page }) => {
  await useStreak(page, ["2026-02-27", "2026-02-28"]);
  await visit(page, "2026-03-01T23:00Z");
  await begin(page, "Medium");
  await fillIn(page, { leave: 2 });
  await afterPaint(page);
  const { digits } = await readBoard(page);

  await page.clock.setFixedTime("2026-03-02T08:00Z");
  await page.goto("./");
  await expect(todayCard(page)).toContainText("2-day streak · finish yesterday’s to save it");
  await todayCard(page).click();
  await expect(streaks(page)).toHaveText(["On hold", "2 days"]);
  await expect(page.getByText("You can still save your 2-day streak.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Finish yesterday’s puzzle").click();
  await boardIsReady(page);
  expect((await readBoard(page)).digits).toBe(digits);
  await winAndReturn(page);
  await expect(streaks(page)).toHaveText(["3 days", "3 days"]);
  await expect(button(page, "Finish yesterday’s puzzle")).toHaveCount(0);
});

test("midnight swaps no game, and the calendar turns by itself", async ({ page }) => {
  await visit(page, "2026-01-31T23:59Z");
  await begin(page);
  const start = await givens(page);
  await page.clock.setFixedTime("2026-02-01T00:10Z");
  await page.reload();
  await boardIsReady(page);
  expect(await givens(page)).toBe(start);
  await winAndReturn(page);
  await expect(heading(page)).toHaveText("1 February 2026");
  await expect(puzzle(page, "Easy")).toHaveAccessibleName(/^Easy about \d+\smin$/);
  await expect(streaks(page)).toHaveText(["1 day", "1 day"]);

  await page.clock.setFixedTime("2026-02-02T00:00Z");
  await expect(heading(page)).toHaveText("2 February 2026");
  await expect(streaks(page)).toHaveText(["0 days", "1 day"]);
});

test.describe("today's puzzle from a friend", () => {
  const TODAYS = sample("2026-03-01", "easy");
  const isMarked = (page) => expect(page.getByRole("main")).toContainText("Daily · Easy");

  test.beforeEach(({ page }) => page.clock.setFixedTime("2026-03-01T12:00Z"));

  test("counts from a link, whose board neither waits nor stirs", async ({ page }) => {
    const release = await holdBack(page, /assistant-worker_loader/);
    await openPuzzle(page, TODAYS);
    await fillIn(page, { leave: 3 });
    const board = await readBoard(page);
    await expect(page.getByRole("main")).not.toContainText("Daily · Easy");
    release();
    await isMarked(page);
    expect(await readBoard(page)).toEqual(board);

    await winAndReturn(page);
    await expect(puzzle(page, "Easy")).toContainText(/Solved · \d:\d\d/);
    await expect(streaks(page)).toHaveText(["1 day", "1 day"]);
  });

  test("counts at the next visit if the worker failed", async ({ page, expectedErrors }) => {
    expectedErrors.push(/assistant-worker/);
    await page.route(/assistant-worker/, (route) => route.abort());
    await openPuzzle(page, TODAYS);
    await expect(page.locator(".level")).toHaveText("Easy");
    await win(page);
    await page.goto("about:blank");
    await page.unrouteAll();
    await visit(page, "2026-03-02T12:00Z");
    await expect(streaks(page)).toHaveText(["1 day", "1 day"]);
  });
});

test.describe("a traveller", () => {
  test.use({ timezoneId: undefined });

  test("keeps the streak and the game, even across the date line", async ({ page, context }) => {
    const device = await context.newCDPSession(page);
    const moveTo = (timezoneId) => device.send("Emulation.setTimezoneOverride", { timezoneId });
    await moveTo("America/Los_Angeles");
    await visit(page, "2026-01-10T20:00-08:00");
    await expect(heading(page)).toHaveText("10 January 2026");
    await begin(page);
    const start = await givens(page);

    await moveTo("Pacific/Auckland");
    await page.clock.setFixedTime("2026-01-12T07:00+13:00");
    await page.reload();
    await boardIsReady(page);
    expect(await givens(page)).toBe(start);
    await winAndReturn(page);
    await expect(heading(page)).toHaveText("12 January 2026");
    await begin(page);
    await winAndReturn(page);
    await expect(streaks(page).first()).toHaveText("2 days");

    await moveTo("Pacific/Honolulu");
    await expect(heading(page)).toHaveText("11 January 2026");
    await expect(streaks(page).first()).toHaveText("2 days");
  });
});
