// A later release, made from a built site with no compiler.

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { contentsOf } from "./offline.js";

/** The hash in the name of a file or a folder. */
const NAME_HASH = /(?<=-)[0-9a-f]{8,}/g;
const INLINE_SCRIPT = /<script[^>]*>(.+?)<\/script>/gs;
/** One character for each byte, so that any file can be edited as text. */
const BYTES = "latin1";

const digest = (text, encoding) => createHash("sha256").update(text, BYTES).digest(encoding);
const integrity = (text) => `sha256-${digest(text, "base64")}`;

/** `text` with the first of each pair replaced by the second. */
const swap = (text, pairs) => pairs.reduce((text, pair) => text.replaceAll(...pair), text);

/**
 * Writes to `to` what the build would if every hashed file of `from` had changed. Those have new
 * names, so no page or worker of one release can run on the files of the other.
 */
export async function writeNextRelease(from, to) {
  const { id } = await contentsOf(from);
  const paths = (await readdir(from, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => relative(from, join(entry.parentPath, entry.name)));
  const hashes = new Set([id, ...paths.flatMap((path) => path.match(NAME_HASH) ?? [])]);
  const names = [...hashes].map((hash) => [hash, digest(hash, "hex").slice(0, hash.length)]);
  const renamed = (text) => swap(text, names);

  const files = new Map();
  for (const path of paths) files.set(path, await readFile(join(from, path), BYTES));

  // The page's policy has a digest of each inline script, and the service worker one of each file.
  const digests = (texts, edit) => texts.map((text) => [integrity(text), integrity(edit(text))]);
  const scripts = [...files.get("index.html").matchAll(INLINE_SCRIPT)].map(([, script]) => script);
  const policy = digests(scripts, renamed);
  const edited = (text) => swap(renamed(text), policy);
  const list = digests([...files.values()], edited);

  for (const [path, text] of files) {
    const target = join(to, renamed(path));
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, swap(edited(text), path === "service-worker.js" ? list : []), BYTES);
  }
}
