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

/** With no graphics card, Chromium would spend its time emulating one. */
const args = ["--disable-gpu"];

/** For the tests. The headless shell builds no window around each page, which halves their time. */
export const testLaunchOptions = { ...(shell ? { executablePath: shell } : launchOptions), args };
