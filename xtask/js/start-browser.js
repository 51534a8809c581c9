// Succeeds if the tests have a browser that starts.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/e2e/support/browser.js";

const browser = await chromium.launch(launchOptions);
await browser.close();
