/** One store of an IndexedDB database of its own, for what is too large for local storage. */
export function database(name: string, store: string) {
  const transact = (mode: IDBTransactionMode, ask: (values: IDBObjectStore) => IDBRequest) =>
    new Promise<unknown>((resolve, reject) => {
      const fail = () => reject(new Error("the browser's storage failed"));
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(store);
      opening.onerror = fail;
      opening.onsuccess = () => {
        try {
          const transaction = opening.result.transaction(store, mode);
          const request = ask(transaction.objectStore(store));
          transaction.oncomplete = () => resolve(request.result);
          transaction.onabort = fail;
        } catch {
          fail();
        }
        opening.result.close();
      };
    });
  return {
    get: (key: string) => transact("readonly", (values) => values.get(key)),
    set: (key: string, value: unknown) => transact("readwrite", (values) => values.put(value, key)),
  };
}
