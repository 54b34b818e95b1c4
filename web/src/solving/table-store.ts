// Tables in IndexedDB. They are a cache: the core checks each against its checksum.

export interface StoredTable {
  version: number;
  checksum: string;
  bytes: Uint8Array;
}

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

export async function readTable(name: string) {
  const table = (await transact("readonly", (tables) => tables.get(name))) as
    Partial<StoredTable> | undefined;
  const isWhole = table?.bytes instanceof Uint8Array && typeof table.checksum === "string";
  return isWhole ? (table as StoredTable) : undefined;
}

export async function writeTable(name: string, table: StoredTable) {
  await transact("readwrite", (tables) => tables.put(table, name));
}
