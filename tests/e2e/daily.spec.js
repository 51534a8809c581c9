import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import * as game from "./support/game.js";
import { expect, test } from "./support/test.js";

const SAMPLES = readFileSync(new URL("../data/daily.tsv", import.meta.url), "utf8");
const sample = (date, level) => SAMPLES.match(new RegExp(`${date}\t${level}\t(.{81})`))[1];

const heading = (page) => page.locator("#day");
const puzzle = (page, level) => page.getByRole("button", { name: new RegExp(`^${level} `) });
const day = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
const streaks = (page) => page.locator(".streak dd");
const dailyResult = (page) => game.results(page).locator(".daily-result");
const todayCard = (page) => page.getByRole("link", { name: /^Today’s puzzle/ });
const givens = async (page) => (await game.readBoard(page)).givens;

async function visit(page, time) {
  await page.clock.setFixedTime(time);
  await page.goto("./daily/");
}

async function begin(page, level = "Easy") {
  await puzzle(page, level).click();
  await game.boardIsReady(page);
}

async function winAndReturn(page) {
  await game.win(page);
  await game.results(page).getByRole("link", { name: "Calendar" }).click();
}

async function lose(page) {
  const start = await givens(page);
  const [cell] = game.blanks(start);
  const wrong = [..."1234"].filter((digit) => digit !== game.solve(start)[cell]);
  for (const digit of wrong.slice(0, 3)) await game.enter(page, cell, digit);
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

/** Holds back the worker that has the calendar, and returns what lets it through. */
async function holdAssistant(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/assistant-worker_loader/, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

test.use({ timezoneId: "Europe/London" });

test("a date has the same four puzzles for everyone", async ({ page }) => {
  await visit(page, "2026-01-01T12:00Z");
  await expect(heading(page)).toHaveText("1 January 2026");
  await expect(game.button(page, "Previous month")).toBeDisabled();
  await expect(game.button(page, "Next month")).toBeDisabled();
  await expect(day(page, "2 January")).toBeDisabled();
  for (const level of ["Easy", "Medium", "Hard", "Insane"]) {
    await begin(page, level);
    expect(await givens(page)).toBe(sample("2026-01-01", level.toLowerCase()));
    await page.goBack();
  }

  await visit(page, "2028-02-29T12:00Z");
  await begin(page);
  expect(await givens(page)).toBe(sample("2028-02-29", "easy"));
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

  await game.button(page, "Go to today").click();
  await begin(page, "Hard");
  await page.goBack();
  await expect(puzzle(page, "Hard")).toContainText(/0 of \d\d/);
  await begin(page);
  await winAndReturn(page);
  await expect(day(page, "2 March")).toHaveAccessibleName(
    "2 March 2026. Solved: Easy. Begun: Hard. In a streak",
  );
  await expect(streaks(page)).toHaveText(["1 day", "1 day"]);
  expect(await game.stored(page, "statistics")).toBeUndefined();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a lost puzzle can be tried again", async ({ page }) => {
  await game.useSettings(page, { mode: "lives" });
  await visit(page, "2026-01-01T12:00Z");
  await begin(page);
  const start = await givens(page);
  await lose(page);
  await game.results(page).getByRole("link", { name: "Calendar" }).click();
  await expect(puzzle(page, "Easy")).toContainText("Out of lives");
  await begin(page);
  expect((await game.readBoard(page)).digits).toBe(start);
  await winAndReturn(page);
  await expect(streaks(page).first()).toHaveText("1 day");
});

test("a puzzle lost on its day counts when the next try wins after midnight", async ({ page }) => {
  await game.useSettings(page, { mode: "lives" });
  await useStreak(page, ["2026-02-28"]);
  await visit(page, "2026-03-01T23:50Z");
  await begin(page);
  await lose(page);
  await expect(game.results(page)).toBeVisible();

  await page.clock.setFixedTime("2026-03-02T00:05Z");
  await game.button(game.results(page), "Try again").click();
  await expect(game.results(page)).toHaveCount(0);
  await winAndReturn(page);
  await expect(streaks(page)).toHaveText(["2 days", "2 days"]);
});

test("a win shows its date, the streak and the daily figures", async ({ page }) => {
  await useStreak(page, ["2026-02-27", "2026-02-28"]);
  await page.clock.setFixedTime("2026-03-01T12:00Z");
  await page.goto("./");
  await expect(todayCard(page)).toContainText("2-day streak · keep it going");
  await todayCard(page).click();
  await begin(page);
  await game.win(page);
  await expect(dailyResult(page)).toContainText("1 March 2026 · 3-day streak");
  await expect(dailyResult(page).locator("dd")).toHaveText(["3", /^\d:\d\d$/, /^\d:\d\d$/, "3"]);
  await page.goto("./");
  await expect(todayCard(page)).toContainText("3-day streak · solved today");
});

test.describe("today's puzzle from a friend", () => {
  const TODAYS = sample("2026-03-01", "easy");
  const isMarked = (page) => expect(page.getByRole("main")).toContainText("Daily · Easy");
  test.beforeEach(({ page }) => page.clock.setFixedTime("2026-03-01T12:00Z"));

  test("counts from a link, whose board neither waits nor stirs", async ({ page }) => {
    const release = await holdAssistant(page);
    await game.openPuzzle(page, TODAYS);
    await game.fillIn(page, { leave: 3 });
    const board = await game.readBoard(page);
    await expect(page.getByRole("main")).not.toContainText("Daily · Easy");
    release();
    await isMarked(page);
    expect(await game.readBoard(page)).toEqual(board);

    await winAndReturn(page);
    await expect(puzzle(page, "Easy")).toContainText(/Solved · \d:\d\d/);
    await expect(streaks(page)).toHaveText(["1 day", "1 day"]);
  });

  test("counts when it is won before it is recognised", async ({ page }) => {
    const release = await holdAssistant(page);
    await game.openPuzzle(page, TODAYS);
    await game.win(page);
    await expect(dailyResult(page)).toHaveCount(0);
    release();
    await expect(dailyResult(page)).toContainText("1 March 2026 · 1-day streak");
  });

  test("counts at the next visit if the worker failed", async ({ page, expectedErrors }) => {
    expectedErrors.push(/assistant-worker/);
    await page.route(/assistant-worker/, (route) => route.abort());
    await game.openPuzzle(page, TODAYS);
    await game.win(page);
    await page.goto("about:blank");
    await page.unrouteAll();
    await visit(page, "2026-03-02T12:00Z");
    await expect(streaks(page)).toHaveText(["1 day", "1 day"]);
  });

  test("counts from an import", async ({ page }) => {
    await page.goto("./open/");
    await page.getByRole("textbox").fill(TODAYS);
    await game.button(page, "Play").click();
    await isMarked(page);
    await winAndReturn(page);
    await expect(streaks(page).first()).toHaveText("1 day");
  });

  test("counts when it was opened a day early", async ({ page }) => {
    await page.clock.setFixedTime("2026-02-28T22:00Z");
    await game.openPuzzle(page, TODAYS);
    await isMarked(page);
    await visit(page, "2026-03-01T08:00Z");
    await expect(puzzle(page, "Easy")).toContainText(/0 of \d\d/);
    await begin(page);
    await winAndReturn(page);
    await expect(day(page, "1 March")).toHaveAccessibleName(/In a streak$/);
    await expect(streaks(page).first()).toHaveText("1 day");
  });

  test("counts from the saved games, where it waited for its day", async ({ page }) => {
    await page.clock.setFixedTime("2026-02-20T12:00Z");
    await game.openPuzzle(page, TODAYS);
    await page.goto("./games/");
    await page.clock.setFixedTime("2026-03-01T12:00Z");
    await page.getByRole("button", { name: /^Easy/ }).click();
    await isMarked(page);
    await winAndReturn(page);
    await expect(streaks(page).first()).toHaveText("1 day");
  });
});

test("a streak that yesterday's game can still save says so", async ({ page }) => {
  await useStreak(page, ["2026-02-27", "2026-02-28"]);
  await visit(page, "2026-03-01T23:00Z");
  await begin(page, "Medium");
  await game.fillIn(page, { leave: 2 });
  await game.afterPaint(page);
  const { digits } = await game.readBoard(page);

  await page.clock.setFixedTime("2026-03-02T08:00Z");
  await page.goto("./");
  await expect(todayCard(page)).toContainText("2-day streak · finish yesterday’s to save it");
  await todayCard(page).click();
  await expect(streaks(page)).toHaveText(["On hold", "2 days"]);
  await expect(page.getByText("You can still save your 2-day streak.")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await game.button(page, "Finish yesterday’s puzzle").click();
  await game.boardIsReady(page);
  expect((await game.readBoard(page)).digits).toBe(digits);
  await winAndReturn(page);
  await expect(streaks(page)).toHaveText(["3 days", "3 days"]);
  await expect(game.button(page, "Finish yesterday’s puzzle")).toHaveCount(0);
});

test("a solved puzzle shows its result, and playing it again changes nothing", async ({ page }) => {
  await visit(page, "2026-03-01T12:00Z");
  await begin(page);
  const start = await givens(page);
  const [cell] = game.blanks(start);
  const repeat = [..."123456789"].find((digit) => !game.candidates(start, cell).includes(digit));
  await game.enter(page, cell, repeat);
  await page.keyboard.press("Delete");
  await winAndReturn(page);
  const [time] = (await puzzle(page, "Easy").textContent()).match(/\d+:\d\d/);
  const record = await game.stored(page, "daily");

  await puzzle(page, "Easy").click();
  await expect(game.dialog(page)).toContainText(`Solved in ${time} 1 March 2026`);
  await expect(game.dialog(page).locator("dt")).toContainText([/^Mistake$/, /^Hints$/]);
  await expect(game.dialog(page).locator("dd")).toHaveText(["1", "0", time, time]);
  await game.button(page, "Close").click();
  await expect(puzzle(page, "Easy")).toBeFocused();
  expect(await game.stored(page, `side:${start}`)).toBeUndefined();

  await puzzle(page, "Easy").click();
  await game.button(page, "Play again").click();
  await game.boardIsReady(page);
  await game.win(page);
  await expect(dailyResult(page)).toContainText("Replay, not counted");
  await expect(game.results(page)).not.toContainText(/record/i);
  expect(await game.stored(page, "daily")).toEqual(record);
});

test("a day that the first release solved stays solved, without a time", async ({ page }) => {
  await useStreak(page, ["2026-03-01"]);
  await visit(page, "2026-03-01T13:00Z");
  await expect(puzzle(page, "Easy")).toHaveText("Easy Solved");
  await puzzle(page, "Easy").click();
  await expect(game.dialog(page)).toContainText("Solved 1 March 2026");
});

test("on a wide screen the day stands beside the calendar", async ({ page }) => {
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

test("midnight swaps no game, and the calendar turns by itself", async ({ page }) => {
  await visit(page, "2026-01-31T23:59Z");
  await begin(page);
  const start = await givens(page);
  await page.clock.setFixedTime("2026-02-01T00:10Z");
  await page.reload();
  await game.boardIsReady(page);
  expect(await givens(page)).toBe(start);
  await winAndReturn(page);
  await expect(heading(page)).toHaveText("1 February 2026");
  await expect(puzzle(page, "Easy")).toContainText("Not started");
  await expect(streaks(page)).toHaveText(["1 day", "1 day"]);

  await page.clock.setFixedTime("2026-02-02T00:00Z");
  await expect(heading(page)).toHaveText("2 February 2026");
  await expect(streaks(page)).toHaveText(["0 days", "1 day"]);
});

test("daylight saving breaks no streak", async ({ page }) => {
  // The clocks go forward on 29 March, and back on 25 October.
  const spring = ["2026-03-28T23:50Z", "2026-03-29T23:50+01:00", "2026-03-30T00:10+01:00"];
  const autumn = ["2026-10-24T00:10+01:00", "2026-10-25T23:50Z"];
  for (const times of [spring, autumn]) {
    for (const time of times) {
      await visit(page, time);
      await begin(page);
      await winAndReturn(page);
    }
    await expect(streaks(page).first()).toHaveText(`${times.length} days`);
  }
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
    await game.boardIsReady(page);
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

test("the keyboard moves through the calendar, from its start to today", async ({ page }) => {
  await visit(page, "2026-03-31T12:00Z");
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

test("a worker that fails is reported, and tried again", async ({ page, expectedErrors }) => {
  expectedErrors.push(/assistant-worker/);
  await page.route(/assistant-worker/, (route) => route.abort());
  await visit(page, "2026-01-01T12:00Z");
  await puzzle(page, "Hard").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.unrouteAll();
  await game.button(page, "Try again").click();
  await game.boardIsReady(page);
  expect(await givens(page)).toBe(sample("2026-01-01", "hard"));
});
