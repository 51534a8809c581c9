// What the app has stored, and storage that misbehaves.

import { leaveAndStore } from "./game.js";

/** The texts in the database whose keys begin with `prefix`, by their keys. */
export function records(page, prefix = "") {
  return page.evaluate(async (prefix) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("nonet"));
    const store = database.transaction("records").objectStore("records");
    const range = IDBKeyRange.bound(prefix, `${prefix}~`);
    const [keys, texts] = await Promise.all(
      [store.getAllKeys(range), store.getAll(range)].map(done),
    );
    database.close();
    return Object.fromEntries(keys.map((key, place) => [key, texts[place]]));
  }, prefix);
}

/** The data of those records. */
export async function stored(page, prefix) {
  return Object.values(await records(page, prefix)).map((text) => JSON.parse(text).data);
}

/** The unfinished game with these givens or, with none, the generated one. */
export async function savedGame(page, givens = undefined) {
  const games = (await stored(page, "game:")).map(([game, timeline]) => ({ ...game, timeline }));
  return games.find(({ start, is_aside: isAside }) =>
    givens ? start.puzzle.givens === givens : start.origin === "generated" && !isAside,
  );
}

/** How each generated game ended, as in `easy won`, the first first. */
export async function endings(page) {
  const results = (await stored(page, "result:")).sort((one, other) => one.order - other.order);
  const generated = results.map(({ game }) => game).filter(({ origin }) => origin === "generated");
  return generated.map(({ level, ending }) => `${level} ${ending}`);
}

export const storedSettings = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("nonet:settings"))?.data);

/** Leaves the app, and puts these texts into its database by their keys. */
export async function leaveAndPut(page, texts) {
  await leaveAndStore(page, {});
  await page.evaluate(
    (texts) =>
      new Promise((resolve) => {
        indexedDB.open("nonet").onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction("records", "readwrite");
          const store = transaction.objectStore("records");
          for (const [key, text] of Object.entries(texts)) store.put(text, key);
          transaction.oncomplete = () => resolve(database.close());
        };
      }),
    texts,
  );
}

/** Makes every write to the database fail while the page's `isFull` is true. */
export const makeFillable = (target) =>
  target.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
      const request = put.apply(this, row);
      if (window.isFull || window.putsLeft-- === 0) this.transaction.abort();
      return request;
    };
  });

/** Opens another tab that holds the database in a transaction until it is closed. */
export async function holdDatabase(context) {
  const tab = await context.newPage();
  await leaveAndStore(tab, {});
  await tab.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("nonet").onsuccess = ({ target: { result: database } }) => {
          const store = database.transaction("records", "readwrite").objectStore("records");
          const again = () => {
            store.get("").onsuccess = () => resolve(again());
          };
          again();
        };
      }),
  );
  return tab;
}
