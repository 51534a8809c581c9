// Nothing is lost: to a killed page, another tab, or storage that is blocked, full or damaged.

import { readFileSync } from "node:fs";
import {
  afterPaint,
  blanks,
  button,
  cell,
  clock,
  continueGame,
  dialog,
  enter,
  fillIn,
  fromMenu,
  mirrored,
  play,
  readBoard,
  results,
  seededRandom,
  solve,
  startGame,
  stored,
  win,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

const alert = (page) => page.getByRole("alert");
const raw = (page, name) => page.evaluate((key) => localStorage.getItem(key), `nonet:${name}`);
const store = (page, name, text) =>
  page.evaluate(([key, value]) => localStorage.setItem(key, value), [`nonet:${name}`, text]);

/** A killed page gets no last word, and a frozen one no news. */
const deafen = (target, events) =>
  target.addInitScript((names) => {
    for (const name of names) addEventListener(name, (it) => it.stopImmediatePropagation(), true);
  }, events);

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

test("a page killed after each of 50 random moves resumes where it was", async ({ page }) => {
  test.slow();
  await deafen(page, ["pagehide", "visibilitychange", "beforeunload"]);
  await startGame(page, { level: "Hard" });
  const start = await readBoard(page);
  const [random, empty] = [seededRandom(7), blanks(start.givens).slice(0, 6)];
  const state = async () => ({
    ...(await readBoard(page)),
    selected: [],
    mistakes: await page.locator(".mistakes").textContent(),
  });
  for (let move = 0; move < 50; move += 1) {
    const digit = `Digit${1 + random(9)}`;
    await cell(page, empty[random(6)]).dispatchEvent("click");
    await page.keyboard.press([digit, digit, `Shift+${digit}`, "Delete", "z", "y", "f"][random(7)]);
    const before = await state();
    await afterPaint(page);
    await page.reload();
    await button(page, /^Continue/).dispatchEvent("click");
    expect(await state()).toEqual(before);
  }
  for (let move = 0; move < 50; move += 1) await page.keyboard.press("z");
  expect({ ...(await readBoard(page)), selected: [] }).toEqual(start);
});

test("a tab that missed the news never writes over newer progress", async ({ page, context }) => {
  await deafen(page, ["storage"]);
  await startGame(page);
  const { givens } = await readBoard(page);
  const [solution, [first, second, third]] = [solve(givens), blanks(givens)];
  const other = await secondTab(context);

  await enter(other, first, solution[first]);
  await expect.poll(async () => (await stored(page, "game")).undo).toHaveLength(1);
  await enter(page, second, solution[second]);
  await expect(cell(other, second)).toHaveAttribute("data-digit");
  await enter(other, third, solution[third]);
  await expect.poll(async () => (await stored(page, "game")).undo).toHaveLength(3);

  await page.reload();
  await continueGame(page);
  expect(blanks((await readBoard(page)).digits)).toEqual(blanks(givens).slice(3));
});

test("a game finished in two tabs counts once", async ({ page, context }) => {
  await deafen(page, ["storage"]);
  await startGame(page);
  await fillIn(page, { leave: 1 });
  const other = await secondTab(context);
  await win(other);
  await expect.poll(() => stored(page, "game")).toBeUndefined();
  await win(page);
  await expect(results(page).getByRole("definition")).toHaveText(["1", "0", "100%", "1", "1"]);
});

test("a game that another tab replaces leaves the board, with a word", async ({
  page,
  context,
}) => {
  await startGame(page);
  const other = await secondTab(context);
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

test("closing an idle tab costs a tab that cannot save none of its moves", async ({
  page,
  context,
}) => {
  await startGame(page);
  const idle = await secondTab(context);
  await expect(clock(idle)).not.toHaveText("0:00");
  await fillStorage(page);
  // Room for the idle tab's clock, but not for a move.
  await page.evaluate(() => localStorage.removeItem("spare"));
  await fillIn(page, { leave: blanks((await readBoard(page)).digits).length - 10 });
  await expect(alert(page)).toContainText("Not saving");
  const { digits } = await readBoard(page);

  await idle.goto("about:blank");
  await expect.poll(async () => (await stored(page, "game")).time).toBeGreaterThan(999);
  await page.keyboard.press("z");
  await page.keyboard.press("y");
  expect((await readBoard(page)).digits).toBe(digits);

  // Storage is still full, but the database had room.
  await expect.poll(async () => (await mirrored(page, "game")).timeline).toHaveLength(12);
  await page.reload();
  await continueGame(page);
  expect((await readBoard(page)).digits).toBe(digits);
});

test("a database that is blocked or never answers does not stop play", async ({ context }) => {
  for (const open of ["throw new DOMException('', 'SecurityError')", "return new EventTarget()"]) {
    const page = await context.newPage();
    await page.addInitScript(`IDBFactory.prototype.open = () => { ${open} }`);
    await startGame(page);
    await win(page);
    await expect(alert(page)).toHaveCount(0);
    await page.close();
  }
});

test("a save of version 1 opens whole, and is played on", async ({ page }) => {
  const lines = readFileSync(new URL("../data/save-1.tsv", import.meta.url), "utf8").trim();
  const records = Object.fromEntries(lines.split("\n").map((line) => line.split("\t")));
  await page.goto("./how-to-play/");
  await page.evaluate((records) => Object.assign(localStorage, records), records);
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

test("a damaged save is reported and kept aside, and costs nothing else", async ({ page }) => {
  await startGame(page, { level: "Hard" });
  await fromMenu(page, "New puzzle");
  await play(page);
  await page.goto("./how-to-play/");
  const damaged = (await raw(page, "game")).slice(0, 200);
  await store(page, "game", damaged);

  await page.goto("./");
  await expect(alert(page)).toContainText("damaged");
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  await play(page);
  expect(await raw(page, "damaged:game:1")).toBe(damaged);
  expect((await stored(page, "statistics")).levels[2].losses).toBe(1);
});

test("a save from a newer release is left alone", async ({ page }) => {
  const newer = JSON.stringify({ version: 99, data: { future: true } });
  await page.goto("./how-to-play/");
  await store(page, "game", newer);
  await startGame(page);
  await expect(alert(page)).toContainText("newer version");
  await win(page);
  expect(await raw(page, "game")).toBe(newer);
});

for (const [browser, asks] of [
  ["Chrome/150", 1],
  ["Firefox/140", 0],
]) {
  test(`${browser} is asked ${asks} times to keep the saves`, async ({ page }) => {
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
  });
}
