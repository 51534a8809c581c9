// Firefox and WebKit as people have them. Playwright drives only its own patched builds of these.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "@playwright/test";
import { By, until, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "./browser.js";
import { SUB_PATH, serve } from "./server.js";

const geckodriver = findProgram("geckodriver", "geckodriver.exe");
const webKitDriver = findProgram("WebKitWebDriver");
const xvfb = findProgram("Xvfb");

/** A limit on a hang. */
const PATIENCE = 60_000;

/** A browser's `run` starts it with a new profile, and lends its `WebDriver` to a function. */
const firefox = (name, binary, needs) => ({
  name,
  needs: `${needs} and geckodriver`,
  isInstalled: Boolean(binary && geckodriver),
  run(use) {
    const options = { binary, args: ["-headless"] };
    return withDriver(geckodriver, {}, { "moz:firefoxOptions": options }, use);
  },
});

export const FIREFOX = firefox(
  "Firefox",
  findProgram("firefox-esr", "firefox", "firefox.exe"),
  "firefox",
);

export const OLDEST_FIREFOX = firefox(
  "Firefox 115",
  process.env.NONET_OLDEST_FIREFOX,
  "its path in NONET_OLDEST_FIREFOX",
);

export const WEBKIT = {
  name: "WebKit",
  needs: "WebKitWebDriver and Xvfb",
  isInstalled: Boolean(webKitDriver && xvfb),
  run: (use) =>
    withDisplay((DISPLAY) => withDriver(webKitDriver, { DISPLAY, GDK_BACKEND: "x11" }, {}, use)),
};

/** A test in each of `browsers`. `steps` gets its `WebDriver` and a site of its own. */
export function testIn(browsers, title, steps) {
  for (const { name, needs, isInstalled, run } of browsers) {
    test(`in ${name}, ${title}`, async () => {
      test.skip(!isInstalled && !process.env.NONET_ALL_BROWSERS, `${name} needs ${needs}`);
      if (!isInstalled) throw new Error(`NONET_ALL_BROWSERS is set, but ${name} needs ${needs}`);
      test.slow();
      const site = await serve({ base: SUB_PATH });
      await run((driver) => steps(driver, site)).finally(() => site.stop());
    });
  }
}

export const find = (driver, selector) =>
  driver.wait(until.elementLocated(By.css(selector)), PATIENCE, `Waiting for ${selector}`, 50);

/** The board as 81 characters. */
export const digitsIn = (driver) =>
  driver.executeScript(() =>
    [...document.querySelectorAll("[role=gridcell]")].map((it) => it.dataset.digit ?? ".").join(""),
  );

async function withDriver(program, environment, capabilities, use) {
  const builder = new DriverService.Builder(program).setLoopback(true);
  const service = builder.setEnvironment({ ...process.env, ...environment }).build();
  try {
    const executor = new Executor(new HttpClient(await service.start(60_000)));
    const driver = await WebDriver.createSession(executor, capabilities);
    try {
      await use(driver);
    } finally {
      await driver.quit();
    }
  } finally {
    await service.kill();
  }
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function withDisplay(use) {
  const options = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"];
  const server = spawn(xvfb, options, { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [number] = await once(server.stdout, "data");
    await use(`:${`${number}`.trim()}`);
  } finally {
    server.kill();
  }
}
