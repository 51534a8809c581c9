// Racing a friend by links alone.

import {
  boardIsReady,
  button,
  clock,
  dialog,
  EASY,
  fillIn,
  fromMenu,
  openPuzzle,
  readBoard,
  results,
  win,
} from "./support/game.js";
import { box } from "./support/import-page.js";
import { SAMPLE_RACE } from "./support/puzzles.js";
import { expect, test, watchForProblems } from "./support/test.js";

const permissions = ["clipboard-read", "clipboard-write"];
const heading = (scope, name) => scope.getByRole("heading", { name });
const nameField = (page) => page.getByRole("textbox", { name: /^Your name/ });

test.use({ permissions });

/** Presses a button that copies, and returns the lines and the link. */
async function copy(page, name) {
  await button(page, name).click();
  await expect(page.locator(".sending").getByText("Copied")).toBeVisible();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  return [lines.slice(0, -1), lines.at(-1)];
}

/** Lets the game's clock run for so many seconds, on a page whose time is under control. */
const pass = (page, seconds) => page.clock.runFor(seconds * 1000);

test("two browsers race there and back", async ({ page: anna, browser, site }) => {
  const context = await browser.newContext({ permissions, serviceWorkers: "block" });
  const problems = await watchForProblems(context, site.url);
  const ben = await context.newPage();
  await Promise.all([anna, ben].map((page) => page.clock.install()));

  const challenge = await test.step("Share leads with the result", async () => {
    await openPuzzle(anna);
    await expect(anna.locator(".level")).toHaveText("Easy");
    await fillIn(anna, { leave: 26 });
    await pass(anna, 60);
    await win(anna);
    await button(results(anna), "Share").click();
    await nameField(anna).fill("<b>Anna</b>");
    const [lines, link] = await copy(anna, "Copy the result");
    const time = await clock(anna).textContent();
    expect(lines).toEqual([
      "Nonet · Easy",
      `Solved in ${time}`,
      "No mistakes · no hints",
      "Can you beat me?",
    ]);
    return link;
  });

  await test.step("the friend sees the challenge, and no digit or clock until they start", async () => {
    await ben.goto(challenge);
    await expect(heading(ben, "<b>Anna</b> challenges you")).toBeVisible();
    await expect(ben.locator("[data-given]")).toHaveCount(0);
    await pass(ben, 90);
    await nameField(ben).fill("Ben");
    await button(ben, "Start the race").click();
    await boardIsReady(ben);
    await expect(clock(ben)).toHaveText(/^0:0/);
  });

  await test.step("the bar follows the rival, outlives a reload, and can be hidden", async () => {
    await pass(ben, 20);
    const bar = ben.getByRole("img", { name: "<b>Anna</b>: 25 of 51 cells" });
    await expect(bar).toBeVisible();
    await ben.reload();
    await expect(bar).toBeVisible();
    await fromMenu(ben, "Rival’s progress");
    await ben.keyboard.press("Escape");
    await expect(ben.locator(".rival")).toHaveCount(0);
  });

  const answer = await test.step("the results say who won, and one tap answers", async () => {
    await ben.keyboard.press("f");
    await win(ben);
    await expect(heading(results(ben), /^You win by 0:\d\d$/)).toBeVisible();
    await expect(results(ben).locator(".race-chart path")).toHaveCount(2);
    const [lines, link] = await copy(ben, "Copy the answer");
    expect(lines[1]).toMatch(/^I beat you by 0:\d\d$/);
    return link;
  });

  await test.step("the answer shows both games, with their aids, and keeps the score", async () => {
    await anna.goto(answer);
    await expect(heading(anna, /^Ben wins by 0:\d\d$/)).toBeVisible();
    await expect(anna.locator(".runners .theirs")).toContainText("notes filled in");
    const boards = anna.locator(".boards figcaption");
    await anna.getByRole("slider").fill("150");
    await expect(boards).toHaveText(["You: 25 of 51 cells", "Ben: 51 of 51 cells"]);
    await button(anna, "Replay both games").click();
    await pass(anna, 5);
    await expect(boards.first()).toHaveText("You: 51 of 51 cells");
    await anna.getByRole("link", { name: /^Rivals/ }).click();
    await expect(anna.locator("tbody tr > *")).toHaveText(["Ben", "0", "1", "0"]);
    await anna.goto(challenge);
    await expect(heading(anna, "This is your own game")).toBeVisible();
  });
  expect(problems).toEqual([]);
  await context.close();
});

test("a link that is cut short or changed is refused by name, and still offers its puzzle", async ({
  page,
}) => {
  await page.goto(SAMPLE_RACE.slice(0, 20));
  await expect(page.getByText("The puzzle code is damaged")).toBeVisible();
  for (const link of [SAMPLE_RACE.slice(0, -30), SAMPLE_RACE.replace("&by=RA", "&by=RB")]) {
    expect(link).not.toBe(SAMPLE_RACE);
    await page.goto(link);
    await expect(page.getByText("The link is cut short or changed")).toBeVisible();
  }
  await button(page, "Play the puzzle").click();
  await boardIsReady(page);
  expect((await readBoard(page)).givens).toBe(EASY);
  await expect(dialog(page)).toHaveCount(0);
});

test("an answer that is pasted into Import, in a browser without the game, can be claimed", async ({
  page,
}) => {
  await page.goto("open/");
  const message = `I beat you by 0:51\nhttps://example.org/${SAMPLE_RACE}`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), message);
  await box(page).press("Control+v");
  await expect(heading(page, "Ben challenges you")).toBeVisible();
  await button(page, "That game was mine").click();
  await expect(heading(page, "Ben wins by 0:51")).toBeVisible();
});
