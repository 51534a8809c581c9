// Playing Nonet as a person does: through roles, names and the board's documented attributes.

import { named } from "./languages.js";
import { expect } from "./test.js";

/** An Easy puzzle. Its first row is `53..7....`, and that of its solution `534678912`. */
export const EASY =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/** A given on the app's board, and not on the one that the page shows before it. */
export const LIVE_GIVEN = "main:not(#skeleton) [role=grid] [data-given]";

export const cells = (page) => page.getByRole("gridcell");
export const cell = (page, index) => page.locator(`[role=grid] [data-cell="${index}"]`);
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const key = (page, digit) =>
  page.getByRole("button", { name: new RegExp(`^${digit}\\p{P}`, "u") });
export const clock = (page) => page.getByRole("timer");
export const dialog = (page) => page.locator("dialog:modal");
export const results = (page) => page.getByRole("dialog", { name: named("results.results") });
export const hint = (page) => page.getByRole("region", { name: named("play.hint") });
export const announcement = (page) => page.locator("body > [role=status]");

/** Opens the app, and starts a generated game. */
export async function startGame(page, choices) {
  await page.goto("./");
  await play(page, choices);
}

/** Presses Play in the start screen, after choosing a `level` and a `mode` by their names. */
export async function play(page, { level, mode } = {}) {
  for (const name of [level, mode].filter(Boolean)) {
    await page.getByRole("radio", { name, exact: true }).check();
  }
  await button(page, named("dialogs.play")).click();
  await boardIsReady(page);
}

/** Opens a puzzle, as 81 cells or a code, as a side game. */
export async function openPuzzle(page, puzzle = EASY) {
  await page.goto(`./?p=${puzzle}`);
  await boardIsReady(page);
}

export async function continueGame(page) {
  await button(page, named("dialogs.continue", " ")).click();
  await boardIsReady(page);
}

export async function boardIsReady(page) {
  await expect(page.locator(LIVE_GIVEN).first()).toBeAttached();
  await expect(dialog(page)).toHaveCount(0);
}

/** Opens the menu, and presses the button, switch or link with this name. */
export async function fromMenu(page, name) {
  await button(page, named("dialogs.menu")).click();
  await dialog(page).getByText(name, { exact: true }).click();
}

/** The pages that are reached from a place, and not from the start screen. */
const PLACE_OF = { "Your games": "Progress", "How to play": "Learn" };

/** Goes from the board to the page with this English name, by links. */
export async function goTo(page, name) {
  await fromMenu(page, PLACE_OF[name] ?? "New puzzle");
  const scope = name in PLACE_OF ? page.getByRole("main") : dialog(page);
  await scope.getByRole("link", { name }).click();
}

/** Goes to a place by the navigation of a page or of the start screen. */
export const toPlace = (page, name) =>
  page.getByRole("navigation").getByRole("link", { name, exact: true }).click();

/** The board: `digits` and `givens` as 81 characters, each cell's `notes`, and lists of cells. */
export function readBoard(page) {
  return page.locator("[role=gridcell]").evaluateAll((all) => {
    const where = (selector) => all.flatMap((it, index) => (it.matches(selector) ? [index] : []));
    return {
      digits: all.map((it) => it.dataset.digit ?? ".").join(""),
      givens: all.map((it) => ("given" in it.dataset ? it.dataset.digit : ".")).join(""),
      notes: all.map((it) => it.dataset.notes ?? ""),
      corners: all.map((it) => it.dataset.corner ?? ""),
      colours: all.map((it) => it.dataset.colour ?? "."),
      selected: where("[aria-selected=true]"),
      red: where("[aria-invalid=true]"),
    };
  });
}

/** Selects a cell by pointer, unless it alone is selected. */
export async function select(page, index) {
  const { selected, digits } = await readBoard(page);
  // A small board's cells are numbered as the top left corner of the large one.
  const size = Math.sqrt(digits.length);
  const number = size < 9 ? Math.floor(index / size) * 9 + (index % size) : index;
  if (`${selected}` !== `${index}`) await cell(page, number).click();
}

/** Enters a digit by pointer. */
export async function enter(page, index, digit) {
  await select(page, index);
  await key(page, digit).click();
}

