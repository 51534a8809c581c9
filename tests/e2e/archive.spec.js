import { archivedKeys, backupOfGames, restore } from "./support/archive.js";
import {
  blanks,
  boardIsReady,
  button,
  EASY,
  enter,
  fromMenu,
  openPuzzle,
  play,
  readBoard,
  results,
  solve,
  startGame,
  stored,
  win,
} from "./support/game.js";
import { file, HARD } from "./support/puzzles.js";
import { expect, test } from "./support/test.js";

const rows = (page) => page.getByRole("main").getByRole("listitem");
const games = (count) => file("backup.json", backupOfGames(count));

async function exported(page) {
  await page.goto("./backup/");
  const download = page.waitForEvent("download");
  await button(page, "Export to a file").click();
  return (await download).path();
}

test("games of every kind are kept, won or lost, until the player deletes them", async ({
  page,
}) => {
  await startGame(page, { mode: "3 lives" });
  const { givens } = await readBoard(page);
  for (const index of blanks(givens).slice(0, 3))
    await enter(page, index, (solve(givens)[index] % 9) + 1);
  await expect(results(page)).toBeVisible();
  await openPuzzle(page, HARD);
  await win(page);
  await fromMenu(page, "Daily");
  await page.getByRole("button", { name: /^Easy / }).click();
  await boardIsReady(page);
  await win(page);
  await fromMenu(page, "Past games");
  const expected = [
    /Easy · Daily .*Won$/,
    /Hard · Side game .*Won$/,
    /Easy \d.*3\smistakes .*Lost$/,
  ];
  await expect(rows(page)).toHaveText(expected);
  await page.reload();
  await rows(page).last().getByRole("link").click();
  await expect(page.getByRole("cell", { name: /wrong$/ })).toHaveCount(3);

  await page.goBack();
  await button(page, "Delete past games").click();
  await button(page, "Delete").click();
  await expect(page.getByText("No finished games yet")).toBeVisible();
  await page.reload();
  await expect(page.getByText("No finished games yet")).toBeVisible();
  expect((await stored(page, "statistics")).levels[0].losses).toBe(1);
});

test("Play again keeps the mistake mode, and Back returns to the same page of the list", async ({
  page,
}) => {
  await restore(page, games(120));
  await page.goto("./archive/?page=99");
  await expect(page.getByText("97–120 of 120")).toBeVisible();
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Older games").click();
  await rows(page).first().getByRole("link").click();
  await button(page, "Play again").click();
  await boardIsReady(page);
  expect((await stored(page, `side:${(await readBoard(page)).givens}`)).start.mode).toBe("lives");
  await page.goBack();
  await button(page, "Back").click();
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  await expect(page.getByText("25–30 of 30")).toBeVisible();
  await expect(rows(page)).toHaveCount(6);
});

test("a phone and a laptop are joined without losing a game, or one replaces the other", async ({
  page,
  browser,
  site,
}) => {
  const laptop = await browser.newPage({ baseURL: site.url, serviceWorkers: "block" });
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

test("past the limit, the oldest game goes", async ({ page }) => {
  await restore(page, games(5000));
  const before = await archivedKeys(page);
  expect(before).toHaveLength(5000);
  await openPuzzle(page);
  await win(page);
  await expect.poll(async () => (await archivedKeys(page))[0]).toBe(before[1]);
  expect(await archivedKeys(page)).toHaveLength(5000);
});

const TROUBLES = {
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  },
  silent: () => {
    IDBFactory.prototype.open = () => ({});
  },
  full: () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
      if (window.hasRoom) return put.apply(this, row);
      this.transaction.abort();
    };
  },
};

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  test(`a ${trouble} database stops neither play nor the review, and the list says so`, async ({
    page,
  }) => {
    await page.addInitScript(cause);
    await openPuzzle(page, EASY);
    await win(page);
    await fromMenu(page, "Past games");
    await expect(page.getByRole("alert")).toContainText("full or blocked");
    await rows(page).getByRole("link").click();
    await expect(page.getByRole("slider")).toBeAttached();
    if (trouble !== "full") return;

    await page.evaluate("hasRoom = true");
    await page.goBack();
    await expect(rows(page)).toHaveCount(1);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await archivedKeys(page)).toHaveLength(1);
  });
}
