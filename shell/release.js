// The page's side of the service worker: registering it, and moving to a new release on request.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let watching = false;
let outdated = false;
/** @type {(() => void) | undefined} */
let listener;

function announce() {
  outdated = true;
  listener?.();
}

/** @type {ServiceWorker | null} The worker that served this page. */
let server = null;

/** Another tab may apply a release at any time, even while this one is still starting. */
function checkServer() {
  const { controller } = navigator.serviceWorker;
  if (server && controller && controller !== server && !LIVE_RELOAD) announce();
  server = controller ?? server;
}

try {
  checkServer();
  navigator.serviceWorker.addEventListener("controllerchange", checkServer);
} catch {
  // Plain http, or blocked storage: there are no releases to hear of.
}

/** @param {() => void} onRelease */
export function listenForRelease(onRelease) {
  listener = onRelease;
  if (outdated) queueMicrotask(announce);
}

/** Every open tab sees a new release install, so each is told, whichever of them applies it. */
export async function watchReleases() {
  if (watching) return;
  watching = true;
  try {
    registration = await navigator.serviceWorker.register("./sw.js", { updateViaCache: "none" });
  } catch {
    // Plain http, blocked storage or no connection: the app runs, without an offline copy.
    return;
  }
  checkServer();
  if (!LIVE_RELOAD) follow(registration);
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  // The first worker of all brings the release that is already running.
  const running = registration.active ?? registration.waiting ?? registration.installing;
  const watchInstall = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && worker !== running && registration.active) announce();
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