/** Presses these keys in turn. */
export async function press(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** Sends letters and digits as key events from inside the page, with no frame drawn for each. */
function pressAtOnce(page, characters) {
  return page.evaluate(async (characters) => {
    for (const key of characters) {
      const code = /\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}`;
      const init = { code, key, bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
      // The app's effects are microtasks.
      await Promise.resolve();
    }
  }, characters);
}

/** Enters the solution by keyboard, in the empty cells but the last `leave`. It solves only a classic board. */
export async function fillIn(page, { leave = 0, solution } = {}) {
  const { digits, givens } = await readBoard(page);
  solution ??= solve(givens);
  const empty = blanks(digits).slice(0, -leave || undefined);
  if (empty.length === 0) return;
  await select(page, empty[0]);
  await pressAtOnce(page, empty.map((index) => solution[index]).join("e"));
}

/** Takes back every move and clears the selection, so that the next step has a bare board. */
export async function undoAll(page) {
  await pressAtOnce(page, "z".repeat(20));
  await page.keyboard.press("Escape");
  const { digits, givens, notes, selected } = await readBoard(page);
  expect([digits, notes.join(""), selected], "a bare board").toEqual([givens, "", []]);
}

/** Presses H until the hint is at this stage. */
export async function reach(page, stage) {
  for (let next = 1; next <= stage; next++) {
    await page.keyboard.press("h");
    await expect(hint(page)).toHaveAttribute("data-stage", `${next}`);
  }
}

export async function win(page) {
  await fillIn(page);
  await expect(results(page)).toBeVisible();
}

/** Waits for the save of the last move, which follows its paint. */
export function afterPaint(page) {
  return page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
  );
}

/**
 * Leaves the app, and stores these texts by their keys. An app that is running, or still starting,
 * would race with the write: it saves as it closes, and puts what it shows in the address.
 */
export async function leaveAndStore(page, texts) {
  // Without an icon of its own, a page makes the browser ask for `/favicon.ico`.
  const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
  await page.route("**/blank", (route) => route.fulfill(blank), { times: 1 });
  await page.goto("./blank");
  await page.evaluate((texts) => Object.assign(localStorage, texts), texts);
}

/** Stores these settings before every load of the page, unless some are stored already. */
export function useSettings(page, data) {
  return page.addInitScript(
    (text) =>
      localStorage.getItem("nonet:settings") ?? localStorage.setItem("nonet:settings", text),
    JSON.stringify({ version: 1, data }),
  );
}

export const blanks = (digits) => [...digits].flatMap((it, index) => (it === "." ? [index] : []));

export const PEERS = Array.from({ length: 81 }, (_, cell) => {
  const houses = (it) => [
    Math.floor(it / 9),
    it % 9,
    `${Math.floor(it / 27)}${Math.floor((it % 9) / 3)}`,
  ];
  const shares = (other) => houses(other).some((house, kind) => house === houses(cell)[kind]);
  return [...Array(81).keys()].filter((other) => other !== cell && shares(other));
});

/** The digits that a cell does not see. */
export const candidates = (digits, index) =>
  [..."123456789"].filter((digit) => PEERS[index].every((peer) => digits[peer] !== digit));

/** A solution by plain search, which owes nothing to the app's engine. */
export function solve(digits) {
  const options = blanks(digits).map((index) => [index, candidates(digits, index)]);
  if (options.length === 0) return digits;
  const [index, fewest] = options.reduce((best, it) => (it[1].length < best[1].length ? it : best));
  for (const digit of fewest) {
    const solution = solve(digits.slice(0, index) + digit + digits.slice(index + 1));
    if (solution) return solution;
  }
  return null;
}

/** A seeded source of whole numbers below its argument. */
export function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export const setTheme = (page, theme) =>
  page.evaluate((name) => document.documentElement.setAttribute("data-theme", name), theme);

/** A killed page gets no last word, and a frozen one no news. */
export const deafen = (target, events) =>
  target.addInitScript((names) => {
    for (const name of names) addEventListener(name, (it) => it.stopImmediatePropagation(), true);
  }, events);

export const allNotes = (digits) =>
  [...digits].map((digit, index) => (digit === "." ? candidates(digits, index).join("") : ""));
