// What the measurements share: pages to measure in, and a clock for the paint.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../../tests/e2e/support/browser.js";

export const browser = await chromium.launch(launchOptions);

/** A page of `site` in a new profile with a phone's screen, and its DevTools session. */
export async function newPage(site, device = {}) {
  const viewport = { width: 390, height: 844 };
  const context = await browser.newContext({
    baseURL: site.url,
    locale: "en-GB",
    viewport,
    ...device,
  });
  const page = await context.newPage();
  return [page, await context.newCDPSession(page)];
}

export async function inNewPage(site, measure) {
  const [page, session] = await newPage(site);
  const result = await measure(page, session);
  await page.context().close();
  return result;
}

/** Makes `window.painted` the time from each such event to the end of the frame that follows. */
export function timeToPaint(page, type) {
  return page.evaluate((type) => {
    const time = ({ timeStamp }) => {
      window.painted = new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          const hasBoard =
            document.querySelector("[data-given]") && !document.querySelector(":modal");
          resolve(hasBoard ? performance.now() - timeStamp : null);
        };
        // A message posted from a frame arrives once that frame is painted.
        requestAnimationFrame(() => port2.postMessage(0));
      });
    };
    addEventListener(type, time, { capture: true });
  }, type);
}

/** The time from a click on `link` to the end of the first frame in which `selector` matches. */
export function timeFromClick(link, selector) {
  return link.evaluate(async (link, selector) => {
    const start = performance.now();
    link.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  }, selector);
}
