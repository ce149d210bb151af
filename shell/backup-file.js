// The automatic backup: one file that the user picks once, and that the app then keeps rewriting.

import { transact } from "./database.js";
import { isCancelled } from "./offer-file.js";

const KEY = "woundbook:backup-file";
const WRITING = /** @type {const} */ ({ mode: "readwrite" });

/** @returns {Promise<FileSystemFileHandle | undefined>} */
async function chosenFile() {
  return (await transact("handles", "readonly", (store) => store.get(KEY))).result;
}

/** @param {string | Blob} text */
async function replaceContents(text) {
  const file = await chosenFile();
  if (!file) throw new Error("No backup file has been chosen.");
  // The browser writes to a copy and swaps it in on `close`, so a failure leaves the old backup.
  const stream = await file.createWritable();
  await stream.write(text);
  await stream.close();
}

/** @type {Promise<unknown>} */
let lastWrite = Promise.resolve();

export const backupFile = {
  supported: "showSaveFilePicker" in window,

  /**
   * Needs a tap. Resolves with false if the user cancelled.
   * @param {string} name
   */
  async choose(name) {
    try {
      const file = await window.showSaveFilePicker({ suggestedName: name });
      await transact("handles", "readwrite", (store) => store.put(file, KEY));
      return true;
    } catch (error) {
      if (isCancelled(error)) return false;
      throw error;
    }
  },

  /** @returns {Promise<"none" | "ready" | "ask">} */
  async state() {
    const file = await chosenFile().catch(() => undefined);
    if (!file) return "none";
    return (await file.queryPermission(WRITING)) === "granted" ? "ready" : "ask";
  },

  /** Needs a tap. Asks again for the permission that the browser forgets between visits. */
  async allow() {
    const file = await chosenFile();
    return (await file?.requestPermission(WRITING)) === "granted";
  },

  /**
   * Writes queue, so that a slow older backup cannot land on top of a newer one.
   * @param {string} text
   */
  write(text) {
    const written = lastWrite.then(() => replaceContents(text));
    lastWrite = written.catch(() => {});
    return written;
  },

  async forget() {
    await transact("handles", "readwrite", (store) => store.delete(KEY));
  },
};
