// The statistics on the Progress page.

import { expectAccessible } from "./support/axe.js";
import {
  announcement,
  boardIsReady,
  button,
  EASY,
  fromMenu,
  leaveAndStore,
  play,
  readBoard,
  startGame,
  useSettings,
  win,
} from "./support/game.js";
import { savedGame } from "./support/store.js";
import { expect, test } from "./support/test.js";

const figures = (page) => page.locator(".totals dd");
const rows = (page) => page.locator(".recent").getByRole("listitem");
const labels = (page) => page.locator(".totals .figures dt");
const TIME = /^\d+:\d\d$/;
const NONE = ["—", "—", "0", "0", "—", "0", "0"];

/** Ten Easy games: a record of 5:00, a hinted win of 2:30, and eight losses. */
async function visitWithHistory(page, totals = {}) {
  const lost = { ending: "lost", time: 61_000, mistakes: 3, hints: 0 };
  const recent = [
    { ending: "record", time: 300_000, mistakes: 0, hints: 0 },
    { ending: "won", time: 150_000, mistakes: 1, hints: 2 },
    ...Array(8).fill(lost),
  ].map((result, id) => {
    return { id, givens: EASY, level: "easy", mode: "lives", date: "2026-01-05", ...result };
  });
  const empty = { wins: 0, losses: 0, streak: 0, best_streak: 0, best_time: null };
  const easy = { wins: 2, losses: 8, streak: 0, best_streak: 2, best_time: 300_000, ...totals };
  const data = { levels: [easy, empty, empty, empty], recent, counted: [] };
  await visitWith(page, "statistics", { version: 1, data }, "?level=easy");
}

/** The page of a device that has nothing but this record of an older save. */
async function visitWith(page, name, record, query = "") {
  await leaveAndStore(page, { [`nonet:${name}`]: JSON.stringify(record) });
  await page.evaluate(() => void indexedDB.deleteDatabase("nonet"));
  await page.goto(`./statistics/${query}`);
}

test("games count at their level, and one can be played again as a side game", async ({ page }) => {
  await startGame(page, { level: "Medium" });
  const abandoned = await readBoard(page);
  await fromMenu(page, "New puzzle");
  await play(page);
  await win(page);
  await fromMenu(page, "Progress");
  await expect(page.locator(".overview li")).toHaveText([
    "Easy No wins yet",
    /^Medium Too few wins for a trend/,
    "Hard No wins yet",
    "Insane No wins yet",
  ]);
  await expectAccessible(page);
  await button(page, /^Medium/).click();
  await expect(page.getByRole("radio", { name: "Medium" })).toBeFocused();
  await expect(figures(page)).toHaveText([TIME, TIME, "1", "1", "50%", "1", "1"]);
  await expect(rows(page)).toContainText(["Record", "Abandoned"]);

  await button(rows(page).last(), "Play again").click();
  await boardIsReady(page);
  expect((await readBoard(page)).digits).toBe(abandoned.givens);
  await win(page);
  await fromMenu(page, "Progress");
  await button(page, /^Medium/).click();
  await expect(rows(page)).toHaveCount(2);

  await page.getByRole("radio", { name: "Easy" }).check();
  await expect(figures(page)).toHaveText(NONE);
  await expect(page.getByText("No games at this level yet")).toBeVisible();
});

