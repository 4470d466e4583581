// Starts the service worker, where there can be one: under HTTPS, or on localhost.

// As it came from the server, before anything is drawn.
const page = {
  html: `<!DOCTYPE html>${self.document?.documentElement.outerHTML}`,
  path: location.pathname,
};

export function registerWorker() {
  const workers = navigator.serviceWorker;
  // A page that loaded before this worker took over hands itself over, to reload offline.
  workers?.addEventListener("controllerchange", () => workers.controller?.postMessage(page));
  workers?.register("/service-worker.js").catch(() => {});
}
