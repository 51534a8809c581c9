// Times hints in the worker of the site in dist/, and prints the milliseconds as JSON. The argument
// is a file with one puzzle's requests on each line.

import { readFile } from "node:fs/promises";
import { serve } from "../../../tests/e2e/support/server.js";
import { browser, inNewPage } from "./page.js";

const lines = (await readFile(process.argv[2], "utf8")).trim().split("\n");
const site = await serve({ gzip: true });

async function timeHints(lines) {
  const worker = new Worker("assistant-worker_loader.js");
  const reply = () =>
    new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
  await reply();
  worker.postMessage("en");
  const times = [];
  for (const request of lines.flatMap((line) => JSON.parse(line))) {
    const start = performance.now();
    worker.postMessage(Uint8Array.from(request));
    const { data } = await reply();
    times.push(performance.now() - start);
    if (data.length < 81) throw new Error("The worker gave no hint");
  }
  return times;
}

const times = await inNewPage(site, async (page) => {
  await page.goto("./");
  return page.evaluate(timeHints, lines);
});
await browser.close();
await site.stop();
console.log(JSON.stringify(times));
