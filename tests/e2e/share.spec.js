import jsQR from "jsqr";
import {
  boardIsReady,
  button,
  dialog,
  EASY,
  enter,
  fromMenu,
  openPuzzle,
  readBoard,
  results,
  solve,
  startGame,
  win,
} from "./support/game.js";
import { EASY_CODE, HARD, HARD_CODE, storage } from "./support/puzzles.js";
import { expect, test } from "./support/test.js";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Reads the QR code from the screen, as a camera would. */
async function scan(page) {
  const picture = await page.getByRole("img", { name: "QR code of the link" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
  }, new Uint8Array(picture));
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the link, the code and the QR code open the puzzle without the moves", async ({
  page,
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

  await page.goto(link);
  await boardIsReady(page);
  expect(await readBoard(page)).toMatchObject({ givens, digits: givens });
});

test("a result is one line with no digit of the board", async ({ page, site }) => {
  await openPuzzle(page);
  await win(page);
  const time = await page.getByRole("timer").textContent();
  await button(results(page), "Share").click();
  await button(page, "Copy the result").click();
  await expect(dialog(page).getByText("Copied")).toBeVisible();
  expect(await clipboard(page)).toBe(
    `Nonet · Easy: solved in ${time} with no mistakes and no hints. ${site.url}?p=${EASY_CODE}`,
  );
});

test("the system's share sheet is used, and the clipboard only if it fails", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const errors = [null, "AbortError", "NotAllowedError"];
    window.shared = [];
    navigator.share = async (data) => {
      const error = errors[window.shared.push(data) - 1];
      if (error) throw new DOMException("", error);
    };
  });
  const url = `${site.url}?p=${EASY_CODE}`;
  await openPuzzle(page);
  await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  await fromMenu(page, "Share");
  await button(page, "Send the link").click();
  await button(page, "Send the link").click();
  expect(await page.evaluate(() => window.shared)).toEqual([{ url }, { url }]);
  expect(await clipboard(page)).toBe("untouched");
  await button(page, "Send the link").click();
  await expect.poll(() => clipboard(page)).toBe(url);
});

test("without a clipboard the link is shown to be selected", async ({ page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await openPuzzle(page);
  await fromMenu(page, "Share");
  await button(page, "Copy the link").click();
  await expect(dialog(page).getByText(`${site.url}?p=${EASY_CODE}`)).toBeVisible();
});

test("a link opens straight onto the board, however a chat has mangled it", async ({ page }) => {
  for (const [value, puzzle] of [
    [HARD_CODE.toLowerCase(), HARD],
    [EASY_CODE.replaceAll("-", "").replaceAll("1", "l"), EASY],
    [HARD_CODE.replaceAll("0", "O").replaceAll("1", "I"), HARD],
    [`${EASY_CODE}).`, EASY],
    [`${HARD_CODE}%C2%BB,&utm_source=chat`, HARD],
    [EASY, EASY],
    [`${HARD.replaceAll(".", "0")}!`, HARD],
  ]) {
    await page.goto(`./?p=${value}`);
    await boardIsReady(page);
    expect((await readBoard(page)).givens, value).toBe(puzzle);
  }
});

test("a damaged link is refused by name, and opens no other puzzle", async ({ page }) => {
  for (const [value, cause] of [
    [EASY_CODE.replace("T2GEW", "T2GFW"), "The puzzle code is damaged"],
    [EASY_CODE.slice(0, -1), "The puzzle code is damaged"],
    [EASY.slice(1), "A puzzle has 81 cells, and this has 80."],
    [`55${EASY.slice(2)}`, "The digit 5 repeats in row 1"],
    [`531${EASY.slice(3)}`, "no solution"],
    [solve(EASY), "already solved"],
  ]) {
    await page.goto(`./?p=${value}`);
    await expect(dialog(page).getByRole("alert"), value).toContainText(cause);
    await expect(page.locator("[data-given]")).toHaveCount(0);
  }
  expect(Object.keys(await storage(page)).filter((key) => key.includes("side:"))).toEqual([]);
});
