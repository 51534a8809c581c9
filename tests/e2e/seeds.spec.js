import { readFileSync } from "node:fs";
import { readBoard, startGame } from "./support/game.js";
import { expect, test } from "./support/test.js";

// A Rust test holds the native generator to the same file.
const SEEDS = readFileSync(new URL("../data/seeds.tsv", import.meta.url), "utf8");

for (const line of SEEDS.trim().split(/\r?\n/)) {
  const [level, seed, puzzle] = line.split("\t");

  test(`a seed gives the same ${level} puzzle in the browser as natively`, async ({ page }) => {
    await page.addInitScript((seed) => {
      crypto.getRandomValues = (bytes) => {
        bytes.set(new Uint8Array(BigUint64Array.of(BigInt(seed)).buffer, 0, bytes.length));
        return bytes;
      };
    }, seed);
    await startGame(page, { level: new RegExp(`^${level}$`, "i") });
    expect((await readBoard(page)).givens).toBe(puzzle);
  });
}
