// Firefox and WebKit as people have them. Playwright drives only its own patched builds of these.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "./browser.js";

const firefox = findProgram("firefox", "firefox-esr", "firefox.exe");
const geckodriver = findProgram("geckodriver", "geckodriver.exe");
const webKitDriver = findProgram("WebKitWebDriver");
const xvfb = findProgram("Xvfb");

/** Each browser's `run` starts it with a new profile, and lends its `WebDriver` to a function. */
export const BROWSERS = [
  {
    name: "Firefox",
    needs: "firefox and geckodriver",
    isInstalled: Boolean(firefox && geckodriver),
    run(use) {
      const options = { binary: firefox, args: ["-headless"] };
      return withDriver(geckodriver, {}, { "moz:firefoxOptions": options }, use);
    },
  },
  {
    name: "WebKit",
    needs: "WebKitWebDriver and Xvfb",
    isInstalled: Boolean(webKitDriver && xvfb),
    run: (use) =>
      withDisplay((DISPLAY) => withDriver(webKitDriver, { DISPLAY, GDK_BACKEND: "x11" }, {}, use)),
  },
];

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
