// The limits on what is read and kept, at their real sizes.

import { truncateSync, writeFileSync } from "node:fs";
import { backupOfGames, exported, holding, restore } from "../support/archive.js";
import { button, EASY, openPuzzle, readBoard, win } from "../support/game.js";
import { box, camera, entries, paste, picker } from "../support/import-page.js";
import { file, HARD } from "../support/puzzles.js";
import { expect, test } from "../support/test.js";

const FIVE_MEGABYTES = 5 * 1024 * 1024;
const givens = (page) => expect.poll(async () => (await readBoard(page)).givens);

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

test("20,000 past games are restored, added to, exported and restored again", async ({ page }) => {
  const patience = { timeout: 240_000 };
  test.setTimeout(600_000);
  const old = test.info().outputPath("old.json");
  writeFileSync(old, backupOfGames(20_000));
  await restore(page, old, "Merge", patience);
  await openPuzzle(page);
  await win(page);
  await page.goto("./backup/");
  await expect(holding(page, "Finished games")).toHaveText("20001");
  const backup = await exported(page, patience);
  await button(page, "Undo the last merge").click();
  await expect(holding(page, "Finished games")).toHaveText("1", patience);

  await restore(page, backup, "Replace", patience);
  await page.goto("./archive/?page=999");
  await expect(page.getByText("19993–20001 of 20001")).toBeVisible();
  await page.getByRole("main").getByRole("listitem").last().getByRole("link").click();
  await expect(page.getByRole("slider")).toBeAttached();
});

test("a file of more than 512 MB is refused as a backup", async ({ page }) => {
  await page.goto("./backup/");
  const huge = test.info().outputPath("huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 512 * 1024 * 1024 + 1);
  await page.getByLabel("Choose a backup").setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("larger than 512 MB");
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
