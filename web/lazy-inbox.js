// What waits for the Import page: on the clipboard, from another app, or from an earlier release.

/** @typedef {[text?: string, file?: File]} Delivery */

const ROOT = new URL(".", import.meta.url);

/** The service worker puts what is shared into this cache too. */
const CACHE = `nonet-inbox:${ROOT.pathname}`;

/** @param {string} name */
const read = (name) => caches.match(new URL(name, ROOT), { cacheName: CACHE });

/** @param {string} name */
export async function forget(name) {
  await (await caches.open(CACHE)).delete(new URL(name, ROOT));
}

/** @param {string} name */
export async function kept(name) {
  return (await read(name))?.arrayBuffer();
}

/**
 * What another app has shared, if that is why the page is open. It is given only once.
 * @returns {Promise<Delivery>}
 */
export async function takeShared() {
  if (location.hash !== "#shared") return [];
  history.replaceState(history.state, "", location.pathname);
  const form = await /** @type {Response} */ (await read("shared")).formData();
  await forget("shared");
  const file = form.get("file");
  if (file instanceof File && file.size > 0) return [undefined, file];
  const [text, url] = ["text", "url"].map((field) => String(form.get(field) ?? ""));
  return [text.includes(url) ? text : `${text}\n${url}`.trim()];
}

/**
 * The text and the picture on the clipboard. Each look may cost the player a prompt.
 * @returns {Promise<Delivery>}
 */
export async function paste() {
  const [item] = await navigator.clipboard.read();
  const [text, picture] = await Promise.all(
    ["text/plain", "image/png"].map((type) => item?.types.includes(type) && item.getType(type)),
  );
  return [text ? await text.text() : "", picture ? new File([picture], "", picture) : undefined];
}

/**
 * A file's first bytes, however large it is.
 * @param {File} file
 * @param {number} length
 */
export const start = (file, length) => file.slice(0, length).arrayBuffer();

/** @param {string} text */
export const fileOf = (text) => new File([text], "");
