// The techniques beyond the ladder: their hints, a proof link by link, and the pages of study.

import { AxeBuilder } from "@axe-core/playwright";
import {
  announcement,
  blanks,
  button,
  fromMenu,
  openPuzzle,
  readBoard,
  results,
  select,
  solve,
  stored,
  useSettings,
  win,
} from "./support/game.js";
import { BEYOND } from "./support/puzzles.js";
import { expect, test } from "./support/test.js";

// Each needs its technique for the very first step.
const PUZZLES = {
  Skyscraper: "4591637286785241931238796549.1.8..758.7.159..26539784158.93.417714.58..939.74158.",
  "Two-string kite":
    "61..752..58.214.672749.651.4.576812.7.61.2.85821..967.1.2..7..63.86.17.2967423851",
  "Empty rectangle":
    "81...45.9.951.8.43.34..21.83718..49245...9.17..9417.3554.7.1.86167.83.549...4...1",
  "Finned X-wing":
    "2976......1598..26.68.2.9..62154..9.784391265539.6....153479682846.....9972836541",
  "Finned swordfish":
    "87..695..961.85.7.35.71.8962.6.734.84.78...3.5381..9.7.85..7.4..29..87..743..1.89",
  "W-wing": "392184765..8..2931..19..8426..857129157296483289341576.2..1.6988164293579.56.8214",
  "Unique rectangle":
    "9574..132326179854184325679..9.1.345...53496.543.9.21.4.59..723738.5.49..9.74358.",
  "BUG+1": "46..8.123..3.2.698928631457284765319..984.57.....1.84.852196734796.5.281341278965",
  "X-chain": ".49.1.328138294756..538.4914.3961.8.9..8..1.3.81..39..51.47.83.397..8.148.413..7.",
};

const hint = (page) => page.getByRole("region", { name: /^(Hint|Подсказка)$/ });
const title = (page) => page.locator(".stepper h2");

async function reach(page, stage) {
  for (let next = 1; next <= stage; next++) {
    await page.keyboard.press("h");
    await expect(hint(page)).toHaveAttribute("data-stage", `${next}`);
  }
}

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test.use({ viewport: { width: 390, height: 844 } });

test("each pattern's hint is drawn, and removes only false notes", async ({ page }) => {
  for (const [name, puzzle] of Object.entries(PUZZLES)) {
    await openPuzzle(page, puzzle);
    await page.keyboard.press("f");
    const before = (await readBoard(page)).notes.join("");
    await reach(page, 3);
    await expect(hint(page).getByRole("heading")).toHaveText(name);
    const struck = await page.locator(".drawing .strike").count();
    await page.keyboard.press("Enter");
    await expect(hint(page)).toBeHidden();
    const [{ notes }, solution] = [await readBoard(page), solve(puzzle)];
    expect(struck, name).toBeGreaterThan(0);
    expect(notes.join(""), name).toHaveLength(before.length - struck);
    expect(notes.filter((it, index) => it && !it.includes(solution[index]))).toEqual([]);
  }
});

test("a chain is stepped through a link at a time, under buttons that stay put", async ({
  page,
}) => {
  await openPuzzle(page, PUZZLES["X-chain"]);
  await reach(page, 2);
  await expect(hint(page)).toContainText("3 links");
  await expect(button(page, "Previous link")).toBeDisabled();
  const place = await button(page, "Next link").boundingBox();
  for (const link of [1, 2, 3]) {
    await button(page, "Next link").click();
    await expect(hint(page)).toContainText(`Link ${link} of 3`);
    await expect(page.locator(".drawing .link")).toHaveCount(2 * link - 1);
    await expect(announcement(page)).toContainText("That leaves only");
    expect(await button(page, "Next link").boundingBox()).toEqual(place);
  }
  await expect(button(page, "Next link")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Result").click();
  await expect(button(page, "Remove 2")).toBeVisible();
});

test("beside a net, the player may have a cell revealed instead", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 533 });
  await openPuzzle(page, BEYOND);
  await reach(page, 2);
  await expect(hint(page).getByRole("heading")).toHaveText(/^Forcing/);
  for (const control of await hint(page).locator("a, button").all()) {
    await expect(control).toBeInViewport({ ratio: 1 });
    const { width, height } = await control.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  await button(page, "Reveal a cell").click();
  await expect(hint(page)).toBeHidden();
  const { digits, selected } = await readBoard(page);
  expect(blanks(digits)).toHaveLength(blanks(BEYOND).length - 1);
  expect(digits[selected[0]]).toBe(solve(BEYOND)[selected[0]]);
});

