// Gives photos, and altered copies of them, to the Import page of the site in dist/, and prints
// counts and times as JSON. The argument is the photos' folder.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readBoard } from "../../../tests/e2e/support/game.js";
import { serve } from "../../../tests/e2e/support/server.js";
import { watchWorkerMemory } from "./memory.js";
import { browser, inNewPage } from "./page.js";

const folder = process.argv[2];
const list = (await readFile(join(folder, "expected.tsv"), "utf8")).trim().split("\n");
const photos = list.map((line) => line.split("\t"));

/** How each set alters the photo with this number. */
const SETS = {
  "Photos as they are": () => undefined,
  "Turned by any angle": (number) => ({ degrees: (number * 137.5) % 360 }),
  "At half the size": () => ({ scale: 0.5 }),
  "At 30% of the brightness": () => ({ filter: "brightness(0.3)" }),
};

/** In the page: picks the photo, or an altered JPEG of it. */
async function pick([base64, change]) {
  let blob = new Blob([Uint8Array.fromBase64(base64)]);
  if (change) {
    const photo = await createImageBitmap(blob);
    const { degrees = 0, filter = "none", pixels } = change;
    const scale = pixels ? Math.sqrt(pixels / photo.width / photo.height) : (change.scale ?? 1);
    const [width, height] = [photo.width * scale, photo.height * scale];
    const angle = (degrees * Math.PI) / 180;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)].map(Math.abs);
    const canvas = new OffscreenCanvas(width * cos + height * sin, width * sin + height * cos);
    const context = Object.assign(canvas.getContext("2d"), { filter });
    context.translate(canvas.width / 2, canvas.height / 2);
    context.rotate(angle);
    context.drawImage(photo, -width / 2, -height / 2, width, height);
    blob = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
  }
  const transfer = new DataTransfer();
  transfer.items.add(new File([blob], "photo.jpg", { type: "image/jpeg" }));
  const input = Object.assign(document.querySelector("[capture]"), { files: transfer.files });
  window.times = { picked: performance.now() };
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

/** In the page: notes when the scanner is given a picture, and when it answers. */
function timeScanner() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.length > 100_000) {
      window.times.asked = performance.now();
      const note = () => Object.assign(window.times, { answered: performance.now() });
      this.addEventListener("message", note, { once: true });
    }
    post.call(this, message);
  };
}

async function read(page, name, change) {
  await page.getByRole("button", { name: "Clear" }).click();
  await page.evaluate(pick, [await readFile(join(folder, name), "base64"), change]);
  await page.locator(".straightened canvas[width], .source [role=alert]").waitFor();
  const { givens } = await readBoard(page);
  const isRefused = (await page.getByRole("alert").count()) > 0;
  return { givens, isDoubted: isRefused || (await page.locator(".cell.doubtful").count()) > 0 };
}

const site = await serve({ gzip: true });
const samples = await inNewPage(site, async (page) => {
  await page.addInitScript(timeScanner);
  await watchWorkerMemory(page, "scanner");
  await page.goto("./open/");
  const sets = [];
  for (const [name, change] of Object.entries(SETS)) {
    const set = { name, all: photos.length, right: 0, doubted: 0, silent: 0 };
    for (const [number, [photo, expected]] of photos.entries()) {
      const { givens, isDoubted } = await read(page, photo, change(number));
      const isRight = givens === expected;
      if (!isRight) console.error(`${name}: ${photo} is misread`);
      set.right += isRight;
      set.doubted += isRight && isDoubted;
      set.silent += !isRight && !isDoubted;
    }
    sets.push(set);
  }
  const large = { worker: [], whole: [], bytes: [] };
  for (const [photo] of photos.filter((_, number) => number % 4 === 0)) {
    await read(page, photo, { pixels: 12e6 });
    const { picked, asked, answered } = await page.evaluate(() => window.times);
    const scanner = page.workers().find((worker) => worker.url().includes("scanner"));
    large.worker.push(answered - asked);
    large.whole.push(answered - picked);
    large.bytes.push(await scanner.evaluate("wasmBytes()"));
  }
  return { sets, large };
});
await browser.close();
await site.stop();
console.log(JSON.stringify(samples));
