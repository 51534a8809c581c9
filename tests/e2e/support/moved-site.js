// A built site at another path, with no second build. Only two of its page's tags name the path.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";

const integrity = (text) => `sha256-${createHash("sha256").update(text).digest("base64")}`;

/** `file` of the site in `folder`, as a build for the path `base` would have it. */
export async function readAt(base, folder, file) {
  const content = await readFile(file);
  const moved = (page) =>
    page.replace(/(?<=<base href="|"og:image" content=")[^"]*?(?="|screenshots)/g, base);
  if (basename(file) === "index.html") return Buffer.from(moved(content.toString()));
  if (basename(file) !== "service-worker.js") return content;
  const page = await readFile(join(folder, "index.html"), "utf8");
  return Buffer.from(content.toString().replace(integrity(page), integrity(moved(page))));
}
