// The limits on what is read and kept, at their real sizes.

import { writeFileSync } from "node:fs";
import { archivedKeys, backupOfGames, restore, visitWithAGame } from "../support/archive.js";
import { button, EASY, openPuzzle, readBoard, win } from "../support/game.js";
import { box, camera, entries, paste, picker } from "../support/import-page.js";
import { file, HARD, storage } from "../support/puzzles.js";
import { expect, test } from "../support/test.js";

const FIVE_MEGABYTES = 5 * 1024 * 1024;
const givens = (page) => expect.poll(async () => (await readBoard(page)).givens);

const games = (count) => file("backup.json", backupOfGames(count));

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a collection of 5 MB is listed a page at a time, and a byte more is refused", async ({
  page,
}) => {
  await page.goto("./open/");
  const text = `${`${EASY}\n`.repeat(63_930)}${HARD}`.padEnd(FIVE_MEGABYTES);
  await picker(page).setInputFiles(file("large.sdm", text));
  await expect(page.getByRole("heading", { name: "63931 puzzles" })).toBeVisible();
  await expect(entries(page)).toHaveCount(10);
  await button(page, "Next page").click();
  await expect(entries(page).first()).toHaveText("11. Easy 30 givens");
  await page.getByRole("textbox", { name: "Page" }).fill("9999");
  await page.keyboard.press("Enter");
  await expect(entries(page)).toHaveText(["63931. Hard 31 givens"]);
  await entries(page).getByRole("button").click();
  await givens(page).toBe(HARD);

  await picker(page).setInputFiles(file("larger.sdm", `${text} `));
  await expect(page.getByRole("alert")).toContainText("larger than 5 MB");
  await expect(entries(page)).toHaveCount(0);

  await button(page, "Clear").click();
  await paste(page, `${text} `);
  await expect(page.getByRole("alert")).toContainText("larger than 5 MB");
  await expect(box(page)).toHaveValue("");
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

test("a backup of more than 64 MB is refused, and changes nothing", async ({ page }) => {
  const before = await visitWithAGame(page);
  const huge = test.info().outputPath("huge.json");
  writeFileSync(huge, Buffer.alloc(64 * 1024 * 1024 + 1));
  await page.getByLabel("Choose a backup").setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("larger than 64 MB");
  expect(await storage(page)).toEqual(before);
});

test("a picture of more than 100 MB is refused, and leaves the board alone", async ({ page }) => {
  await page.goto("./open/");
  await page.getByRole("textbox").fill(HARD);
  await givens(page).toBe(HARD);
  await camera(page).evaluate((input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(100_000_001)], "a.jpg", { type: "image/jpeg" }));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(page.getByRole("alert")).toContainText("larger than 100 MB");
  await givens(page).toBe(HARD);
});
