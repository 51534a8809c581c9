// Backups: making one with many games, exporting one and restoring one.

import { readFileSync } from "node:fs";
import { button } from "./game.js";
import { expect } from "./test.js";

const SAMPLE = new URL("../../data/backup-2.json", import.meta.url);
const LEVELS = ["easy", "medium", "hard", "insane"];
const HOUR = 3_600_000;

/** A backup of nothing but `count` copies of a game, an hour apart, at each level in turn. */
export function backupOfGames(count) {
  const file = JSON.parse(readFileSync(SAMPLE, "utf8"));
  const [{ version, data: sample }] = file.archive;
  const data = { ...sample, undo: [] };
  const copy = (_, id) => {
    const start = { ...data.start, id, level: LEVELS[id % 4], origin: "generated", mode: "lives" };
    return { version, data: { ...data, start, played_at: [1.7e12 + id * HOUR, 0] } };
  };
  const archive = Array.from({ length: count }, copy);
  return JSON.stringify({ ...file, records: {}, archive });
}

/** Restores `file`, which is what `setInputFiles` takes, by the button `how`. */
export async function restore(page, file, how = "Merge", { timeout } = {}) {
  await page.goto("./backup/");
  await page.getByLabel("Choose a backup").setInputFiles(file);
  await button(page, how).click({ timeout });
  await expect(page.getByText(/^Backup (restored|merged)/)).toBeVisible({ timeout });
}

/** Presses Export on the Backup page, and returns the path of the file. */
export async function exported(page, { timeout } = {}) {
  const download = page.waitForEvent("download", { timeout });
  await button(page, "Export to a file").click();
  expect((await download).suggestedFilename()).toMatch(/^nonet-backup-\d{4}-\d\d-\d\d\.json$/);
  return (await download).path();
}

/** One of the figures under "On this device". */
export const holding = (page, name) =>
  page.locator(".holdings dl > div", { hasText: new RegExp(`^${name}`) }).getByRole("definition");
