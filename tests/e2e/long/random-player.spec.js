// A seeded player presses anything. A panic or a console error fails the test.

import {
  afterPaint,
  blanks,
  button,
  cell,
  deafen,
  readBoard,
  seededRandom,
  startGame,
  useSettings,
} from "../support/game.js";
import { SUB_PATH } from "../support/server.js";
import { records } from "../support/store.js";
import { expect, test } from "../support/test.js";

const ROUNDS = 10;
const PRESSES_A_ROUND = 500;

/** Runs in the page, where thousands of presses take seconds. Returns the address after each. */
async function pressAtRandom(choices) {
  const codes = [..."123456789123456789"].map((digit) => [`Digit${digit}`, digit]);
  codes.push(...[..."wasdeeeenpfzzyhhhrcbxvllktg"].map((it) => [`Key${it.toUpperCase()}`, it]));
  codes.push(
    ...["ArrowUp", "ArrowRight", "Delete", "Enter", "Enter", "Escape"].map((it) => [it, it]),
  );
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  const visited = [];
  for (const choice of choices) {
    const scope = document.querySelector("dialog:modal") ?? document;
    const hasKeys = scope.querySelector(".board[role=grid]");
    const pick = (list) => list[(choice >> 4) % list.length];
    if (hasKeys && choice % 16 < 11) {
      const [code, key] = pick(codes);
      const init = { code, key, shiftKey: choice % 16 < 3, bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
    } else {
      const selector =
        hasKeys && choice % 16 < 13 ? ".cell" : "button, a[href], [type=radio], summary";
      pick([...scope.querySelectorAll(selector)])?.click();
    }
    await nextTask();
    visited.push(location.pathname);
  }
  return visited;
}

test.use({ reducedMotion: "no-preference" });

test("5,000 random presses, with reloads, break nothing", async ({ page }) => {
  test.slow();
  await page.addInitScript(() => {
    // These would stop at a window of the system's own.
    window.print = () => {};
    HTMLInputElement.prototype.showPicker = () => {};
    // Two quick presses of Back must not leave the page in mid-round.
    history.back = () => {
      const previous = navigation.entries()[navigation.currentEntry.index - 1];
      if (!previous?.sameDocument) return;
      const { committed, finished } = navigation.traverseTo(previous.key);
      Promise.allSettled([committed, finished]);
    };
  });
  await useSettings(page, { expert_tools: true });
  const [random, visited] = [seededRandom(2026), []];
  for (let round = 0; round < ROUNDS; round += 1) {
    await page.goto("./");
    await expect(page.getByRole("dialog")).toBeVisible();
    const choices = Array.from({ length: PRESSES_A_ROUND }, () => random(1 << 24));
    visited.push(...(await page.evaluate(pressAtRandom, choices)));
    await expect(page.locator("html")).not.toHaveAttribute("data-crashed");
  }
  expect(new Set(visited).size).toBeGreaterThan(4);
  expect(visited.filter((address) => address === SUB_PATH).length).toBeGreaterThan(500);
  expect(await records(page, "damaged:")).toEqual({});
});

test("a page killed after each of 50 random moves resumes where it was", async ({ page }) => {
  test.slow();
  await deafen(page, ["pagehide", "visibilitychange", "beforeunload"]);
  await startGame(page, { level: "Hard" });
  const start = await readBoard(page);
  const [random, empty] = [seededRandom(7), blanks(start.givens).slice(0, 6)];
  const state = async () => ({
    ...(await readBoard(page)),
    selected: [],
    mistakes: await page.locator(".mistakes").textContent(),
  });
  for (let move = 0; move < 50; move += 1) {
    const digit = `Digit${1 + random(9)}`;
    await cell(page, empty[random(6)]).dispatchEvent("click");
    await page.keyboard.press([digit, digit, `Shift+${digit}`, "Delete", "z", "y", "f"][random(7)]);
    const before = await state();
    await afterPaint(page);
    await page.reload();
    await button(page, /^Continue/).dispatchEvent("click");
    expect(await state()).toEqual(before);
  }
  for (let move = 0; move < 50; move += 1) await page.keyboard.press("z");
  expect({ ...(await readBoard(page)), selected: [] }).toEqual(start);
});
