// A seeded player with two thumbs, who overlaps, slides and taps twice, loses no tap and no life.

import { finger, middleOf, PHONE } from "../support/android.js";
import {
  blanks,
  button,
  cell,
  EASY,
  key,
  openPuzzle,
  readBoard,
  seededRandom,
  useSettings,
} from "../support/game.js";
import { Player } from "../support/player.js";
import { expect, test } from "../support/test.js";

const BURSTS = 16;
const MOVES_A_BURST = 6;
/** A setting is on in a run if it shares an odd number of bits with the run's number. So every two
 * settings meet in all four ways. */
const SETTINGS = {
  digit_first: 1,
  quick_ending: 2,
  expert_tools: 4,
  pad_on_left: 8,
  all_notes: 7,
  tidy_notes: 11,
};
const RUNS = 16;
const SIZES = [
  [390, 720],
  [360, 640],
  [375, 553],
];

/** Where each thing that the player taps is. They look once, as the keys never move. */
async function placesOn(page, isExpert) {
  const controls = [
    ...blanks(EASY).map((index) => [index, cell(page, index)]),
    ...[..."123456789"].map((digit) => [digit, key(page, digit)]),
    ...["Undo", "Erase", ...(isExpert ? [] : ["Notes"])].map((name) => [name, button(page, name)]),
    ...(isExpert ? ["Digit", "Centre", "Corner", "Colour"] : []).map((name) => [
      name,
      page.getByRole("radio", { name }),
    ]),
  ];
  const places = new Map();
  for (const [name, control] of controls) {
    const { x, y, width, height } = await control.boundingBox();
    places.set(name, { x: x + width / 2, y: y + height / 2 });
  }
  return places;
}

/** The strokes of a hurried hand that makes these taps. */
function strokesOf(taps, places, random) {
  const near = ({ x, y }, reach) => ({
    x: x - reach + random(2 * reach + 1),
    y: y - reach + random(2 * reach + 1),
  });
  const strokes = [];
  for (const { on, mayDouble } of taps) {
    for (let turn = mayDouble && random(4) === 0 ? 2 : 1; turn > 0; turn -= 1) {
      const last = strokes.at(-1) ?? { up: 0 };
      const overlaps = strokes.length > 0 && last.on !== on && random(2) === 0;
      const down = last.up + (overlaps ? -5 - random(25) : 30 + random(150));
      const from = near(places.get(on), 10);
      const to = random(4) === 0 ? near(from, 17) : undefined;
      // A slide may come while the other thumb is down. Two on the board would then be a pinch.
      const isPinch = typeof on === "number" && typeof last.on === "number";
      const slidesAt = down + (isPinch || random(2) === 0 ? 35 : 2);
      strokes.push({ on, from, to, down, slidesAt, up: down + 70 + random(50) });
    }
  }
  return strokes;
}

test.use({ ...PHONE, reducedMotion: "no-preference" });

for (let bits = 0; bits < RUNS; bits += 1) {
  const isOn = (name) => (bits & SETTINGS[name]).toString(2).replaceAll("0", "").length % 2 === 1;
  const settings = Object.fromEntries(Object.keys(SETTINGS).map((name) => [name, isOn(name)]));
  const chosen = Object.keys(SETTINGS).filter(isOn);
  const [width, height] = SIZES[bits % SIZES.length];

  test(`at ${width}×${height}, with ${chosen.join(", ") || "nothing on"}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await useSettings(page, { ...settings, mode: "lives" });
    await openPuzzle(page);
    const random = seededRandom(bits + 1);
    const [player, touch] = [new Player(EASY, settings, random), await finger(page)];
    const places = await placesOn(page, settings.expert_tools);

    for (let burst = 0; burst < BURSTS; burst += 1) {
      const taps = Array.from({ length: MOVES_A_BURST }, () => player.move()).flat();
      const strokes = strokesOf(taps, places, random);
      let pause = 1000;
      if (random(4) === 0) {
        await touch.tap(await middleOf(button(page, "Pause the game")));
        const resume = await middleOf(button(page, "Resume"));
        await touch.tap(resume);
        // On the very spot, a tap cannot be told from a double tap, and with Digit first only selects.
        const isOnSpot = ({ from }) => Math.hypot(from.x - resume.x, from.y - resume.y) <= 32;
        pause = settings.digit_first && isOnSpot(strokes[0]) ? 500 : 200;
      }
      await touch.play(strokes, pause);
      expect(await readBoard(page), JSON.stringify(strokes)).toMatchObject(player.board());
    }
    await expect(page.getByRole("img", { name: "Lives: 3 of 3" })).toBeVisible();
  });
}
