// The IndexedDB database, which mirrors the saves and holds the finished games. Unlike localStorage,
// it has a write on the disk within moments. It may be blocked, full or closed by the browser at any
// time, and none of that stops play. It is here so that it opens while the app downloads.
{
  const NAME = "nonet";
  /** The object store, which has `[name, text]` by name. */
  const MIRROR = "mirror";
  /** The archive's stores, which have two texts under each game's key. */
  const [HEADINGS, GAMES] = ["headings", "games"];
  /** The app starts without a database that takes longer. Safari is known to leave one unanswered. */
  const LONGEST_WAIT_MILLIS = 3000;

  /** @type {Promise<IDBDatabase> | undefined} */
  let connection;
  /** @type {Map<string, string | undefined>} The texts to store, or to remove if undefined. */
  const waiting = new Map();
  let isWriting = false;

  const disconnect = () => {
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
  };

  const connect = () => {
    connection ??= new Promise((resolve, reject) => {
      // With no version named, this also opens a database to which a later release has added.
      const request = indexedDB.open(NAME);
      request.onupgradeneeded = () => {
        for (const store of [MIRROR, HEADINGS, GAMES]) request.result.createObjectStore(store);
      };
      request.onerror = reject;
      request.onsuccess = () => {
        // Another tab can upgrade or delete the database only once this one lets go.
        request.result.onversionchange = disconnect;
        resolve(request.result);
      };
    });
    return connection;
  };

  /** @returns {Promise<[string, string][]>} Every name and text, or none if that takes too long. */
  const read = () =>
    new Promise((resolve) => {
      const giveUp = () => resolve([]);
      setTimeout(giveUp, LONGEST_WAIT_MILLIS);
      connect()
        .then((database) => {
          const request = database.transaction(MIRROR).objectStore(MIRROR).getAll();
          request.onsuccess = () => resolve(request.result);
          request.onerror = giveUp;
        })
        .catch(giveUp);
    });

  /** @param {IDBTransaction} transaction */
  const complete = (transaction) => {
    // Committing at once lets a write finish even if the page is closing.
    transaction.commit();
    return new Promise((oncomplete, onabort) =>
      Object.assign(transaction, { oncomplete, onabort }),
    );
  };

  /** Writes all that is waiting in one transaction. */
  const writeWaiting = async () => {
    const transaction = (await connect()).transaction(MIRROR, "readwrite");
    const [changes, mirror] = [[...waiting], transaction.objectStore(MIRROR)];
    for (const [name, text] of changes) {
      if (text === undefined) mirror.delete(name);
      else mirror.put([name, text], name);
    }
    await complete(transaction);
    for (const [name, text] of changes) if (waiting.get(name) === text) waiting.delete(name);
  };

  /** What fails goes on waiting, for the next call and a new connection. */
  const flush = async () => {
    if (isWriting) return;
    isWriting = true;
    try {
      while (waiting.size > 0) await writeWaiting();
    } catch {
      disconnect();
    }
    isWriting = false;
  };

  /**
   * @param {string} name
   * @param {string | undefined} text
   */
  const write = (name, text) => {
    waiting.set(name, text);
    flush();
  };

  /**
   * Runs `use` on the archive's stores in one transaction, and gives its request's result.
   * @param {IDBTransactionMode} mode
   * @param {(headings: IDBObjectStore, games: IDBObjectStore) => IDBRequest | undefined} use
   */
  const inArchive = async (mode, use) => {
    try {
      /** @type {Promise<never>} */
      const timeout = new Promise((_, reject) => setTimeout(reject, LONGEST_WAIT_MILLIS));
      const database = await Promise.race([connect(), timeout]);
      const transaction = database.transaction([HEADINGS, GAMES], mode);
      const request = use(transaction.objectStore(HEADINGS), transaction.objectStore(GAMES));
      await complete(transaction);
      return request?.result;
    } catch (error) {
      disconnect();
      throw error;
    }
  };

  const gameArchive = {
    /** @param {string} [key] Only this game's. */
    headings: (key) => inArchive("readonly", (headings) => headings.getAll(key)),
    /** @param {string} [key] Only this one. */
    games: (key) => inArchive("readonly", (_, games) => games.getAll(key)),
    /** @param {number} count */
    lastKeys: async (count) =>
      (await inArchive("readonly", (headings) => headings.getAllKeys())).slice(-count),
    /** @param {[string, string?, string?][]} rows A key with its two texts, or alone to remove it. */
    write: (rows) =>
      inArchive("readwrite", (...stores) => {
        for (const [key, ...texts] of rows) {
          for (const [place, store] of stores.entries()) {
            if (texts.length > 0) store.put(texts[place], key);
            else store.delete(key);
          }
        }
        return undefined;
      }),
  };

  connect().catch(disconnect);
  Object.assign(window, { saveMirror: { read, write, flush }, gameArchive });
}
