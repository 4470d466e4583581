// Starts the service worker, where there can be one: under HTTPS, or on localhost.

export function install() {
  const workers = navigator.serviceWorker;
  // A page that loaded before this worker took over has yet to be kept for reloading offline.
  workers?.addEventListener("controllerchange", () => workers.controller?.postMessage("keep"));
  workers?.register("/service-worker.js").catch(() => {});
}
