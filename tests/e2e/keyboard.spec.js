// Keys reach the game on any layout, unless they are the browser's or a dialog's.

import { button, cell, dialog, openPuzzle, readBoard, undoAll } from "./support/game.js";
import { expect, test } from "./support/test.js";

/** Sends a key as a layout would, and returns whether the app left it to the browser. */
const send = (page, code, key, more = {}) =>
  page.evaluate(
    (init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init)),
    { code, key, bubbles: true, cancelable: true, ...more },
  );

const selected = async (page) => (await readBoard(page)).selected;

const RUSSIAN = { W: "ц", A: "ф", S: "ы", D: "в", N: "т", Z: "я", Y: "н" };

test("the game is played from the keyboard", async ({ page }) => {
  await openPuzzle(page);

  await test.step("arrows select a cell, then move and wrap", async () => {
    const path = [
      ["Right", 0],
      ["Left", 8],
      ["Up", 80],
      ["Right", 72],
      ["Down", 0],
      ["Down", 9],
    ];
    for (const [arrow, index] of path) {
      await page.keyboard.press(`Arrow${arrow}`);
      expect(await selected(page)).toEqual([index]);
      await expect(cell(page, index)).toBeFocused();
    }
  });

  await test.step("letters and digits work on a Russian layout", async () => {
    const letter = (it, more) => send(page, `Key${it}`, RUSSIAN[it], more);
    for (const [it, index] of [
      ["W", 0],
      ["W", 72],
      ["A", 80],
      ["S", 8],
      ["A", 7],
    ]) {
      await letter(it);
      expect(await selected(page)).toEqual([index]);
    }

    await send(page, "Digit3", "№", { shiftKey: true });
    await letter("N");
    await send(page, "Digit1", "1");
    await send(page, "Numpad2", "2", { modifierNumLock: true });
    await expect(cell(page, 7)).toHaveAttribute("data-notes", "123");
    await letter("N");
    await send(page, "Digit1", "1");
    await expect(cell(page, 7)).toHaveAttribute("data-digit", "1");

    const steps = [
      ["Z", {}, "123"],
      ["Z", { ctrlKey: true }, "13"],
      ["Z", { metaKey: true }, "3"],
      ["Y", {}, "13"],
      ["Z", { ctrlKey: true, shiftKey: true }, "123"],
    ];
    for (const [it, modifiers, notes] of steps) {
      await letter(it, modifiers);
      await expect(cell(page, 7)).toHaveAttribute("data-notes", notes);
    }
    await undoAll(page);
  });

  await test.step("Backspace, Delete and either 0 erase", async () => {
    await cell(page, 2).click();
    for (const erase of ["Backspace", "Delete", "0", "Numpad0"]) {
      await page.keyboard.press("4");
      await expect(cell(page, 2)).toHaveAttribute("data-digit", "4");
      await page.keyboard.press(erase);
      await expect(cell(page, 2)).not.toHaveAttribute("data-digit");
    }
  });

  await test.step("AZERTY's top row and Windows's shifted numpad go by their place", async () => {
    await send(page, "Numpad4", "ArrowLeft", { modifierNumLock: true });
    await expect(cell(page, 2)).toHaveAttribute("data-notes", "4");
    await send(page, "Digit1", "&");
    await expect(cell(page, 2)).toHaveAttribute("data-digit", "1");
  });

  await test.step("other shortcuts are left to the browser", async () => {
    const before = await readBoard(page);
    expect(await send(page, "Digit1", "1", { ctrlKey: true })).toBe(true);
    expect(await send(page, "KeyD", "d", { metaKey: true })).toBe(true);
    expect(await send(page, "ArrowLeft", "ArrowLeft", { altKey: true })).toBe(true);
    expect(await send(page, "F5", "F5")).toBe(true);
    expect(await readBoard(page)).toEqual(before);
    expect(await send(page, "Digit1", "1")).toBe(false);
  });

  await test.step("no key changes the game while a dialog is open", async () => {
    await page.keyboard.press("4");
    const before = await readBoard(page);
    await button(page, "Menu").click();
    for (const name of ["1", "Delete", "z", "f", "ArrowDown", "Escape"])
      await page.keyboard.press(name);
    await expect(dialog(page)).toHaveCount(0);
    expect(await readBoard(page)).toEqual(before);
    await undoAll(page);
  });

  await test.step("F1 lists the shortcuts, and so does a ? that is not on a digit", async () => {
    await cell(page, 2).click();
    for (const name of ["F1", "?"]) {
      await page.keyboard.press(name);
      await expect(page.getByRole("dialog", { name: "Keyboard" })).toContainText("Note mode");
      await page.keyboard.press("Escape");
      await expect(cell(page, 2)).toBeFocused();
    }
    await send(page, "Digit7", "?", { shiftKey: true });
    await expect(cell(page, 2)).toHaveAttribute("data-notes", "7");
    await expect(dialog(page)).toHaveCount(0);
    await undoAll(page);
  });

  await test.step("a held digit does not repeat, and a held arrow does", async () => {
    await cell(page, 2).click();
    await page.keyboard.press("n");
    for (const held of ["4", "4", "ArrowRight", "ArrowRight"]) await page.keyboard.down(held);
    await expect(cell(page, 2)).toHaveAttribute("data-notes", "4");
    expect(await selected(page)).toEqual([4]);
  });
});
