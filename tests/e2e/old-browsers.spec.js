// What is shipped fits Safari 16.0, Chrome 105 and Firefox 115, and anything older is told so.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "acorn";
import { expectAccessible } from "./support/axe.js";
import { prefer } from "./support/languages.js";
import { DIST } from "./support/server.js";
import { expect, test } from "./support/test.js";

async function shipped(pattern) {
  const paths = (await readdir(DIST, { recursive: true })).filter((path) => pattern.test(path));
  expect(paths).not.toEqual([]);
  return Promise.all(paths.map((path) => readFile(join(DIST, path), "utf8")));
}

/** The page's own style sheet, and the one that follows. */
async function styles() {
  const [page] = await shipped(/^index\.html$/);
  return page.match(/<style>(.*)<\/style>/s)[1] + (await shipped(/\.css$/)).join("");
}

/** Makes the browser deny that it has these features. */
const lack = (page, features) =>
  page.addInitScript((features) => {
    const { supports } = CSS;
    CSS.supports = (query) => !features.some((it) => query.includes(it)) && supports(query);
    if (features.includes("toSorted")) delete Array.prototype.toSorted;
  }, features);

test("a browser that is too old is told to update", async ({ context }) => {
  for (const [browser, features, language, title] of [
    ["Safari 15", ["cqw", "toSorted"], "en", /update your browser/],
    ["Firefox 114", [":has", "toSorted"], "ru", /Обновите браузер/],
  ]) {
    await test.step(`one like ${browser} is`, async () => {
      const page = await context.newPage();
      await lack(page, features);
      await prefer(page, [language]);
      await page.goto("./", { waitUntil: "networkidle" });
      await expect(page.getByRole("heading")).toHaveText(title);
      await expect(page.locator(".board, dialog")).toHaveCount(0);
      await expectAccessible(page);
    });
  }

  await test.step("one like Chrome 105 or Safari 16 is not", async () => {
    const page = await context.newPage();
    await lack(page, ["toSorted"]);
    await page.goto("./");
    await expect(page.locator("dialog")).toBeVisible();
  });
});

test("the scripts and style sheets ask for nothing newer", async ({ page }) => {
  await test.step("the check of the browser is ES5, and every other script ES2021", async () => {
    const [page] = await shipped(/^index\.html$/);
    const inline = [...page.matchAll(/<script>(.*?)<\/script>/gs)].map(([, script]) => script);
    const check = inline.find((script) => script.includes('"outdated"'));
    expect(() => parse(check, { ecmaVersion: 5 })).not.toThrow();
    for (const script of [...inline, ...(await shipped(/\.js$/))]) {
      expect(() => parse(script, { ecmaVersion: 2021, sourceType: "module" })).not.toThrow();
    }
  });

  await test.step("the style sheets are flat and prefixed", async () => {
    const css = (await styles()).replaceAll(": ", ":");
    const queries = css.match(/@media[^{]*/g).join("");
    expect(css, "nesting").not.toContain("&");
    expect(queries, "ranges").not.toMatch(/[<>]/);
    expect(queries, "a ratio of one number").not.toMatch(/aspect-ratio:[\d.]+\)/);
    expect(css.match(/[\w-]+:[^;{}:]*\d[dsl]v[hw]/g), "units that Chrome 105 lacks").toEqual([
      "height:1dvh",
      "--dvh:1dvh",
    ]);
    for (const property of ["user-select", "mask", "text-size-adjust"]) {
      const uses = (prefix) => css.split(new RegExp(`[;{]${prefix}${property}:`)).length - 1;
      expect(uses("-webkit-"), property).toBe(uses(""));
    }
  });

  await test.step("no layout needs `:has()`, and newer colours have a fallback", async () => {
    const faults = await page.evaluate(
      (css) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(css);
        const isPaint =
          /^(background|border|box-shadow|color|font-weight|outline|overscroll|visib|--(on-)?disc)/;
        const faultsIn = (rule) => {
          if (rule instanceof CSSSupportsRule) return [];
          if (!(rule instanceof CSSStyleRule)) return [...(rule.cssRules ?? [])].flatMap(faultsIn);
          const laysOut = [...rule.style].some((property) => !isPaint.test(property));
          const isTooNew = /color-mix\(|light-dark\(|\(from /.test(rule.style.cssText);
          return isTooNew || (laysOut && rule.selectorText.includes(":has(")) ? [rule.cssText] : [];
        };
        return faultsIn(sheet);
      },
      await styles(),
    );
    expect(faults).toEqual([]);
  });
});
