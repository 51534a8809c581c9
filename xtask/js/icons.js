// Draws the app's icons from web/icon.svg.

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/e2e/support/browser.js";

const ROUNDED = "#background { rx: 112px }";
// A mask may cut away everything outside a circle 80% as wide as the icon.
const INSET = "#box { transform-origin: center; scale: 0.8 }";

const ICONS = [
  { name: "icon-192", size: 192, style: ROUNDED },
  { name: "icon-512", size: 512, style: ROUNDED },
  { name: "maskable-512", size: 512, style: INSET },
  // iOS rounds the corners itself.
  { name: "apple-touch-icon", size: 180, style: "" },
];

const drawing = await readFile("web/icon.svg", "utf8");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
for (const { name, size, style } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body { margin: 0 } ${style}</style>${drawing}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
