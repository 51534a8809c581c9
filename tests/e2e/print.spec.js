import * as game from "./support/game.js";
import { expect, test } from "./support/test.js";

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const captions = (page) => page.locator(".paper figcaption");
const solutions = (page) => page.getByRole("switch", { name: "Solutions" });

/** Each grid on the paper as 81 characters, read from where its digits are drawn. */
function readGrids(page) {
  return page.locator(".paper svg").evaluateAll((grids) =>
    grids.map((grid) => {
      const cells = Array(81).fill(".");
      for (const text of grid.querySelectorAll("text")) {
        const [row, column] = ["y", "x"].map((axis) => Math.floor(text.getAttribute(axis) / 10));
        cells[9 * row + column] = text.textContent;
      }
      return cells.join("");
    }),
  );
}

async function expectPages(page, count) {
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(count);
  }
}

test("the current puzzle prints as its givens, also after a reload", async ({ page }) => {
  await game.openPuzzle(page);
  await game.enter(page, 2, 4);
  await game.fromMenu(page, "Print");
  await expect(captions(page)).toHaveText(["Easy"]);
  expect(await readGrids(page)).toEqual([game.EASY]);
  await expectPages(page, 1);

  await page.reload();
  await solutions(page).click();
  await expect(captions(page)).toHaveCount(2);
  expect(await readGrids(page)).toEqual([game.EASY, game.solve(game.EASY)]);
  await expectPages(page, 2);

  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await game.button(page, "Print").click();
  await expect(page.locator("body[data-printed]")).toBeAttached();
});

test("a sheet has new puzzles with their levels, codes and solutions", async ({ page }) => {
  await page.goto("./print/");
  await expect(captions(page)).toHaveText(["1. Easy", "2. Easy", "3. Easy", "4. Easy"]);
  await expect(page.getByRole("radio", { name: "Current" })).toHaveCount(0);
  await expectPages(page, 1);
  const first = await readGrids(page);
  await game.button(page, "Other puzzles").click();
  await expect.poll(async () => new Set([...first, ...(await readGrids(page))]).size).toBe(8);

  await choose(page, "Six new");
  await choose(page, "Mixed");
  const levels = ["Easy", "Easy", "Medium", "Hard", "Hard", "Insane"];
  await expect(captions(page)).toContainText(levels);
  const puzzles = await readGrids(page);
  await solutions(page).click();
  await expect(captions(page)).toHaveCount(12);
  expect(await readGrids(page)).toEqual([...puzzles, ...puzzles.map(game.solve)]);
  await expectPages(page, 2);

  await game.openPuzzle(page, await page.locator(".paper code").nth(5).textContent());
  expect((await game.readBoard(page)).givens).toBe(puzzles[5]);
  await expect(page.getByRole("main")).toContainText("Insane");
});

test("paper is black on white in any theme, with no controls", async ({ page }) => {
  await game.useSettings(page, { theme: "dark" });
  await page.goto("./print/");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".paper text").first()).toHaveCSS("fill", "rgb(0, 0, 0)");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("the preview uses the width of a tablet and of a desktop", async ({ page }) => {
  await page.goto("./print/");
  await expect(captions(page)).toHaveCount(4);
  for (const [width, height] of [
    [768, 1024],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    expect((await page.locator(".paper").boundingBox()).width).toBeGreaterThan(640);
    await expect(game.button(page, "Print")).toBeInViewport();
  }
});
