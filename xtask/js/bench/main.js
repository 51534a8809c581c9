// Measures the site in dist/, and prints every sample as JSON, in milliseconds and bytes. The
// arguments are a file with the generator's requests for each level, and the last release's site.
// docs/performance.md describes the method.

import { readFile } from "node:fs/promises";
import { serve } from "../../../tests/e2e/support/server.js";
import { largeArchive } from "./archive.js";
import { keys } from "./keys.js";
import { firstVisits, laterVisits, linkVisits } from "./opening.js";
import { browser, inNewPage } from "./page.js";
import { generating, starting } from "./puzzles.js";
import { checkingBackup, fullArchive, longGame, memoryOverGames, timesToDisk } from "./saves.js";

const MEBIBYTE = 2 ** 20;

const [requestsFile, released] = process.argv.slice(2);
const requests = JSON.parse(await readFile(requestsFile, "utf8"));
const site = await serve({ gzip: true });
const both = [site, await serve({ gzip: true, folder: released })];

const samples = {
  generating: await inNewPage(site, (page) => generating(page, requests)),
  starting: await inNewPage(site, starting),
  keys: await keys(both),
  firstVisits: await firstVisits(both),
  linkVisits: await linkVisits(both),
  laterVisits: await laterVisits(both),
  archive: await largeArchive(site),
  toDisk: await inNewPage(site, timesToDisk),
  memory: await inNewPage(site, memoryOverGames),
  // A file of finished games at its limit, and one long game just under the limit on records.
  backups: [
    await inNewPage(site, (page) => checkingBackup(page, fullArchive(64 * MEBIBYTE))),
    await inNewPage(site, async (page) => checkingBackup(page, await longGame(9.9 * MEBIBYTE))),
  ],
};
await browser.close();
for (const served of both) await served.stop();
console.log(JSON.stringify(samples));
