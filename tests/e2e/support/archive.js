// The archive of finished games: reading it, and filling it through a backup.

import { readFileSync } from "node:fs";
import { button, fromMenu, openPuzzle } from "./game.js";
import { HARD, storage } from "./puzzles.js";
import { expect } from "./test.js";

const SAMPLE = new URL("../../data/backup-2.json", import.meta.url);
const LEVELS = ["easy", "medium", "hard", "insane"];
const HOUR = 3_600_000;

/** The keys of the games in the database, the oldest first. */
export const archivedKeys = (page) => page.evaluate(() => gameArchive.lastKeys(Infinity));

/** A backup of nothing but `count` copies of a game, an hour apart, at each level in turn. */
export function backupOfGames(count, game = undefined) {
  const file = JSON.parse(readFileSync(SAMPLE, "utf8"));
  const [{ version, data: sample }] = file.archive;
  const data = { ...(game ?? sample), undo: [] };
  const copy = (_, id) => {
    const start = { ...data.start, id, level: LEVELS[id % 4], origin: "generated", mode: "lives" };
    return { version, data: { ...data, start, played_at: [1.7e12 + id * HOUR, 0] } };
  };
  const archive = Array.from({ length: count }, copy);
  return JSON.stringify({ ...file, records: {}, archive });
}

/** Restores `file`, which is what `setInputFiles` takes, by the button `how`. */
export async function restore(page, file, how = "Merge") {
  await page.goto("./backup/");
  await page.getByLabel("Choose a backup").setInputFiles(file);
  await button(page, how).click();
  await expect(page.getByText(/^Backup (restored|merged)/)).toBeVisible();
}

/** Opens the Backup page on a device with one side game, and returns what is stored. */
export async function visitWithAGame(page) {
  await openPuzzle(page, HARD);
  await fromMenu(page, "Settings");
  await page.getByRole("link", { name: /^Backup/ }).click();
  await expect(button(page, "Export to a file")).toBeVisible();
  return storage(page);
}
