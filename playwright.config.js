import { defineConfig } from "@playwright/test";
import { testLaunchOptions } from "./tests/e2e/support/browser.js";

export default defineConfig({
  testDir: "tests/e2e",
  projects: [
    { name: "quick", testIgnore: "**/e2e/long/**" },
    { name: "long", testDir: "tests/e2e/long" },
  ],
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
    launchOptions: testLaunchOptions,
    locale: "en-GB",
    // Every click would wait for an animation to end. A test that needs motion asks for it.
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    serviceWorkers: "block",
  },
});
