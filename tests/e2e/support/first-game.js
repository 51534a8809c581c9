// Playing the guided first game.

import { button, cell, key, readBoard, solve } from "./game.js";
import { named } from "./languages.js";
import { expect } from "./test.js";

/** The cells that the row, the column, the box and the notes are about. */
export const [ROW, COLUMN, BOX, NOTES] = [14, 59, 78, 22];

export const guide = (page) => page.locator(".guide");
export const startButton = (page) => button(page, named("first-game.start"));

export async function openFirstGame(page) {
  await page.goto("./first-game/");
  await expect(startButton(page)).toBeVisible();
  return solve((await readBoard(page)).givens);
}

/** Plays to the end with `use` on each control, and calls `visit` after each press. */
export async function playThrough(
  page,
  { use = (control) => control.click(), visit = () => {} } = {},
) {
  const solution = await openFirstGame(page);
  const move = (index) => [cell(page, index), key(page, "5"), key(page, solution[index])];
  const controls = [
    startButton(page),
    key(page, "1"),
    ...[ROW, COLUMN, BOX].flatMap(move),
    cell(page, NOTES),
    key(page, "2"),
    button(page, named("play.notes")),
    key(page, "2"),
    key(page, "9"),
    button(page, named("play.hint")),
    key(page, "2"),
    key(page, solution[NOTES]),
  ];
  await visit();
  for (const control of controls) {
    await use(control);
    await visit();
  }
  await expect.poll(async () => (await readBoard(page)).digits).toBe(solution);
}
