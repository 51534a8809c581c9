// The review of a finished game.

import { expectAccessible } from "./support/axe.js";
import { button, EASY, enter, openPuzzle, results, solve, win } from "./support/game.js";
import { HARD } from "./support/puzzles.js";
import { expect, test } from "./support/test.js";

const slider = (page) => page.getByRole("slider", { name: "Timeline" });

const digits = (page) =>
  page.getByRole("cell").evaluateAll((all) => all.map((it) => it.dataset.digit ?? ".").join(""));

async function openReview(page) {
  await results(page).getByRole("link", { name: "Review" }).click();
  await expect(slider(page)).toBeAttached();
}

/** Stops the page's clocks, so that only `page.clock.runFor` moves them. */
async function holdTime(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 500);
}

test("a win is scrubbed, replayed and explained, also after a reload", async ({ page }) => {
  await page.clock.install();
  await openPuzzle(page);
  await enter(page, 3, 6);
  await page.clock.runFor(20_000);
  // Wrong, but it repeats nothing.
  await enter(page, 2, 1);
  await page.clock.runFor(70_000);
  await enter(page, 2, 4);
  await page.keyboard.press("h");
  await expect(page.getByRole("heading", { name: /single/ })).toBeVisible();
  await page.keyboard.press("Escape");
  await win(page);
  await openReview(page);
  await page.reload();
  await expect(page.getByText(/^Won · \d+:\d\d$/)).toBeVisible();
  await expect.poll(() => digits(page)).toBe(solve(EASY));

  await slider(page).press("Home");
  await expect.poll(() => digits(page)).toBe(EASY);
  await slider(page).press("ArrowRight");
  await expect(slider(page)).toHaveAttribute("aria-valuetext", /Digit 6: row 1, column 4$/);
  await button(page, "Hints 1").click();
  await expect(slider(page)).toHaveAttribute("aria-valuetext", /Hint: Hidden single$/);
  // The results counted no mistake, and the review says why it has one more wrong digit.
  await expect(button(page, "Mistakes 0")).toBeDisabled();
  await expect(page.getByText("so the results do not count it as a mistake")).toBeVisible();
  await expect(page.locator(".axes")).toHaveText(/^Digits found510\s*0:00Time\d:\d\d$/);
  await button(page, "Not shown in red 1").click();
  await expect(page.getByRole("cell", { name: "Row 1, column 3: 1, wrong" })).toBeVisible();

  const chart = await slider(page).boundingBox();
  await page.mouse.move(chart.x + 5, chart.y + 20);
  await page.mouse.down();
  await page.mouse.move(chart.x + chart.width + 50, chart.y - 50);
  await page.mouse.up();
  await expect.poll(() => digits(page)).toBe(solve(EASY));

  await holdTime(page);
  await button(page, "Replay").click();
  await page.clock.runFor(1000);
  await expect(slider(page)).toHaveValue("2");
  await button(page, "Pause").click();
  await page.clock.runFor(1000);
  await expect(slider(page)).toHaveValue("2");
  await button(page, "Replay").click();
  await page.clock.runFor(40_000);
  await expect(button(page, "Replay")).toBeVisible();
  expect(await digits(page)).toBe(solve(EASY));
  await page.clock.resume();

  await page.getByRole("button", { name: /^The 1 entered at .* On the board for 1\smin/ }).click();
  await expect(page.getByText("in A, but the answer there is 4. It clashed with no")).toBeVisible();
  await page.getByRole("button", { name: /^1\smin.*Technique needed: Hidden single$/ }).click();
  await expect(page.getByText("The red digit was wrong")).toBeVisible();
  expect(await digits(page)).toBe(`5316${EASY.slice(4)}`);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Practise" }).click();
  await expect(page).toHaveURL(/\/techniques\/hidden-single\/practice\/$/);
  await expect(button(page, "Check")).toBeVisible();
});

test("each tab reviews its own game, at an address that lasts", async ({ page, context }) => {
  await openPuzzle(page);
  await win(page);
  const other = await context.newPage();
  await openPuzzle(other, HARD);
  await win(other);
  await openReview(other);
  await expect.poll(() => digits(other)).toBe(solve(HARD));

  await openReview(page);
  await expect.poll(() => digits(page)).toBe(solve(EASY));
  await other.goto(page.url());
  await expect.poll(() => digits(other)).toBe(solve(EASY));
  await other.goto("./review/");
  await expect.poll(() => digits(other)).toBe(solve(HARD));
  await expect(other).toHaveURL(/review\/\?game=\d+-\w{8}$/);
  await other.goto("./review/?game=<b>");
  await expect(other.getByRole("heading", { name: "This game is not here" })).toBeVisible();
});
