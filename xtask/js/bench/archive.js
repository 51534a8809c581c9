// What a large archive costs: at the start, in its list and in the profile.

import { writeFile } from "node:fs/promises";
import { backupOfGames, restore } from "../../../tests/e2e/support/archive.js";
import { button } from "../../../tests/e2e/support/game.js";
import { timeUntil } from "./opening.js";
import { newPage, timeFromClick } from "./page.js";

const BACKUP = "target/bench/archive.json";
const GAMES = 2000;
const TURNS = 15;

/** Starts without games and with them, in turn, and then the times to open the two pages. */
export async function largeArchive(site) {
  const [[empty], [full]] = [await newPage(site), await newPage(site)];
  await writeFile(BACKUP, backupOfGames(GAMES));
  await restore(full, BACKUP, "Replace");
  await empty.goto("./backup/");
  await button(empty, "Export to a file").waitFor();

  const samples = { starts: [[], []], list: [], profile: [] };
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, profile] of [empty, full].entries()) {
      const page = await profile.context().newPage();
      samples.starts[index].push(await timeUntil(page, "./", ":modal"));
      await page.close();
    }
    await full.goto("./statistics/");
    const pastGames = full.getByRole("link", { name: /^Your games/ });
    samples.list.push(await timeFromClick(pastGames, ".games li"));
    await full.goto("./daily/");
    const learn = full.locator(".nav-bar a", { hasText: "Learn" });
    samples.profile.push(await timeFromClick(learn, ".path"));
  }
  for (const page of [empty, full]) await page.context().close();
  return samples;
}