test("a search is shown as work in progress, and a move cancels it", async ({ page }) => {
  // The worker gets no request while the test holds them.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (!window.isHeld) post.call(this, request);
    };
  });
  await openPuzzle(page, BEYOND);
  await select(page, 1);
  await page.evaluate(() => Object.assign(window, { isHeld: true }).isHeld);
  await page.keyboard.press("h");
  await expect(hint(page).getByRole("progressbar")).toBeVisible();
  await page.keyboard.press("Shift+Digit1");
  await expect(hint(page)).toBeHidden();
  await page.evaluate(() => Object.assign(window, { isHeld: false }).isHeld);
  await reach(page, 1);
});

test("the solution is walked to its end on asking, and that counts as a hint", async ({ page }) => {
  const puzzle = PUZZLES["X-chain"];
  await openPuzzle(page, puzzle);
  await fromMenu(page, "Solution");
  await expect(title(page)).toHaveText("X-chain Step 1");
  await button(page, "Next link").click();
  await expect(page.locator(".drawing .link")).toHaveCount(1);
  await expectAccessible(page);
  await button(page, "Next step").click();
  await expect(title(page)).toHaveText(/single Step 2$/);
  await button(page, "Previous step").click();
  await expect(title(page)).toHaveText("X-chain Step 1");
  while (!(await title(page).textContent()).startsWith("Solved")) {
    const before = await title(page).textContent();
    await button(page, "Skip the singles").click();
    await expect(title(page)).not.toHaveText(before);
    await expect(title(page)).not.toHaveText(/^\s*Step/);
  }
  const digits = await page
    .locator("[data-digit]")
    .evaluateAll((all) => all.map((it) => it.dataset.digit));
  expect(digits.join("")).toBe(solve(puzzle));
  expect((await stored(page, `side:${puzzle}`)).hints).toBe(1);
});

test("every step is listed only with the expert tools", async ({ page }) => {
  await page.goto("./steps/");
  await expect(page.getByText("The expert tools are off")).toBeVisible();
  await openPuzzle(page, PUZZLES.Skyscraper);
  await button(page, "Menu").click();
  await expect(button(page, /^Solution/)).toBeVisible();
  await expect(button(page, /^All steps/)).toHaveCount(0);
});

test("with the expert tools, any listed step can be looked at", async ({ page }) => {
  await useSettings(page, { expert_tools: true });
  await openPuzzle(page, PUZZLES.Skyscraper);
  await fromMenu(page, "All steps");
  await expect(page.locator(".drawing")).toHaveCount(0);
  await button(page, /^Skyscraper r4c7\s≠\s2, r9c9\s≠\s2$/).click();
  await expect(page.locator(".drawing .strike")).toHaveCount(2);
  await expect(page.locator(".sentences")).toContainText("So they cannot be 2.");
  await expectAccessible(page);
});

test("a puzzle beyond Insane shows the hardest technique that it needs", async ({ page }) => {
  await page.goto("./open/");
  await page.getByRole("textbox").fill(BEYOND);
  await expect(page.locator(".verdict")).toContainText("Hardest step: Forcing net");
  await openPuzzle(page, BEYOND);
  await win(page);
  await expect(results(page)).toContainText("Hardest step: Forcing net");
  await fromMenu(page, "Solution");
  await expect(title(page)).toHaveText(/^Forcing.* Step 1$/);
});

test("the path leads on past Insane, and forcing has a lesson but no practice", async ({
  page,
}) => {
  await page.goto("./techniques/xy-chain/");
  await page.getByRole("link", { name: /^Next lesson Skyscraper/ }).click();
  await page.getByRole("link", { name: /^Practise/ }).click();
  await expect(page.getByRole("grid")).toBeVisible();
  await page.goto("./techniques/forcing-net/");
  await expect(page.getByRole("heading", { name: "Worked example" })).toBeVisible();
  await expect(page.getByRole("link", { name: /^Practise/ })).toHaveCount(0);
});
