// A reload or Back returns to what a page showed.

import { openFirstGame, ROW, startButton } from "./support/first-game.js";
import {
  button,
  cell,
  dialog,
  fromMenu,
  goTo,
  key,
  openPuzzle,
  play,
  reach,
  readBoard,
  results,
  useSettings,
  win,
} from "./support/game.js";
import { mark, nakedPairs } from "./support/patterns.js";
import { EASY_CODE, HARD, HARD_CODE, XY_CHAIN } from "./support/puzzles.js";
import { expect, test } from "./support/test.js";

const heading = (page, name) => page.getByRole("heading", { name });
const choice = (page, name) => page.getByRole("radio", { name, exact: true });

/** All that the page says and draws, with its controls' states. */
const shown = (page) => page.getByRole("main").ariaSnapshot();

async function expectAgainAfter(page, act) {
  await expect(page.locator("[aria-busy], .waiting")).toHaveCount(0);
  const before = await shown(page);
  await act();
  await expect.poll(() => shown(page)).toBe(before);
}

const reloads = (page) => expectAgainAfter(page, () => page.reload());

const comesBack = (page) =>
  expectAgainAfter(page, async () => {
    await page.getByRole("link", { name: "Settings" }).click();
    await expect(heading(page, "Settings")).toBeVisible();
    await page.goBack();
  });

/** Goes to an address of the app as Forward would, which spares a load for each. */
const travelTo = (page, address) =>
  page.evaluate((address) => {
    history.pushState(0, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
  }, address);

test("the solution keeps its puzzle and its step", async ({ page }) => {
  await openPuzzle(page);
  await win(page);
  await test.step("a review keeps its place too", async () => {
    await results(page).getByRole("link", { name: "Review" }).click();
    await page.getByRole("slider").press("Home");
    await page.getByRole("slider").press("ArrowRight");
    await expect(page).toHaveURL(/\?game=[\w-]+&move=1$/);
    await reloads(page);
    await travelTo(page, `${page.url()}000`);
    await expect(heading(page, "Nothing is at this address")).toBeVisible();
  });

  await openPuzzle(page, HARD);
  await fromMenu(page, "Solution");
  await expect(page.locator(".sentences")).toBeVisible();
  await button(page, /^25 /).click();
  await expect(page).toHaveURL(`solution/?p=${HARD_CODE}&step=25`);
  await expect(page.locator(".sentences")).toBeVisible();
  await reloads(page);
  await button(page, "Previous step").click();
  await expect(heading(page, "Step 24 of")).toBeVisible();
  await expect(page.locator(".sentences")).toBeVisible();
  await comesBack(page);

  await test.step("with no puzzle named or on the board, it is the last finished one's", async () => {
    await travelTo(page, "solution/");
    await expect(page).toHaveURL(`solution/?p=${EASY_CODE}`);
  });
});

test("all steps keep their position, with what hints ruled out, and the open step", async ({
  page,
}) => {
  await useSettings(page, { expert_tools: true });
  await openPuzzle(page, XY_CHAIN);
  await reach(page, 3);
  await page.keyboard.press("Enter");
  await expect(page.locator(".hint[data-stage='3']")).toHaveCount(0);
  await button(page, /^All steps/).click();
  await button(page, /^XY-chain/)
    .last()
    .click();
  await expect(page.locator(".sentences")).toBeVisible();
  await reloads(page);
  await comesBack(page);
  for (const damaged of [page.url().replace(/.&step/, "&step"), `${page.url()}000`]) {
    await travelTo(page, damaged);
    await expect(heading(page, "Nothing is at this address")).toBeVisible();
    await page.goBack();
    await expect(page.locator(".sentences")).toBeVisible();
  }
});

test("the calendar keeps its day", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-15T12:00:00");
  await page.goto("daily/");
  await button(page, "Previous month").click();
  await expect(page).toHaveURL("daily/?day=2026-02-28");
  await reloads(page);

  await test.step("also one that is chosen after a dialog, whose entry the next page takes", async () => {
    await button(page, /^Easy/).click();
    await expect(cell(page, 0)).toBeVisible();
    await win(page);
    await page.goBack();
    await button(page, /^Easy/).click();
    await button(dialog(page), "Close").click();
    await button(page, /^10 February/).click();
    await expect(page).toHaveURL("daily/?day=2026-02-10");
    await comesBack(page);
  });

  await test.step("a held key changes the address less often than Safari allows", async () => {
    const changes = await page.getByRole("grid").evaluate(async (grid) => {
      let count = 0;
      navigation.addEventListener("currententrychange", () => count++);
      for (let press = 0; press < 101; press++) {
        const key = press % 2 ? "ArrowLeft" : "ArrowRight";
        grid.dispatchEvent(new KeyboardEvent("keydown", { key: press < 100 ? key : "ArrowUp" }));
        await new Promise((resolve) => setTimeout(resolve));
      }
      return count;
    });
    expect(changes).toBeLessThan(75);
    await expect(page).toHaveURL("daily/?day=2026-02-03");
  });
});

