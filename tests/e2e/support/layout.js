// Finding what does not fit on the screen.

/** What is wrong with the layout now, in words. */
const faults = (page) =>
  page.evaluate(() => {
    const found = [];
    const root = document.documentElement;
    const all = (selector, scope = document) =>
      [...scope.querySelectorAll(selector)].filter(
        (it) => it.checkVisibility() && !it.closest(".unseen"),
      );
    const box = (element) => element.getBoundingClientRect();
    const name = (it) => it.ariaLabel || it.textContent.trim().slice(0, 30) || it.className;
    const fits = ({ left, top, right, bottom }) =>
      left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
    const overlap = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;

    /** Chinese and Japanese may break anywhere. */
    const brokenWords = (node) =>
      [...node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]{4,}(?![\d-])/gu)].flatMap((word) => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return new Set([...range.getClientRects()].map((it) => it.top)).size > 1 ? word[0] : [];
      });

    if (root.scrollWidth > root.clientWidth) found.push("the page scrolls sideways");
    for (const dialog of all("dialog")) {
      if (!fits(box(dialog))) found.push("a dialog is off the screen");
      if (dialog.scrollWidth > dialog.clientWidth) found.push("a dialog scrolls sideways");
    }
    const scope = document.querySelector("dialog:modal") ?? document;
    for (const control of all("button, a, label:has([type=radio])", scope)) {
      const { width, height } = box(control);
      if (getComputedStyle(control).display === "inline") continue;
      // Two lines of a cage's combinations share a low band. Their least is that of WCAG.
      const least = control.matches("[data-lines='2'] > *") ? 23.9 : 43.9;
      if (width < 43.9 || height < least) found.push(`${name(control)} is ${width}×${height}`);
      if (control.scrollWidth > control.clientWidth + 1) found.push(`${name(control)} is clipped`);
    }
    for (const text of all("body *:not(.board *, svg, svg *, .paper *, .thumbnail *)", document)) {
      const hasWords = [...text.childNodes].some((it) => it.nodeType === 3 && it.data.trim());
      const { fontSize, textTransform } = getComputedStyle(text);
      const size = Number.parseFloat(fontSize);
      if (hasWords && size > 0 && size < 12) found.push(`${name(text)} is in ${fontSize}`);
      if (hasWords && textTransform !== "none" && !text.lang) found.push(`${name(text)} shouts`);
    }
    for (const text of all("body *:not(.board *, svg *, .paper *, textarea, option)", document)) {
      for (const node of [...text.childNodes].filter((it) => it instanceof Text)) {
        for (const word of brokenWords(node)) found.push(`${word} is broken across lines`);
      }
    }
    for (const field of all("textarea:placeholder-shown")) {
      if (field.scrollHeight > field.clientHeight + 1) found.push("a placeholder is clipped");
    }
    for (const desk of all(".practice .desk:has(.keys)")) {
      if (desk.scrollHeight > desk.clientHeight + 1) found.push("an exercise's desk scrolls");
    }
    for (const board of all(".board")) {
      if (Math.abs(box(board).width - box(board).height) > 0.5) found.push("a board is not square");
    }
    if (!document.querySelector(".play")) return found;

    if (root.scrollHeight > root.clientHeight) found.push("the play screen scrolls");
    const parts = all(
      ".nav-bar, .top-bar > *, .board, .tool, .key, .hint, .check, .results, .kind-band button",
    );
    const area = (it) => box(it).width * box(it).height;
    for (const [index, part] of parts.entries()) {
      if (!fits(box(part))) found.push(`${name(part)} is off the screen`);
      // Where the band has no room, a strip lies over the top bar.
      const mayCover = (it) => part.matches(".top-bar > *") && it.matches("[data-strip], .check");
      const other = parts
        .slice(index + 1)
        .find((it) => overlap(box(part), box(it)) && !mayCover(it));
      if (other) found.push(`${name(part)} overlaps ${name(other)}`);
    }
    if (all(".pad, .hint").some((it) => area(it) > area(all(".board")[0]))) {
      found.push("the board is not the largest thing");
    }
    return found;
  });

/** The faults at each of these sizes, in the last of which the page stays. */
export async function faultsAt(page, sizes) {
  const found = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    found.push(...(await faults(page)).map((fault) => `${width}×${height}: ${fault}`));
  }
  return found;
}
