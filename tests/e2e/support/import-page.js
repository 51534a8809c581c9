// The controls of the Import page.

export const box = (page) => page.getByRole("textbox", { name: "Puzzle, link or code" });

export const picker = (page) => page.getByLabel("File", { exact: true });

export const entries = (page) => page.getByRole("listitem");

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export const camera = (page) => page.getByLabel("Photo", { exact: true });
