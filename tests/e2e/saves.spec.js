// Nothing is lost: to a killed page, another tab, or storage that is blocked, full or damaged.

import { readFileSync } from "node:fs";
import {
  afterPaint,
  blanks,
  button,
  cell,
  continueGame,
  deafen,
  dialog,
  enter,
  fromMenu,
  leaveAndStore,
  play,
  readBoard,
  results,
  solve,
  startGame,
  stored,
  win,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

const alert = (page) => page.getByRole("alert");
const raw = (page, name) => page.evaluate((key) => localStorage.getItem(key), `nonet:${name}`);

function fillStorage(page) {
  return page.evaluate(() => {
    localStorage.setItem("spare", "x");
    for (let size = 1 << 22, number = 0; size >= 1; number += 1) {
      try {
        localStorage.setItem(`filler${number}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}

async function secondTab(context) {
  const tab = await context.newPage();
  await tab.goto("./");
  await continueGame(tab);
  return tab;
}

test("a tab follows another's moves, and says when that replaces the game", async ({
  page,
  context,
}) => {
  await deafen(page, ["pagehide", "visibilitychange", "beforeunload"]);
  await startGame(page);
  const { givens } = await readBoard(page);
  const [first] = blanks(givens);
  await enter(page, first, solve(givens)[first]);
  await afterPaint(page);
  const other = await secondTab(context);
  expect((await readBoard(other)).digits).toBe((await readBoard(page)).digits);
  await button(other, "Undo").click();
  await expect(cell(page, first)).not.toHaveAttribute("data-digit");

  await fromMenu(other, "New puzzle");
  await play(other, { level: "Hard" });
  await expect(alert(page)).toContainText("another window");
  await continueGame(page);
  expect((await readBoard(page)).givens).toBe((await readBoard(other)).givens);
  expect((await stored(page, "statistics")).levels[0].losses).toBe(1);
});

test("with storage blocked the game plays, and says that it is not saving", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await startGame(page);
  await expect(alert(page)).toContainText("Not saving");
  await button(page, "Dismiss").click();
  await button(page, "Menu").click();
  await expect(dialog(page)).toContainText("Not saving");
  await page.keyboard.press("Escape");
  await win(page);
  await expect(results(page).getByRole("definition").first()).toHaveText("1");
});

test("full storage is written as soon as there is room", async ({ page }) => {
  await page.clock.install();
  await startGame(page);
  await fillStorage(page);
  await button(page, "All notes").click();
  await expect(alert(page)).toContainText("Not saving");
  expect((await stored(page, "game")).undo).toHaveLength(0);

  await page.evaluate(() => localStorage.removeItem("filler0"));
  await page.clock.runFor(3000);
  await expect(alert(page)).toHaveCount(0);
  expect((await stored(page, "game")).undo).toHaveLength(1);
});

test("a save of version 1 opens whole, and is played on", async ({ page }) => {
  const lines = readFileSync(new URL("../data/save-1.tsv", import.meta.url), "utf8").trim();
  const records = Object.fromEntries(lines.split("\n").map((line) => line.split("\t")));
  await leaveAndStore(page, records);
  await page.goto("./");
  await expect(button(page, /^Saved game Easy/)).toBeVisible();
  await continueGame(page);
  const board = await readBoard(page);
  expect([board.digits.slice(0, 9), board.notes[5], board.colours[4]]).toEqual([
    "9317..56.",
    "48",
    "2",
  ]);
  await page.keyboard.press("y");
  await page.keyboard.press("z");
  await page.reload();
  await continueGame(page);
  expect(await readBoard(page)).toEqual(board);
  await expect(alert(page)).toHaveCount(0);
});

test("a save that is damaged is kept aside, and one from a newer release left alone", async ({
  page,
}) => {
  await test.step("a damaged save is reported and kept aside, and costs nothing else", async () => {
    await startGame(page, { level: "Hard" });
    await fromMenu(page, "New puzzle");
    await play(page);
    const damaged = (await raw(page, "game")).slice(0, 200);
    await leaveAndStore(page, { "nonet:game": damaged });

    await page.goto("./");
    await expect(alert(page)).toContainText("damaged");
    await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
    await play(page);
    expect(await raw(page, "damaged:game:1")).toBe(damaged);
    expect((await stored(page, "statistics")).levels[2].losses).toBe(1);
  });

  await test.step("a save from a newer release is left alone", async () => {
    const newer = JSON.stringify({ version: 99, data: { future: true } });
    await leaveAndStore(page, { "nonet:game": newer });
    await startGame(page);
    await expect(alert(page)).toContainText("newer version");
    await win(page);
    expect(await raw(page, "game")).toBe(newer);
  });
});

test("Chrome is asked to keep the saves, and Firefox, which would prompt, is not", async ({
  context,
}) => {
  for (const [browser, asks] of [
    ["Chrome/150", 1],
    ["Firefox/140", 0],
  ]) {
    const page = await context.newPage();
    await page.addInitScript((value) => {
      window.asks = 0;
      Object.defineProperty(navigator, "userAgent", { value });
      navigator.storage.persist = async () => {
        window.asks += 1;
      };
    }, browser);
    await page.clock.install();
    await startGame(page);
    await page.clock.runFor(1000);
    expect(await page.evaluate(() => window.asks)).toBe(asks);
    await page.close();
  }
});
