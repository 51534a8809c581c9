import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/e2e/support/browser.js";

export default defineConfig({
  testDir: "tests/e2e",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: "100%",
  retries: 0,
  reporter: "list",
  // Limits on a hang, far above what any test needs on a slow machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    launchOptions,
    locale: "en-GB",
    screenshot: "only-on-failure",
    serviceWorkers: "block",
  },
});
