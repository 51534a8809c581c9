// Answers to exercises, found without the app's engine. A removal is `[cell, digit]`.

import { button, select } from "./game.js";

const range = [...Array(9).keys()];
const DIGITS = [..."123456789"];

export const HOUSES = range.flatMap((n) => [
  range.map((i) => n * 9 + i),
  range.map((i) => i * 9 + n),
  range.map((i) => Math.floor(n / 3) * 27 + (n % 3) * 3 + Math.floor(i / 3) * 9 + (i % 3)),
]);

/** The removals of those of `digits` that `cells` have. */
const removals = (notes, cells, digits) =>
  cells.flatMap((it) =>
    digits.filter((digit) => notes[it].includes(digit)).map((digit) => [it, digit]),
  );

const places = (notes, house, digit) => house.filter((it) => notes[it].includes(digit));

/** What each naked pair removes. */
export const nakedPairs = (notes) =>
  HOUSES.flatMap((house) =>
    [...new Set(house.map((it) => notes[it]))]
      .filter((pair) => pair.length === 2 && house.filter((it) => notes[it] === pair).length === 2)
      .map((pair) =>
        removals(
          notes,
          house.filter((it) => notes[it] !== pair),
          [...pair],
        ),
      ),
  ).filter((found) => found.length > 0);

/** What each digit removes whose places in one house all lie in another. */
const lockedCandidates = (notes) =>
  HOUSES.flatMap((house) =>
    DIGITS.flatMap((digit) => {
      const own = places(notes, house, digit);
      const covers = HOUSES.filter(
        (other) => own.length > 1 && own.every((it) => other.includes(it)),
      );
      return covers.map((other) =>
        removals(
          notes,
          other.filter((it) => !own.includes(it)),
          [digit],
        ),
      );
    }),
  );

const hiddenPairs = (notes) =>
  HOUSES.flatMap((house) =>
    DIGITS.map((digit) => {
      const own = places(notes, house, digit);
      const others = DIGITS.filter((other) => `${places(notes, house, other)}` !== `${own}`);
      return own.length === 2 && others.length === 7 ? removals(notes, own, others) : [];
    }),
  );

/** What one step of Medium removes. */
export const simpleRemovals = (notes) =>
  [lockedCandidates, nakedPairs, hiddenPairs]
    .flatMap((find) => find(notes))
    .find((it) => it.length > 0);

/** Marks a digit in a cell of an exercise. */
export async function mark(page, [index, digit]) {
  await select(page, index);
  await button(page, digit).click();
}
