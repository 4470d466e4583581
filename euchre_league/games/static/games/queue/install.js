// Starts the service worker, where there can be one: under HTTPS, or on localhost.

export async function install() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  // A page that loaded before this worker took over has yet to be kept for reloading offline.
  workers.addEventListener("controllerchange", () => workers.controller?.postMessage("keep"));
  // Only a module can send in the background, and the browsers that do that all take modules.
  const module = "SyncManager" in window;
  const classic = () => workers.register("/service-worker.js");
  const started = module
    ? workers.register("/service-worker.js?module", { type: "module" })
    : classic();
  try {
    await started;
  } catch {
    if (!workers.controller) await classic().catch(() => {});
  }
}
