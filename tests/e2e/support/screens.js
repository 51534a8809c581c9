// A tour of every page and dialog, with something on each.

import { CAGED, closeRules, openNewKind, rules, SIX } from "./boards.js";
import {
  boardIsReady,
  button,
  dialog,
  EASY,
  enter,
  fromMenu,
  openPuzzle,
  play,
  press,
  results,
  select,
  win,
} from "./game.js";
import { named } from "./languages.js";
import { picture } from "./pictures.js";
import { SAMPLE_RACE } from "./puzzles.js";
import { expect } from "./test.js";

/** Each page's address, and what shows once it has all its data. */
const PAGES = {
  "first-game/": ".guide",
  "how-to-play/": "section",
  "settings/": "section",
  "statistics/": ".profile li",
  "statistics/?level=easy": ".totals",
  "daily/": "table, [role=grid]",
  "open/": "textarea",
  "games/": "li",
  "backup/": ".button",
  "print/": ".paper",
  "minutes/": ".row",
  [SAMPLE_RACE]: ".challenge",
  "rivals/": "table",
  "review/": ".board",
  "solution/": ".sentences",
  "drill/": ".board",
  "placement/": ".options",
  "techniques/": ".suggestion",
  "techniques/xy-wing/": ".board",
  "techniques/naked-pair/practice/": ".board",
};

/** What brings up a page's second screen, and returns what shows it. */
const STATES = {
  "first-game/": async (page) => {
    await press(page, "Enter", "e", "5");
    return page.locator("[data-correction]");
  },
  "open/": async (page) => {
    const lines = [`55${EASY.slice(2)}`, EASY.slice(1), ...Array(9).fill(EASY)];
    await page.getByRole("textbox").fill(lines.join("\n"));
    await expect(page.locator("[data-faulty]")).toBeVisible();
    return page.getByRole("listitem");
  },
  [SAMPLE_RACE]: async (page) => {
    await page.locator(".claim button").click();
    return page.locator(".replay");
  },
  "games/": async (page) => {
    await button(page, named("side-games.delete")).click();
    return dialog(page);
  },
  "backup/": async (page) => {
    await page.locator("[type=file]").setInputFiles("tests/data/backup.json");
    return dialog(page);
  },
};

/** Shows each screen in turn, in any language, and calls `visit` with its name. */
export async function tour(page, visit) {
  const show = async (name, ready) => {
    await expect(ready.first(), name).toBeVisible();
    await page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map((it) => it.finished)),
    );
    await visit(name);
  };

  await page.goto("./");
  await show("the first visit", dialog(page));
  await play(page);
  await win(page);
  await show("results", results(page));
  await button(page, named("menu.new-puzzle")).click();
  await page.getByRole("radio", { name: named("play.three-lives") }).check();
  await button(page, named("dialogs.play")).press("Enter");
  await boardIsReady(page);

  await openPuzzle(page, EASY);
  await press(page, "f");
  await enter(page, 2, 5);
  await show("a mistake", page.locator("[aria-invalid]"));
  await press(page, "z", "ArrowLeft", "n");
  await show("note mode", page.locator("[data-noting]"));
  await press(page, "p", "1", "e", "2", "e", "3", "e", "4");
  await show("colours", page.locator(".palette"));
  await press(page, "p", "h");
  await show("a hint's first stage", page.locator(".hint[data-stage='1']"));
  await press(page, "h", "h");
  await show("a hint", page.locator(".hint[data-stage='3']"));
  await press(page, "Escape");

  await enter(page, 2, 1);
  await fromMenu(page, named("menu.check"));
  await show("a check", page.locator(".check"));
  await press(page, "Escape");

  const dialogs = {
    menu: () => press(page, "m"),
    shortcuts: () => press(page, "F1"),
    pause: () => fromMenu(page, named("menu.pause")),
    setup: () => fromMenu(page, named("menu.new-puzzle")),
    share: async () => {
      await fromMenu(page, named("dialogs.share"));
      await expect(dialog(page).getByRole("img")).toBeVisible();
    },
  };
  for (const [name, open] of Object.entries(dialogs)) {
    await open();
    await show(name, dialog(page));
    await press(page, "Escape");
  }

  await openNewKind(page, CAGED);
  await show("a Killer's rule", rules(page));
  await closeRules(page);
  await select(page, 6);
  await show("a cage's combinations", page.locator(".combinations"));
  await openNewKind(page, SIX);
  await rules(page).getByRole("switch").click();
  await show("a small board's rule", rules(page));
  await closeRules(page);
  await show("shapes", page.locator(".key .shape"));

  await page.goto("./settings/");
  for (const name of [named("expert.tools"), named("expert.labels", "")]) {
    await page.getByRole("switch", { name }).click();
  }
  await openPuzzle(page, EASY);
  await expect(page.locator(".modes label").first()).toBeVisible();
  await select(page, 3);
  await press(page, "Alt+2", "v", "1", "5");
  await show("expert colours", page.locator(".palette"));
  await press(page, "l", "2", "6");
  await show("a link", page.locator(".link-kind"));
  await press(page, "k");
  await show("a checked chain", page.locator(".check"));
  await press(page, "Escape", "t", "m");
  await dialog(page).getByText(named("expert.tools")).click();
  await show("the expert's menu", dialog(page));

  for (const [address, ready] of Object.entries(PAGES)) {
    await page.goto(`./${address}`);
    await show(address, page.locator("main.page").locator(ready));
    if (address in STATES) await show(`${address} in use`, await STATES[address](page));
  }

  await page.goto("./open/");
  const photo = await picture(page, EASY, { entries: "..42.9", type: "image/png" });
  await page.locator("[capture]").setInputFiles(photo);
  await show("a picture's reading", page.locator(".straightened canvas[width]"));
  await button(page, named("open.carry-on")).click();
  await show("a question about a cell", dialog(page).locator("canvas[width]"));
  await press(page, "Escape");
  await button(page, named("picture.adjust")).click();
  await show("a picture's corners", page.locator(".corner-editor canvas[width]"));
}
