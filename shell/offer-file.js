// Hands the user a file: through the share sheet on an iPhone or iPad, as a download elsewhere.

/** The browser reads a download's address some time after the click. */
const DOWNLOAD_LIFE_MS = 60_000;

/**
 * Whether the user closed a share sheet or a file picker.
 * @param {unknown} error
 */
export function isCancelled(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** An iPad calls itself a Macintosh, and differs from one by its touch screen. */
function isAppleTouchDevice() {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
}

/**
 * @param {string} name
 * @param {string} mime
 * @param {string | Blob} text
 * @returns {Promise<boolean>} False if the user cancelled.
 */
export async function offerFile(name, mime, text) {
  const file = new File([text], name, { type: mime });
  if (isAppleTouchDevice() && navigator.canShare?.({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      if (isCancelled(error)) return false;
      // The sheet opens only soon after a tap. A download still works later.
    }
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
  return true;
}
