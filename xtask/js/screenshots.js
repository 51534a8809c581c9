// Photographs the site in dist/, for the browser's install dialog, a chat's preview and the README.

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/e2e/support/browser.js";
import { button, cell, openPuzzle, readBoard } from "../../tests/e2e/support/game.js";
import { serve } from "../../tests/e2e/support/server.js";

/** A Hard puzzle that needs an XY-wing. */
const PUZZLE = "7.16......9..8...6.86..3..24......3.....37.5..1...9..76.7....18...9....483..6....";
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
const DESKTOP = { viewport: { width: 1440, height: 900 } };

const site = await serve();
const browser = await chromium.launch(launchOptions);

async function open(options) {
  const page = await browser.newPage({
    baseURL: site.url,
    locale: "en-GB",
    serviceWorkers: "block",
    ...options,
  });
  await page.clock.install();
  return page;
}

async function shoot(page, path) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  await page.screenshot({ path, animations: "disabled" });
}

/** Follows hints, and stops at the last stage of the first wing. */
async function playUntilWing(page) {
  await openPuzzle(page, PUZZLE);
  await page.clock.runFor(252_000);
  for (let hints = 0; hints < 81; hints++) {
    for (let stage = 1; stage <= 3; stage++) await page.keyboard.press("h");
    const title = await page.locator(".hint[data-stage='3'] h2").innerText();
    if (title.includes("wing")) return;
    await page.keyboard.press("Enter");
  }
  throw new Error("No hint showed a wing");
}

/** Closes the hint, fills in the notes and selects a digit that they still have. */
async function studyNotes(page) {
  await page.keyboard.press("Escape");
  await button(page, "All notes").click();
  const { digits, notes } = await readBoard(page);
  const isNoted = (digit, index) => index > 27 && notes.join("").includes(digit);
  await cell(page, [...digits].findIndex(isNoted)).click();
}

const phone = await open(PHONE);
await playUntilWing(phone);
await shoot(phone, "public/screenshots/hint.png");
const board = await phone.locator(".board-box").screenshot({ animations: "disabled" });
await studyNotes(phone);
await shoot(phone, "public/screenshots/play.png");
await phone.emulateMedia({ colorScheme: "dark" });
await phone.goto("./");
await button(phone, "Play").waitFor();
const start = await phone.screenshot({ animations: "disabled" });

const desktop = await open({ ...DESKTOP, colorScheme: "dark" });
await playUntilWing(desktop);
await studyNotes(desktop);
await shoot(desktop, "public/screenshots/wide.png");

const shots = ["play", "hint"].map((name) => readFile(`public/screenshots/${name}.png`));
const image = (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`;
const sheet = await open({ viewport: { width: 1266, height: 892 } });
await sheet.setContent(`
  <style>
    body { display: flex; gap: 24px; margin: 24px; background: #d9d5ca }
    img { width: 390px; border-radius: 28px }
  </style>
  ${[...(await Promise.all(shots)), start].map(image).join("")}`);
await sheet.screenshot({ path: "docs/screenshot.png" });

// It has no sentence, as every language shares it. Some chats show only its middle square.
const preview = await open({ viewport: { width: 1200, height: 630 } });
await preview.setContent(`
  <style>
    body { display: flex; justify-content: center; margin: 35px; background: #f6f3ec }
    img { width: 560px; border-radius: 12px; box-shadow: 0 8px 40px #0002 }
  </style>
  ${image(board)}`);
await preview.screenshot({ path: "public/screenshots/preview.png" });

await browser.close();
await site.stop();
