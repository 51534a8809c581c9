// The clock runs only during play, and its ticks touch nothing else.

import {
  button,
  cell,
  clock,
  continueGame,
  dialog,
  fromMenu,
  goTo,
  startGame,
} from "./support/game.js";
import { savedGame } from "./support/store.js";
import { expect, test } from "./support/test.js";

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);

const INTERRUPTIONS = {
  "the menu": [(page) => button(page, "Menu").click(), (page) => button(page, "Close").click()],
  "a pause": [(page) => fromMenu(page, "Pause"), (page) => button(page, "Resume").click()],
  "the start screen": [(page) => fromMenu(page, "New puzzle"), continueGame],
  "another page": [(page) => goTo(page, "Settings"), (page) => button(page, "Back").click()],
  "a hidden tab": [(page) => setHidden(page, true), (page) => setHidden(page, false)],
};

/** What `act` changes in the document: a cell's number, or the name of the nearest part. */
async function changedBy(page, act) {
  await page.evaluate(() => {
    window.changed = new Set();
    const parts = "[data-cell], [role=timer], button, [role=status], body";
    new MutationObserver((records) => {
      for (const { target } of records) {
        const part = (target.closest ? target : target.parentElement)?.closest(parts);
        window.changed.add(
          part?.dataset.cell ?? part?.role ?? part?.textContent.trim() ?? "outside",
        );
      }
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  await act();
  return page.evaluate(() => [...window.changed].sort());
}

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: "2026-06-01T12:00:00Z" });
  await page.clock.pauseAt("2026-06-01T12:00:01Z");
  await startGame(page);
  await page.clock.runFor(2500);
  await expect(clock(page)).toHaveText("0:02");
});

test("the clock counts only the time of play", async ({ page }) => {
  let seconds = 2;
  for (const [name, [leave, comeBack]] of Object.entries(INTERRUPTIONS)) {
    await test.step(`it stops, and is saved, for ${name}`, async () => {
      await leave(page);
      await page.clock.runFor(4000);
      expect((await savedGame(page)).time).toBe(seconds * 1000 + 500);
      await comeBack(page);
      await expect(clock(page)).toHaveText(`0:0${seconds}`);
      await page.clock.runFor(1000);
      seconds += 1;
      await expect(clock(page)).toHaveText(`0:0${seconds}`);
    });
  }

  await test.step("neither sleep nor the system time moves it", async () => {
    await page.clock.fastForward("30:00");
    await page.clock.setSystemTime("2031-01-01T00:00:00Z");
    await page.clock.runFor(1000);
    await expect(clock(page)).toHaveText(`0:0${seconds + 1}`);
  });

  await test.step("a pause hides the digits", async () => {
    await expect(page.locator("[data-given] span:visible")).not.toHaveCount(0);
    await fromMenu(page, "Pause");
    await expect(dialog(page)).toHaveAccessibleName("Paused");
    await expect(page.locator("[data-given] span:visible")).toHaveCount(0);
  });
});

test("a tick and a note change only their own parts of the page", async ({ page }) => {
  await test.step("a tick changes only the clock", async () => {
    await cell(page, 40).click();
    expect(await changedBy(page, () => page.clock.runFor(3000))).toEqual(["timer"]);
  });

  await test.step("a note changes only its cell, Undo and the announcement", async () => {
    await page.keyboard.press("e");
    const index = await page.locator("[aria-selected=true]").getAttribute("data-cell");
    const note = () => page.keyboard.press("Shift+Digit3");
    expect(await changedBy(page, note)).toEqual([index, "Undo", "status"]);
  });
});
