// The one IndexedDB connection, opened again whenever the browser has closed it.

/** @typedef {"mirror" | "handles"} StoreName */

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("woundbook", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("mirror");
      request.result.createObjectStore("handles");
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      database.onversionchange = () => database.close();
      resolve(database);
    };
  });
}

/**
 * @param {StoreName} name
 * @param {IDBTransactionMode} mode
 */
async function begin(name, mode) {
  const used = (connection ??= open());
  try {
    return (await used).transaction(name, mode, { durability: "strict" });
  } catch (error) {
    if (connection === used) connection = undefined;
    throw error;
  }
}

/**
 * Runs `work` as one transaction, and resolves with what it returned once that is on disk.
 * @template T
 * @param {StoreName} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
export async function transact(name, mode, work) {
  const transaction = await begin(name, mode).catch(() => begin(name, mode));
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error ?? new Error("IndexedDB gave up."));
    try {
      const result = work(transaction.objectStore(name));
      transaction.oncomplete = () => resolve(result);
      // Without this the commit waits for a later task, which a closing page may never run.
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}
