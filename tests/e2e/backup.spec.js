// Moving everything to another device.

import { readFileSync } from "node:fs";
import { archivedKeys, restore, visitWithAGame } from "./support/archive.js";
import {
  button,
  continueGame,
  dialog,
  enter,
  play,
  readBoard,
  startGame,
  stored,
  useSettings,
  win,
} from "./support/game.js";
import { file, HARD, storage } from "./support/puzzles.js";
import { expect, test } from "./support/test.js";

const SAMPLE = readFileSync(new URL("../data/backup.json", import.meta.url), "utf8");

const choose = (page, contents) =>
  page.getByLabel("Choose a backup").setInputFiles(file("backup.json", contents));

async function exported(page) {
  await page.goto("./backup/");
  const download = page.waitForEvent("download");
  await button(page, "Export to a file").click();
  return (await download).path();
}

test("games, statistics and settings move to another device", async ({ page, browser, site }) => {
  await useSettings(page, { theme: "dark" });
  await startGame(page);
  await win(page);
  await button(page, "New game").click();
  await play(page);
  await enter(page, (await readBoard(page)).givens.indexOf("."), 5);
  const { digits, givens } = await readBoard(page);
  await visitWithAGame(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export to a file").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^nonet-backup-\d{4}-\d\d-\d\d\.json$/);

  const other = await browser.newPage({
    baseURL: site.url,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await other.goto("./backup/");
  await choose(other, readFileSync(await download.path()));
  await expect(other.getByRole("row", { name: "Unfinished games 0 2" })).toBeVisible();
  await expect(other.getByRole("row", { name: "Wins 0 1" })).toBeVisible();
  expect(await storage(other)).toEqual({});
  await button(other, "Replace").click();
  await expect(other.getByText("Backup restored.")).toBeVisible();
  await expect(other.locator(".holdings dd")).toHaveText(["2", "1", "0", "0", "0", "1"]);
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  for (const name of ["statistics", "finished", "game", `side:${HARD}`]) {
    expect(await stored(other, name), name).toEqual(await stored(page, name));
  }

  await other.goto("./");
  await continueGame(other);
  expect((await readBoard(other)).digits).toBe(digits);
  await button(other, "Undo").click();
  await expect.poll(async () => (await readBoard(other)).digits).toBe(givens);
  await other.close();
});

test("a phone and a laptop are joined without losing a game, or one replaces the other", async ({
  page,
  browser,
  site,
}) => {
  const laptop = await browser.newPage({
    baseURL: site.url,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  const unfinished = [];
  for (const device of [page, laptop]) {
    await startGame(device);
    await win(device);
    await button(device, "New game").click();
    await play(device);
    unfinished.push((await readBoard(device)).givens);
  }
  const backup = await exported(laptop);
  for (const _ of ["once", "again"]) {
    await restore(page, backup);
    await expect(page.locator(".holdings dd")).toHaveText(["2", "2", "0", "0", "0", "2"]);
  }
  expect((await stored(page, "game")).start.puzzle.givens).toBe(unfinished[0]);
  expect(await stored(page, `side:${unfinished[1]}`)).toBeDefined();

  await restore(page, backup, "Replace");
  await expect(page.locator(".holdings dd")).toHaveText(["1", "1", "0", "0", "0", "1"]);
  expect(await archivedKeys(page)).toEqual(await archivedKeys(laptop));
  await laptop.close();
});

test("a restoration changes nothing unless it is sound, confirmed and has room", async ({
  page,
}) => {
  const before = await visitWithAGame(page);

  await test.step("a bad or newer file is refused by name, and changes nothing", async () => {
    for (const [contents, cause] of [
      [HARD, "not a Nonet backup"],
      [SAMPLE.slice(0, 3000), "damaged or incomplete"],
      [SAMPLE.replace('"version":1', '"version":3'), "from a newer version"],
      [SAMPLE.replace('"wins":1', '"wins":"many"'), "damaged or incomplete"],
    ]) {
      await choose(page, contents);
      await expect(page.getByRole("alert")).toContainText(cause);
      await expect(dialog(page)).toHaveCount(0);
    }
    expect(await storage(page)).toEqual(before);
  });

  await test.step("storage that fills up half-way changes nothing", async () => {
    // A neighbour on the origin leaves room for about half of the backup.
    await page.evaluate(() => {
      let length = 0;
      for (let step = 2 ** 23; step >= 1; step /= 2) {
        try {
          localStorage.setItem("neighbour", "x".repeat(length + step));
          length += step;
        } catch {}
      }
      localStorage.setItem("neighbour", "x".repeat(length - 2500));
    });
    const ours = () => page.evaluate(() => ({ ...localStorage, neighbour: localStorage.length }));
    const crowded = await ours();
    await choose(page, SAMPLE);
    await button(page, "Replace").click();
    await expect(page.getByRole("alert")).toContainText("has no room for this backup");
    expect(await ours()).toEqual(crowded);
    expect(await archivedKeys(page)).toEqual([]);
    await page.evaluate(() => localStorage.removeItem("neighbour"));
  });

  await test.step("a restoration replaces the game in play, but only once it is confirmed", async () => {
    await choose(page, SAMPLE);
    await expect(dialog(page)).toContainText("1 January 2026");
    await button(page, "Cancel").click();
    expect(await storage(page)).toEqual(before);

    await choose(page, SAMPLE);
    await button(page, "Replace").click();
    await expect(page.getByText("Backup restored.")).toBeVisible();
    await page.getByRole("link", { name: "To the game" }).click();
    await expect(button(page, /^Continue Easy/)).toBeVisible();
    await page.reload();
    const names = Object.keys(JSON.parse(SAMPLE).records).map((name) => `nonet:${name}`);
    expect(Object.keys(await storage(page)).sort()).toEqual(names.sort());
  });
});
