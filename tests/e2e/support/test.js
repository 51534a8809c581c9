import { test as base, expect } from "@playwright/test";
import { SUB_PATH, serve } from "./server.js";

export { expect };

/** The browser asks for the tab's icon when it likes, so also just as a test stops its server. */
const LATE_ICON = /net::ERR_(CONNECTION_\w+|EMPTY_RESPONSE) \S+\/favicon\.svg$/;

/**
 * Collects what should never happen in the pages of `context`: a console error, an uncaught
 * exception, a breach of the content security policy, a request to another origin, or an address
 * outside the site's path, where a reload would miss the offline copy.
 */
export async function watchForProblems(context, siteUrl) {
  const problems = [];
  context.on("console", (message) => {
    const text = `${message.text()} ${message.location().url}`;
    if (message.type() === "error" && !LATE_ICON.test(text)) problems.push(text);
  });
  context.on("weberror", (event) => problems.push(`Uncaught ${event.error()}`));
  context.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol.startsWith("http") && origin !== new URL(siteUrl).origin) {
      problems.push(`A request left the origin: ${request.url()}`);
    }
  });
  context.on("page", (page) => {
    page.on("framenavigated", (frame) => {
      const address = frame.url();
      if (address.startsWith("http") && !address.startsWith(siteUrl)) {
        problems.push(`The address left the site: ${address}`);
      }
    });
  });
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => {
      console.error(`The policy's ${event.violatedDirective} blocked ${event.blockedURI}`);
    });
  });
  return problems;
}

/**
 * Playwright's `test`, with a server of its own for each test, which fails on any problem that
 * `watchForProblems` sees. A test that provokes one says so: `expectedErrors.push(/pattern/)`.
 */
export const test = base.extend({
  /** The arguments of `serve`, for `test.use`. */
  hosting: [{}, { option: true }],

  site: async ({ hosting }, use) => {
    const site = await serve({ base: SUB_PATH, ...hosting });
    await use(site);
    await site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  expectedErrors: [
    async ({ context, site }, use) => {
      const problems = await watchForProblems(context, site.url);
      const expected = [];
      await use(expected);
      const unexpected = problems.filter((text) => !expected.some((pattern) => pattern.test(text)));
      expect(unexpected, "errors in the browser").toEqual([]);
    },
    { auto: true },
  ],
});
