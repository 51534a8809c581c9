// A seeded player presses anything. A panic or a console error fails the test.

import { seededRandom } from "./support/game.js";
import { expect, test } from "./support/test.js";

const ROUNDS = 10;
const PRESSES_A_ROUND = 500;

/** Runs in the page, where thousands of presses take seconds. Returns the address after each. */
async function pressAtRandom(choices) {
  const codes = [..."123456789123456789"].map((digit) => [`Digit${digit}`, digit]);
  codes.push(...[..."wasdeeeenpfzzyhhhrcb"].map((it) => [`Key${it.toUpperCase()}`, it]));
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
  const [random, visited] = [seededRandom(2026), []];
  for (let round = 0; round < ROUNDS; round += 1) {
    await page.goto("./");
    await expect(page.getByRole("dialog")).toBeVisible();
    const choices = Array.from({ length: PRESSES_A_ROUND }, () => random(1 << 24));
    visited.push(...(await page.evaluate(pressAtRandom, choices)));
    await expect(page.locator("html")).not.toHaveAttribute("data-crashed");
  }
  expect(new Set(visited).size).toBeGreaterThan(4);
  expect(visited.filter((address) => address === "/").length).toBeGreaterThan(500);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("damaged");
});
