// Tables in IndexedDB. They are a cache: the core checks each against its checksum.

import type { TableStore } from "@core/engine-types";

function transact(mode: IDBTransactionMode, ask: (tables: IDBObjectStore) => IDBRequest) {
  return new Promise<unknown>((resolve, reject) => {
    const fail = () => reject(new Error("the browser's storage failed"));
    const opening = indexedDB.open("cubist", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("tables");
    opening.onerror = fail;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("tables", mode);
        const request = ask(transaction.objectStore("tables"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = fail;
      } catch {
        fail();
      }
      opening.result.close();
    };
  });
}

export const browserTables: TableStore = {
  get: (name) => transact("readonly", (tables) => tables.get(name)) as Promise<Uint8Array>,
  set: (name, bytes) => transact("readwrite", (tables) => tables.put(bytes, name)),
};
