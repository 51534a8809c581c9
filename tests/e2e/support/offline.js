import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The release site for the path `/sub/`, which `cargo xtask test` writes. */
export const RELEASE = fileURLToPath(new URL("../../../target/releases/first", import.meta.url));

/** What the build told the service worker in `folder`: its `id`, `files` and `routes`. */
export async function contentsOf(folder) {
  if (!existsSync(folder)) throw new Error(`No ${folder}: run \`cargo xtask test browser\``);
  const script = await readFile(join(folder, "service-worker.js"), "utf8");
  return JSON.parse(script.match(/^const RELEASE = (.*);$/m)[1]);
}

/** Waits until the whole app is kept for offline use. */
export async function becomesOffline(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** The names of the caches that hold a release. */
export const releaseCaches = (page) =>
  page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith("nonet:")));

/** One visit that presses nothing, after which the server is gone. */
export async function visitOnce(page, site, address = "./") {
  await page.goto(address);
  await becomesOffline(page);
  await site.stop();
}
