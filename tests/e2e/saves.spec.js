// Nothing is lost: to a killed page, another tab, or storage that is blocked, full or damaged.

import { readFileSync } from "node:fs";
import { exported, holding } from "./support/archive.js";
import {
  blanks,
  button,
  cell,
  continueGame,
  deafen,
  dialog,
  enter,
  fillIn,
  fromMenu,
  leaveAndStore,
  play,
  readBoard,
  results,
  solve,
  startGame,
  win,
} from "./support/game.js";
import { HARD, storage } from "./support/puzzles.js";
import {
  endings,
  holdDatabase,
  leaveAndPut,
  makeFillable,
  records,
  savedGame,
} from "./support/store.js";
import { expect, test } from "./support/test.js";

const alert = (page) => page.getByRole("alert");
const sample = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");
const rows = (tsv) =>
  tsv
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));

async function winAnother(page) {
  await button(page, "New puzzle").click();
  await play(page);
  await win(page);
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
  await expect.poll(async () => (await savedGame(page)).timeline).toHaveLength(1);
  const other = await secondTab(context);
  expect((await readBoard(other)).digits).toBe((await readBoard(page)).digits);
  await button(other, "Undo").click();
  await expect(cell(page, first)).not.toHaveAttribute("data-digit");

  await fromMenu(other, "New puzzle");
  await play(other, { level: "Hard" });
  await expect(alert(page)).toContainText("another window");
  await continueGame(page);
  expect((await readBoard(page)).givens).toBe((await readBoard(other)).givens);
  expect(await endings(page)).toEqual(["easy abandoned"]);
});

test("a game that three tabs finish at once counts once, whatever becomes of localStorage", async ({
  page,
  context,
}) => {
  await startGame(page);
  await fillIn(page, { leave: 1 });
  const { digits, givens } = await readBoard(page);
  const [last] = blanks(digits);
  const tabs = [page, await secondTab(context), await secondTab(context)];
  for (const tab of tabs) await cell(tab, last).click();
  await page.evaluate(() => localStorage.clear());
  await Promise.all(tabs.map((tab) => tab.keyboard.press(solve(givens)[last])));
  for (const tab of tabs) await expect(results(tab)).toContainText("1 win ·");
  await page.goto("./backup/");
  await expect(page.locator(".holdings dd")).toHaveText(["0", "1", "0", "0", "0", "1", "0"]);
});

test("with storage blocked the game plays, and says that it is not saving", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
    IDBFactory.prototype.open = get;
  });
  await page.goto("./");
  await expect(alert(page)).toContainText("could not be read");
  await play(page);
  await expect(alert(page)).toContainText("Not saving");
  await button(page, "Dismiss").click();
  await button(page, "Menu").click();
  await expect(dialog(page)).toContainText("Not saving");
  await page.keyboard.press("Escape");
  await win(page);
  await expect(alert(page)).toContainText("Not saving");
  await expect(results(page).getByRole("definition"), "totals of this visit alone").toHaveCount(0);
  await results(page).getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("slider")).toBeAttached();
});

test("wins that a full database refuses can be exported, and are saved once there is room", async ({
  page,
}) => {
  await page.clock.install();
  await makeFillable(page);
  await startGame(page);
  await win(page);
  expect(await endings(page)).toHaveLength(1);
  await page.evaluate("isFull = true");
  await winAnother(page);
  await winAnother(page);
  await alert(page).getByRole("link", { name: "Export" }).click();
  const backup = JSON.parse(readFileSync(await exported(page), "utf8"));
  expect(Object.keys(backup.records).filter((key) => key.startsWith("body:moves:"))).toHaveLength(
    3,
  );
  expect(await endings(page)).toHaveLength(1);

  await page.evaluate("isFull = false");
  await page.clock.runFor(3000);
  await expect(alert(page)).toHaveCount(0);
  await page.reload();
  await expect(holding(page, "Finished games")).toHaveText("3");
});

test("while another tab holds the database, no wait is endless or looks like emptiness", async ({
  page,
  context,
}) => {
  await startGame(page);
  await win(page);
  expect(await endings(page)).toHaveLength(1);
  const holder = await holdDatabase(context);
  await page.goto("./backup/");
  await expect(alert(page)).toContainText("busy in another window");
  await expect(holding(page, "Finished games")).toHaveText("—");
  await exported(page);
  await expect(page.getByText(/only what this window holds/)).toBeVisible();

  await holder.close();
  await expect(holding(page, "Finished games")).toHaveText("1");
  await expect(alert(page)).toHaveCount(0);
});

test("a save of version 1 opens whole, and is played on", async ({ page }) => {
  await leaveAndStore(page, Object.fromEntries(rows(sample("save-1.tsv"))));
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

test("a save of version 2 opens whole, and is removed only once the new one is stored", async ({
  page,
}) => {
  const save = rows(sample("save-2.tsv"));
  await leaveAndStore(page, Object.fromEntries(save));
  await page.evaluate(
    async ([save, games, other]) => {
      const inbox = await caches.open(`nonet-inbox:${new URL(".", location.href).pathname}`);
      const givens = [games[0].data.start.puzzle.givens, other];
      await inbox.put("collection", new Response(givens.join("\n")));
      await inbox.put("collection-place", new Response("1 my book.sdm"));
      const request = indexedDB.open("nonet");
      request.onupgradeneeded = () => {
        const [mirror, , archive] = ["mirror", "headings", "games"].map((name) =>
          request.result.createObjectStore(name),
        );
        for (const [key, text] of save) mirror.put([key.slice(6), text], key.slice(6));
        for (const [key, game] of games.entries()) archive.put(JSON.stringify(game), key);
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    },
    [save, JSON.parse(sample("backup-2.json")).archive, HARD],
  );
  const figures = ["2", "1", "0", "1", "1", "1", "1"];

  await page.addInitScript(() => {
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
      return location.hash === "#full" ? this.abort() : commit.call(this);
    };
  });
  await page.goto("./backup/#full");
  await expect(alert(page)).toContainText("Not saving");
  await expect(page.locator(".holdings dd")).toHaveText(figures);
  expect(await storage(page)).toEqual(Object.fromEntries(save));

  await page.goto("./open/");
  await expect(button(page, "my book.sdm 1 of 2 solved")).toBeVisible();
  await expect.poll(() => records(page, "has-old-save")).toEqual({});
  expect(Object.keys(await storage(page))).toEqual(["nonet:settings"]);
  await page.goto("./backup/");
  await expect(page.locator(".holdings dd")).toHaveText(figures);
  await expect(alert(page)).toHaveCount(0);
});

test("a damaged record is kept aside, and one from a newer release left alone", async ({
  page,
}) => {
  await startGame(page, { level: "Hard" });
  const [[key, text]] = Object.entries(await records(page, "game:"));
  const newer = { "game:killer": JSON.stringify({ version: 99, data: { future: true } }) };
  await leaveAndPut(page, { [key]: text.slice(0, 200), ...newer });
  await page.goto("./");
  await expect(alert(page)).toHaveText([/damaged/, /newer version/]);
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  await play(page);
  expect(await records(page)).toMatchObject({ [`damaged:${key}`]: text.slice(0, 200), ...newer });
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
