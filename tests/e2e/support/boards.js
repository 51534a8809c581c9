// Puzzles of every kind but the classic, as puzzle lines.

import { button, dialog, EASY } from "./game.js";
import { named } from "./languages.js";
import { expect } from "./test.js";

/** The first cage has twelve combinations, and the last is in two pieces. */
export const CAGED = `${EASY}/cages=20:5+6+7+8,12:2+3+11,15:15+16+17,8:10+18`;

/** The rows of its solution are 1234, 3412, 2143 and 4321. */
export const FOUR = "1..4.41..14.43.1";

/** The rows of its solution begin 123456, 456123 and 231564. */
export const SIX = "1.3.56.561.32.15.456.2.13.264..45.12";

/** Every rule at once. */
export const MIXED = "1234............/x/regions=1112122233343444/cages=5:5+6";

export const rules = (page) => page.getByRole("dialog", { name: named("board-rules.rules") });

/** Opens a puzzle of a kind that the player has not seen, and stops at its rules. */
export async function openNewKind(page, line) {
  await page.goto(`./?p=${encodeURIComponent(line)}`);
  await expect(rules(page)).toBeVisible();
}

export async function closeRules(page) {
  await button(page, named("rule-pictures.understood")).click();
  await expect(dialog(page)).toHaveCount(0);
}
