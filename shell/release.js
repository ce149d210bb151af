// The page's side of the service worker: registering it, and moving to a new release on request.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let watching = false;

/**
 * Calls `announce` when a new release waits, or when another tab has moved to one.
 * @param {() => void} announce
 */
export async function watchReleases(announce) {
  if (watching) return;
  watching = true;
  try {
    registration = await navigator.serviceWorker.register("./sw.js", { updateViaCache: "none" });
  } catch {
    // Plain http, blocked storage or no connection: the app runs, without an offline copy.
    return;
  }
  if (!LIVE_RELOAD) follow(registration, announce);
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {() => void} announce
 */
function follow(registration, announce) {
  // The first worker of all brings the release that is already running.
  const running = registration.active ?? registration.waiting ?? registration.installing;
  const watchInstall = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && registration.active) announce();
    });
  };
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  if (registration.waiting && registration.waiting !== running) announce();

  document.addEventListener("visibilitychange", () => {
    // Being offline is no fault: the next return checks again.
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** Reloads into the newest release. If another tab has activated it already, none is waiting. */
export function update() {
  const worker = registration?.waiting;
  if (!worker) return location.reload();
  worker.addEventListener("statechange", () => {
    if (worker.state === "activated" || worker.state === "redundant") location.reload();
  });
  worker.postMessage("activate");
}
