// Taking a puzzle or a position out, and opening the link that a friend sent.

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
  startGame,
  useSettings,
} from "./support/game.js";
import { box } from "./support/import-page.js";
import { EASY_CODE, HARD, HARD_CODE } from "./support/puzzles.js";
import { scan } from "./support/qr.js";
import { stored } from "./support/store.js";
import { expect, test } from "./support/test.js";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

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
  await expect(page.locator(".modes label").first()).toBeVisible();
  await enter(page, 2, 4);
  await select(page, 3);
  for (const name of ["f", "Alt+2", "Control+Shift+Digit5", "l", "2", "6", "l"]) {
    await page.keyboard.press(name);
  }
  return [{ ...(await readBoard(page)), selected: [] }, await copy(page, "Link with my marks")];
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the link, the code and the QR code open the puzzle without the moves", async ({
  page,
  browser,
  site,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 533 });
  await startGame(page);
  const { givens } = await readBoard(page);
  await enter(page, givens.indexOf("."), 5);
  await fromMenu(page, "Share");
  const code = await dialog(page).locator("code").textContent();
  await button(page, "Copy the link").click();
  await expect(dialog(page).getByText("Copied")).toBeVisible();
  const link = await clipboard(page);
  expect(link).toBe(`${site.url}?p=${code}`);
  expect(await scan(page)).toBe(link);
  await expect(button(page, "Copy the result")).toHaveCount(0);

  const { digits } = await readBoard(page);
  await page.goto(link);
  await boardIsReady(page);
  expect((await readBoard(page)).digits, "the sender's own game goes on").toBe(digits);

  const friend = await browser.newPage({ serviceWorkers: "block" });
  await friend.goto(link);
  await boardIsReady(friend);
  expect(await readBoard(friend)).toMatchObject({ givens, digits: givens });
  await friend.close();
});

test("a position and a link are copied, or sent as the device allows", async ({ page, site }) => {
  await openPuzzle(page);

  await test.step("Share copies the givens, the digits and a pencil-mark grid", async () => {
    await enter(page, 2, 4);
    expect(await copy(page, "Givens")).toBe(EASY);
    expect(await copy(page, "Current digits")).toBe(`534${EASY.slice(3)}`);
    const [, firstRow] = (await copy(page, "Pencil marks")).split("\n");
    expect(firstRow.replace(/ +/g, " ")).toBe("| 5 3 4 | 26 7 268 | 189 129 28 |");
  });

  await test.step("the system's share sheet is used, and the clipboard only if it fails", async () => {
    await page.evaluate(() => {
      const errors = [null, "AbortError", "NotAllowedError"];
      window.shared = [];
      navigator.share = async (data) => {
        const error = errors[window.shared.push(data) - 1];
        if (error) throw new DOMException("", error);
      };
    });
    const url = `${site.url}?p=${EASY_CODE}`;
    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
    await fromMenu(page, "Share");
    await button(page, "Send the link").click();
    await button(page, "Send the link").click();
    expect(await page.evaluate(() => window.shared)).toEqual([{ url }, { url }]);
    expect(await clipboard(page)).toBe("untouched");
    await button(page, "Send the link").click();
    await expect.poll(() => clipboard(page)).toBe(url);
  });

  await test.step("without a clipboard the link is shown to be selected", async () => {
    await page.keyboard.press("Escape");
    await page.evaluate(() => {
      delete Navigator.prototype.clipboard;
      delete navigator.share;
    });
    await fromMenu(page, "Share");
    await button(page, "Copy the link").click();
    await expect(dialog(page).getByText(`${site.url}?p=${EASY_CODE}`)).toBeVisible();
  });
});

test("a link opens straight onto the board, unless it is damaged", async ({ page }) => {
  await test.step("a damaged link is refused by name, and opens no other puzzle", async () => {
    for (const [value, cause] of [
      [EASY_CODE.replace("T2GEW", "T2GFW"), "The puzzle code is damaged"],
      [`531${EASY.slice(3)}`, "no solution"],
    ]) {
      await page.goto(`./?p=${value}`);
      await expect(dialog(page).getByRole("alert"), value).toContainText(cause);
      await expect(page.locator("[data-given]")).toHaveCount(0);
    }
    expect(await stored(page, "game:")).toEqual([]);
  });

  await test.step("a chat may have mangled it", async () => {
    await openPuzzle(page, `${HARD_CODE.toLowerCase()}%C2%BB,&utm_source=chat`);
    expect((await readBoard(page)).givens).toBe(HARD);
  });
});

test("a link with marks opens the whole position, and replaces nothing unasked", async ({
  page,
  browser,
}) => {
  const [board, link] = await ask(page);

  await test.step("a friend without expert tools sees the whole position, once", async () => {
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

  await test.step("a damaged position is refused by name, and changes nothing", async () => {
    await page.goto(link.slice(0, -20));
    await expect(page.getByRole("alert")).toContainText("The position in this link is damaged");
    await button(page, "Play the puzzle without it").click();
    await boardIsReady(page);
    expect(await readBoard(page)).toEqual(board);
  });

  await test.step("it asks before replacing progress, which Undo brings back", async () => {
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
});

test("Import reads back a link with marks and a pencil-mark grid", async ({ page, browser }) => {
  const [board, link] = await ask(page);
  const grid = await copy(page, "Pencil marks");
  const friend = await browser.newPage({ locale: "en-GB" });
  const shown = () => expect.poll(() => readBoard(friend));
  await friend.goto(new URL("open/", link).href);

  await box(friend).fill(grid);
  await shown().toMatchObject({ givens: EASY, digits: board.digits, notes: board.notes });

  await box(friend).fill(link.slice(0, -20));
  await expect(friend.getByRole("alert")).toContainText("The position in this link is damaged");
  await shown().toMatchObject({ givens: EASY, digits: EASY });

  await box(friend).fill(link);
  await expect(friend.locator(".drawing .link")).toHaveCount(1);
  await friend.reload();
  await shown().toEqual(board);
  await button(friend, "Carry on").click();
  await expect(friend.getByRole("timer")).toBeVisible();
  await expect(friend.locator(".drawing .link")).toHaveCount(1);
  await shown().toEqual(board);
  await friend.close();
});
