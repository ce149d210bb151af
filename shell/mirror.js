// The copy of the save in IndexedDB, which survives a killed browser where localStorage does not.

import { transact } from "./database.js";

/** @typedef {[key: string, text: string]} Entry */

const PATIENCE_MS = 3000;

/**
 * @param {IDBKeyRange} [range]
 * @returns {Promise<Entry[]>}
 */
async function read(range) {
  const { keys, texts } = await transact("mirror", "readonly", (store) => ({
    keys: store.getAllKeys(range),
    texts: store.getAll(range),
  }));
  return keys.result.map((key, index) => [String(key), String(texts.result[index])]);
}

/** Every key that starts with `woundbook:head:`, since `;` is the character after `:`. */
async function readHeads() {
  return read(IDBKeyRange.bound("woundbook:head:", "woundbook:head;", false, true));
}

/** @type {Promise<Entry[] | null>} */
const heads = new Promise((resolve) => {
  setTimeout(resolve, PATIENCE_MS, null);
  readHeads().then(resolve, () => resolve(null));
});

/** A mirror that was not read at the start may hold newer play, so it must not be written over. */
async function requireAnswer() {
  if (!(await heads)) throw new Error("IndexedDB is blocked or did not answer.");
}

export const mirror = {
  heads,

  async keys() {
    await requireAnswer();
    const keys = await transact("mirror", "readonly", (store) => store.getAllKeys());
    return keys.result.map(String);
  },

  async all() {
    await requireAnswer();
    return read();
  },

  /** @param {[key: string, text: string | null][]} changes All land or none; `null` deletes. */
  async write(changes) {
    await requireAnswer();
    await transact("mirror", "readwrite", (store) => {
      for (const [key, text] of changes) {
        if (typeof text === "string") store.put(text, key);
        else store.delete(key);
      }
    });
  },
};
