// Measures the site in dist/, and prints every sample as JSON, in milliseconds and bytes. The
// argument is a file with the generator's requests for each level.
// docs/performance.md describes the method.

import { readFile } from "node:fs/promises";
import { serve } from "../../../tests/e2e/support/server.js";
import { largeArchive } from "./archive.js";
import { keys, taps } from "./keys.js";
import { firstVisits, laterVisits, linkVisits } from "./opening.js";
import { browser, inNewPage } from "./page.js";
import { generating, starting, wholePuzzles } from "./puzzles.js";
import {
  checkingBackup,
  fullArchive,
  longGame,
  memoryOverGames,
  movingManyGames,
  timesToDisk,
} from "./saves.js";

const MEBIBYTE = 2 ** 20;

const requests = JSON.parse(await readFile(process.argv[2], "utf8"));
const site = await serve({ gzip: true });

const samples = {
  generating: await inNewPage(site, (page) => generating(page, requests)),
  starting: await inNewPage(site, starting),
  wholePuzzles: await inNewPage(site, wholePuzzles),
  keys: await keys(site),
  taps: await taps(site),
  firstVisits: await firstVisits(site),
  linkVisits: await linkVisits(site),
  laterVisits: await laterVisits(site),
  archive: await largeArchive(site),
  toDisk: await inNewPage(site, timesToDisk),
  memory: await inNewPage(site, memoryOverGames),
  // Files of older versions: one full of finished games, and one that is a very long game.
  backups: [
    await inNewPage(site, (page) => checkingBackup(page, fullArchive(64 * MEBIBYTE))),
    await inNewPage(site, async (page) => checkingBackup(page, await longGame(9.9 * MEBIBYTE))),
  ],
  manyGames: await inNewPage(site, (first) =>
    inNewPage(site, (second) => movingManyGames(first, second)),
  ),
};
await browser.close();
await site.stop();
console.log(JSON.stringify(samples));
