// What a large archive costs: at the start, in its list and in the profile.

import { writeFile } from "node:fs/promises";
import { backupOfGames, restore } from "../../../tests/e2e/support/archive.js";
import { button } from "../../../tests/e2e/support/game.js";
import { timeUntil } from "./opening.js";
import { newPage } from "./page.js";

const BACKUP = "target/bench/archive.json";
const GAMES = 2000;
const TURNS = 15;

/** The time from a click on `link` to the end of the first frame in which `selector` matches. */
function timeFromClick(link, selector) {
  return link.evaluate(async (link, selector) => {
    const start = performance.now();
    link.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  }, selector);
}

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
    const pastGames = full.getByRole("link", { name: /^Past games/ });
    samples.list.push(await timeFromClick(pastGames, ".archive li"));
    const learn = full.locator(".nav-bar a", { hasText: "Learn" });
    samples.profile.push(await timeFromClick(learn, ".suggestion .words"));
  }
  for (const page of [empty, full]) await page.context().close();
  return samples;
}
