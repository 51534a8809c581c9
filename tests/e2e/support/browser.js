import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first program on PATH that has one of these names. */
export const findProgram = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

const executablePath = findProgram("chromium", "chromium-browser", "google-chrome", "chrome.exe");

/** Starts the Chromium on PATH, or else the one that Playwright installed. */
export const launchOptions = executablePath ? { executablePath } : { channel: "chromium" };

const shell = findProgram("chromium-headless-shell");

const args = [
  // With no graphics card, Chromium would spend its time emulating one.
  "--disable-gpu",
  "--disable-software-rasterizer",
  "--in-process-gpu",
  // A page lives for seconds, too briefly to repay an optimising compiler.
  "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --no-maglev --no-turbofan",
];

/** For the tests. The headless shell builds no window around each page, so it opens one sooner. */
export const testLaunchOptions = { ...(shell ? { executablePath: shell } : launchOptions), args };
