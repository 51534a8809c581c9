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
  await game.results(page).getByRole("link", { name: "To the calendar" }).click();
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
  const [cell] = game.blanks(start);
  const wrong = [..."1234"].filter((digit) => digit !== game.solve(start)[cell]);
  for (const digit of wrong.slice(0, 3)) await game.enter(page, cell, digit);
  await game.results(page).getByRole("link", { name: "To the calendar" }).click();
  await begin(page);
  expect((await game.readBoard(page)).digits).toBe(start);
  await winAndReturn(page);
  await expect(streaks(page).first()).toHaveText("1 day");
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
