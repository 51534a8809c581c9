// Reads the first page of the records while the app downloads, so that its start need not wait for
// the database. Without them, as on any failure here, the app reads them itself.
try {
  const opening = indexedDB.open("nonet");
  opening.onsuccess = () => {
    const database = opening.result;
    if (database.objectStoreNames.contains("records")) {
      const store = database.transaction("records").objectStore("records");
      /** @type {[IDBKeyRange, number]} `Store::range` and `PAGE_LENGTH`. */
      const page = [IDBKeyRange.lowerBound("carried-settings"), 250];
      const [keys, texts] = [store.getAllKeys(...page), store.getAll(...page)];
      texts.onsuccess = () => Object.assign(window, { firstRecords: [keys.result, texts.result] });
    }
    database.close();
  };
} catch {}
