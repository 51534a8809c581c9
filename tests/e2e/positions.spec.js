// Taking a position out: as text for other solvers, and as a link with all its marks.

import {
  boardIsReady,
  button,
  cell,
  dialog,
  EASY,
  enter,
  fromMenu,
  openPuzzle,
  readBoard,
  select,
  useSettings,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copy(page, name) {
  await fromMenu(page, "Share");
  await dialog(page).getByText("Copy this position").click();
  await button(page, name).click();
  await expect(dialog(page)).toContainText("Copied");
  await page.keyboard.press("Escape");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Marks up a game, and returns its board and its link. */
async function ask(page) {
  await useSettings(page, { expert_tools: true });
  await openPuzzle(page);
  await expect(page.locator(".modes")).toBeVisible();
  await enter(page, 2, 4);
  await select(page, 3);
  for (const name of ["f", "Alt+2", "Control+Shift+Digit5", "l", "2", "6", "l"]) {
    await page.keyboard.press(name);
  }
  return [{ ...(await readBoard(page)), selected: [] }, await copy(page, "Link with my marks")];
}

test("Share copies the givens, the digits and a pencil-mark grid", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, 2, 4);
  expect(await copy(page, "Givens")).toBe(EASY);
  expect(await copy(page, "Current digits")).toBe(`534${EASY.slice(3)}`);
  const [, firstRow] = (await copy(page, "Pencil marks")).split("\n");
  expect(firstRow.replace(/ +/g, " ")).toBe("| 5 3 4 | 26 7 268 | 189 129 28 |");
});

test("a friend without expert tools sees the whole position, once", async ({ page, browser }) => {
  const [board, link] = await ask(page);
  const friend = await browser.newPage({ locale: "en-GB" });
  await friend.goto(`${link}).`);
  await expect(friend.locator(".drawing .link")).toHaveCount(1);
  expect(await readBoard(friend)).toEqual(board);
  await expect(friend.locator(".modes")).toHaveCount(0);
  await expect(friend).toHaveURL(/\?p=[\w-]+$/);

  await enter(friend, 3, 6);
  await expect(friend.locator(".drawing .link")).toHaveCount(0);
  await friend.reload();
  await boardIsReady(friend);
  await expect(cell(friend, 3)).toHaveAttribute("data-digit", "6");
  await friend.close();
});

test("it asks before replacing progress, which Undo brings back", async ({ page }) => {
  const [board, link] = await ask(page);
  await enter(page, 3, 6);
  const mine = { ...(await readBoard(page)), selected: [] };
  await page.goto(link);
  await button(page, "Cancel").click();
  await boardIsReady(page);
  expect(await readBoard(page)).toEqual(mine);

  await page.goto(link);
  await button(page, "Replace").click();
  await boardIsReady(page);
  expect(await readBoard(page)).toEqual(board);
  await button(page, "Undo").click();
  expect(await readBoard(page)).toEqual(mine);
  const addresses = await page.evaluate(() => navigation.entries().map(({ url }) => url));
  expect(addresses.join()).not.toContain("&at=");
});

test("a damaged position is refused by name, and changes nothing", async ({ page }) => {
  const [board, link] = await ask(page);
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("The position in this link is damaged");
  await button(page, "Play the puzzle without it").click();
  await boardIsReady(page);
  expect(await readBoard(page)).toEqual(board);
});
