// Moving everything to another device.

import { readFileSync } from "node:fs";
import { backupOfGames, exported, holding, restore } from "./support/archive.js";
import {
  blanks,
  boardIsReady,
  button,
  continueGame,
  dialog,
  enter,
  fillIn,
  goTo,
  openPuzzle,
  play,
  readBoard,
  results,
  startGame,
  useSettings,
  win,
} from "./support/game.js";
import { file, HARD } from "./support/puzzles.js";
import { makeFillable, records } from "./support/store.js";
import { expect, test } from "./support/test.js";

const SAMPLE = readFileSync(new URL("../data/backup.json", import.meta.url), "utf8");

const choose = (page, contents) =>
  page.getByLabel("Choose a backup").setInputFiles(file("backup.json", contents));

async function backupOf(page) {
  await page.goto("./backup/");
  return exported(page);
}

/** Opens the Backup page on a device with one saved game, and returns what is stored. */
async function visitWithAGame(page) {
  await openPuzzle(page, HARD);
  await expect(page.locator(".level")).toHaveText("Hard");
  await enter(page, 0, 1);
  await goTo(page, "Settings");
  await page.getByRole("link", { name: /^Backup/ }).click();
  await expect(holding(page, "Unfinished games")).toHaveText("1");
  return records(page);
}

test("a second device begins from a backup, and a merge keeps the work of both", async ({
  page,
  browser,
  site,
}) => {
  const options = { baseURL: site.url, reducedMotion: "reduce", serviceWorkers: "block" };
  const laptop = await browser.newPage(options);
  await useSettings(page, { theme: "dark" });
  await startGame(page);
  await win(page);
  await button(page, "New puzzle").click();
  await play(page);
  const empty = blanks((await readBoard(page)).givens);
  await fillIn(page, { leave: empty.length - 1 });

  await test.step("games, statistics and settings move over", async () => {
    await laptop.goto("./backup/");
    await choose(laptop, readFileSync(await backupOf(page)));
    await expect(laptop.getByRole("row", { name: "Wins 0 1 1" })).toBeVisible();
    expect(await records(laptop)).toEqual({});
    await button(laptop, "Replace").click();
    await expect(laptop.locator(".holdings dd")).toHaveText(["1", "1", "0", "0", "0", "1", "0"]);
    await expect(laptop.locator("html")).toHaveAttribute("data-theme", "dark");
    expect(await records(laptop)).toMatchObject(await records(page));
  });

  for (const device of [page, laptop]) {
    await device.goto("./");
    await continueGame(device);
  }
  await fillIn(page, { leave: empty.length - 13 });
  await button(laptop, "All notes").click();
  const { notes } = await readBoard(laptop);
  const backup = await backupOf(laptop);

  await test.step("a merge says what it changes, and is undone after a reload", async () => {
    await page.goto("./backup/");
    const before = await records(page);
    await choose(page, readFileSync(backup));
    await expect(page.getByRole("row", { name: "Unfinished games 1 2 1" })).toBeVisible();
    await button(page, "Merge").click();
    await expect(holding(page, "Unfinished games")).toHaveText("2");
    await page.reload();
    await button(page, "Undo the last merge").click();
    await expect(holding(page, "Unfinished games")).toHaveText("1");
    expect(await records(page)).toEqual(before);
  });

  await test.step("both copies stay, and the other device's counts as one win", async () => {
    await restore(page, backup);
    await choose(page, readFileSync(backup));
    await expect(dialog(page)).toContainText("merging changes nothing");
    await page.goto("./");
    await continueGame(page);
    expect(blanks((await readBoard(page)).digits)).toEqual(empty.slice(13));
    await goTo(page, "Your games");
    await button(page, /^Easy 1 of/).click();
    await boardIsReady(page);
    await page.reload();
    await expect.poll(async () => (await readBoard(page)).notes).toEqual(notes);
    await win(page);
    await expect(results(page)).toContainText("2 wins");
  });
  await laptop.close();
});

test("a restoration changes nothing unless it is sound, confirmed and wholly written", async ({
  page,
}) => {
  await makeFillable(page);
  const before = await visitWithAGame(page);

  await test.step("a bad or newer file is refused by name", async () => {
    for (const [contents, cause] of [
      [HARD, "not a Nonet backup"],
      [SAMPLE.slice(0, 3000), "damaged or incomplete"],
      [SAMPLE.replace('"version":1', '"version":4'), "from a newer version"],
      [SAMPLE.replace('"wins":1', '"wins":"many"'), "damaged or incomplete"],
    ]) {
      await choose(page, contents);
      await expect(page.getByRole("alert")).toContainText(cause);
      await expect(dialog(page)).toHaveCount(0);
    }
  });

  await test.step("the database fills up half-way", async () => {
    await page.evaluate("putsLeft = 250");
    await choose(page, backupOfGames(200));
    await button(page, "Replace").click();
    await expect(page.getByRole("alert")).toContainText("has no room for this backup");
    expect(await records(page)).toEqual(before);
  });

  await test.step("another tab takes the database just before the write", async () => {
    await choose(page, SAMPLE);
    await page.evaluate(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (stores, mode) {
        if (mode === "readwrite") {
          IDBDatabase.prototype.transaction = transaction;
          const store = this.transaction(stores, mode).objectStore("records");
          const hold = () => window.isFree || store.get("").addEventListener("success", hold);
          hold();
        }
        return transaction.call(this, stores, mode);
      };
    });
    await button(page, "Replace").click();
    await expect(page.getByRole("alert")).toContainText("has no room for this backup");
    await page.evaluate("isFree = true");
    expect(await records(page)).toEqual(before);
  });

  await test.step("the page is reloaded half-way", async () => {
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      let count = 0;
      IDBObjectStore.prototype.put = function (...row) {
        // From here on the transaction is kept open, and never gets the rest.
        if (++count === 200) {
          const { get } = IDBObjectStore.prototype;
          const hold = () => get.call(this, "").addEventListener("success", hold);
          hold();
          IDBTransaction.prototype.commit = () => location.reload();
        }
        return put.apply(this, row);
      };
    });
    await choose(page, backupOfGames(200));
    await Promise.all([page.waitForEvent("load"), button(page, "Replace").click()]);
    await expect(holding(page, "Finished games")).toHaveText("0");
    expect(await records(page)).toEqual(before);
  });

  await test.step("it replaces the games only once it is confirmed", async () => {
    await choose(page, SAMPLE);
    await expect(dialog(page)).toContainText("1 January 2026");
    await button(page, "Cancel").click();
    expect(await records(page)).toEqual(before);

    await choose(page, SAMPLE);
    await button(page, "Replace").click();
    await expect(page.getByText("Backup restored.")).toBeVisible();
    await page.goto("./games/");
    await expect(page.getByRole("listitem")).toHaveText([/^Easy 1 of/, /^Easy 1 of/, /Won$/]);
  });
});