test("past games are drawn, listed, played again and reset", async ({ page }) => {
  await useSettings(page, { level: "hard", mode: "unlimited" });

  await test.step("Play again keeps the mistake mode, and Back returns to the level shown", async () => {
    await visitWithHistory(page);
    await page.getByRole("radio", { name: "Easy" }).check();
    await button(rows(page).first(), "Play again").click();
    await boardIsReady(page);
    expect((await savedGame(page, EASY)).start.mode).toBe("lives");
    await page.goBack();
    await expect(page.getByRole("radio", { name: "Easy" })).toBeChecked();
    await expect(rows(page)).toHaveCount(8);
  });

  await test.step("the chart draws the wins to scale, and the list has every game", async () => {
    await expect(figures(page)).toHaveText(["5:00", "5:00", "2", "8", "20%", "0", "2"]);
    const chart = page.getByRole("img", { name: /latest: 5:00, 2:30$/ });
    await expect(chart.locator(".scale span")).toHaveText(["0:00", "2:00", "4:00", "6:00"]);
    await expect(chart.locator("b")).toHaveText(["Time", "Wins by date"]);
    await expect(chart.locator(".dates")).toHaveText("5 January");
    const height = async (selector) => (await chart.locator(selector).boundingBox()).height;
    expect((await height(".bar:first-child")) / (await height(".bars"))).toBeCloseTo(5 / 6, 1);
    expect((await height(".bar.hinted")) / (await height(".bars"))).toBeCloseTo(2.5 / 6, 1);
    await expect(page.getByText("Average 5:00")).toBeVisible();

    await expect(rows(page)).toHaveCount(8);
    await button(page, "Show all").click();
    await expect(rows(page)).toHaveCount(10);
    await expect(rows(page).nth(8)).toContainText("Won 2:30 5 January 2026, 1 mistake, 2 hints");
    await expect(rows(page).nth(8).getByRole("button")).toBeFocused();
    await expectAccessible(page);
  });

  await test.step("on a wide screen the chart stands beside the list", async () => {
    await page.setViewportSize({ width: 1440, height: 900 });
    const [chart, list] = await Promise.all(
      [".times", ".recent ol"].map((it) => page.locator(it).boundingBox()),
    );
    expect(list.y).toBe(chart.y);
    expect(list.x + list.width - chart.x).toBeGreaterThan(1000);
  });

  await test.step("resetting asks first", async () => {
    const ask = button(page, "Reset statistics");
    await ask.click();
    await expect(button(page, "Cancel")).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await expect(ask).toBeFocused();
    await expect(figures(page).first()).toHaveText("5:00");

    await ask.click();
    await button(page, "Reset").click();
    await expect(announcement(page)).toHaveText("Statistics reset.");
    await page.reload();
    await expect(figures(page)).toHaveText(NONE);
    await expect(ask).toHaveCount(0);
  });
});

test("labels agree with their counts, and one loss is never rounded away", async ({ page }) => {
  await visitWithHistory(page, { wins: 1199, losses: 1 });
  await expect(labels(page)).toContainText([/^Wins$/, /^Loss$/]);
  await expect(figures(page).nth(4)).toHaveText("99%");
  await visitWithHistory(page, { wins: 1, losses: 1199 });
  await expect(labels(page)).toContainText([/^Win$/, /^Losses$/]);
  await expect(figures(page).nth(4)).toHaveText("1%");

  await useSettings(page, { language: "ru" });
  await visitWithHistory(page, { wins: 21, losses: 5 });
  await expect(labels(page)).toContainText([/^Победа$/, /^Поражений$/]);
});

test("daily puzzles have times, averages and records of their own", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-03T12:00Z");
  const days = [
    ["2026-03-01", 300_000, 0, true],
    ["2026-03-02", 60_000, 2, false],
    ["2026-03-03", 240_000, 0, true],
  ].map(([date, time, hints, isRecord], id) => ({
    date,
    solved: ["hard"],
    begun: [Date.parse(`${date}T10:00Z`), 0],
    scores: [["hard", id, time, 0, hints, isRecord]],
  }));
  await visitWith(page, "daily", { version: 2, data: { days } });
  await expect(page.getByRole("radio", { name: "Daily" })).toBeChecked();
  await button(page, /^Hard/).click();
  await expect(figures(page)).toHaveText(["4:00", "4:30", "3", "3", "3"]);
  await expect(page.getByRole("img", { name: /latest: 5:00, 1:00, 4:00$/ })).toBeVisible();
  await expect(page.locator(".dates span")).toHaveText(["1 March", "3 March"]);
  await expect(rows(page)).toHaveText([
    "Record 4:00 3 March 2026",
    "Won 1:00 2 March 2026, 2 hints",
    "Record 5:00 1 March 2026",
  ]);
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Regular" }).check();
  await expect(figures(page)).toHaveText(NONE);
  await page.getByRole("radio", { name: "Daily" }).check();
  await page.getByRole("radio", { name: "Easy" }).check();
  await page.getByRole("link", { name: "Open the calendar" }).click();
  await page.getByRole("button", { name: /^Easy / }).click();
  await boardIsReady(page);
  await win(page);
  await page.goto("./statistics/?level=easy");
  await expect(figures(page)).toHaveText([TIME, TIME, "1", "3", "3"]);
});