test("a printout keeps its choices and its puzzles", async ({ page }) => {
  await page.goto("print/");
  await choice(page, "Six new").check();
  await choice(page, "Medium").check();
  await page.getByRole("switch", { name: "Solutions" }).click();
  await expect(page.locator(".paper figcaption")).toHaveText(Array(12).fill(/Medium/));
  await reloads(page);
  await comesBack(page);
  const first = await page.locator(".paper code").first().textContent();
  await button(page, "Other puzzles").click();
  await expect(page.locator(".paper code").first()).not.toHaveText(first);

  await test.step("the current puzzle stays when another is played", async () => {
    await openPuzzle(page, HARD);
    await goTo(page, "Print");
    await expect(page.locator(".paper code")).toHaveText(HARD_CODE);
    await expectAgainAfter(page, async () => {
      const address = page.url();
      await travelTo(page, "./");
      await play(page);
      await travelTo(page, address);
    });
  });
});

test("a lesson, an exercise and the first game stay where they were", async ({ page }) => {
  await test.step("a lesson", async () => {
    await page.goto("techniques/naked-pair/");
    await button(page, "Next step").click();
    await expect(page).toHaveURL("techniques/naked-pair/?step=2");
    await reloads(page);
  });

  await test.step("an exercise, with its marks and its help", async () => {
    await page.getByRole("link", { name: /^Practise/ }).click();
    await expect(cell(page, 0)).toBeVisible();
    await mark(page, nakedPairs((await readBoard(page)).notes)[0][0]);
    await button(page, "Hint").click();
    await expect(button(page, "Show more")).toBeVisible();
    const board = await readBoard(page);
    await page.reload();
    await expect(button(page, "Show more")).toBeVisible();
    expect(await readBoard(page)).toEqual({ ...board, selected: [] });
  });

  await test.step("the first game", async () => {
    const solution = await openFirstGame(page);
    await startButton(page).click();
    await cell(page, ROW).click();
    await key(page, solution[ROW]).click();
    await expect(page).toHaveURL("first-game/?step=3");
    await reloads(page);
  });
});

test("an address that names nothing says so, and leads on", async ({ page }) => {
  await page.goto("statistics/?games=daily&level=har");
  await button(page, "Open the page afresh").click();
  await expect(page).toHaveURL("statistics/?games=regular");
  for (const address of [
    `solution/?p=${HARD_CODE.slice(0, -3)}`,
    `solution/?p=${HARD_CODE}&step=999`,
    `solution/?p=${HARD_CODE}&link=99`,
    `steps/?p=${HARD_CODE}`,
    "daily/?day=9999-01-01",
    "daily/?day=1999-01-01",
    `print/?p=${HARD_CODE}&count=4&level=easy`,
    "techniques/x-wing/?step=99",
    "first-game/?step=8",
  ]) {
    await test.step(address, async () => {
      await travelTo(page, address);
      await expect(heading(page, "Nothing is at this address")).toBeVisible();
      if (address.includes("x-wing")) await expect(heading(page, "X-wing")).toBeVisible();
      await page.goBack();
      await expect(choice(page, "Regular games")).toBeChecked();
    });
  }
});
