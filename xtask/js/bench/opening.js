// How soon the app opens: on a first visit, from a link, and from the offline copy.

import { EASY, LIVE_GIVEN, startGame } from "../../../tests/e2e/support/game.js";
import { becomesOffline } from "../../../tests/e2e/support/offline.js";
import { inNewPage, newPage } from "./page.js";

const VISITS = 5;
const LATER_VISITS = 15;
const SLOW_NETWORK = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
const SLOW_CPU = { rate: 4 };

/** Opens `address`, and gives the time at which something matches `selector`. */
export async function timeUntil(page, address, selector) {
  await page.addInitScript((selector) => {
    window.ready = new Promise((resolve) => {
      const check = () => document.querySelector(selector) && resolve(performance.now());
      new MutationObserver(check).observe(document, {
        subtree: true,
        attributes: true,
        childList: true,
      });
    });
  }, selector);
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate("ready");
}

/** In the page: notes the end of the first frame that has a puzzle's givens. */
function timeGivens() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    window.givensPainted = performance.now();
  };
  const look = () =>
    document.querySelector("[data-given]") ? port2.postMessage(0) : requestAnimationFrame(look);
  if (location.search) requestAnimationFrame(look);
}

async function slowVisit(page, session, address, selector) {
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_NETWORK });
  await page.addInitScript(timeGivens);
  const ready = await timeUntil(page, address, selector);
  return { paint: await page.evaluate("window.givensPainted"), ready };
}

/** The samples of each time that `visit` gives. */
async function visits(site, visit) {
  const samples = { paint: [], ready: [] };
  for (let turn = 0; turn < VISITS; turn++) {
    const times = await inNewPage(site, visit);
    for (const [name, time] of Object.entries(times)) samples[name].push(time);
  }
  return samples;
}

export const firstVisits = (site) =>
  visits(site, (page, session) => slowVisit(page, session, "./", ":modal"));

export const linkVisits = (site) =>
  visits(site, async (page, session) => {
    await session.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
    return slowVisit(page, session, `./?p=${EASY}`, LIVE_GIVEN);
  });

/** The times to the start dialog in a new tab, with a game to continue. */
export async function laterVisits(site) {
  const [first] = await newPage(site);
  await startGame(first);
  await becomesOffline(first);
  await first.close();
  const [profile, samples] = [first.context(), []];
  for (let turn = 0; turn < LATER_VISITS; turn++) {
    const page = await profile.newPage();
    await (await profile.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", SLOW_CPU);
    samples.push(await timeUntil(page, "./", ":modal"));
    await page.close();
  }
  await profile.close();
  return samples;
}
