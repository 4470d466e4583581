// Starts the service worker, where there can be one: under HTTPS, or on localhost.

// As it came from the server, before anything is drawn.
const page = {
  html: `<!DOCTYPE html>${self.document?.documentElement.outerHTML}`,
  path: location.pathname,
};

/** @param {boolean} [isOwnPage] whether this is the table that its address names */
export function registerWorker(isOwnPage) {
  const workers = navigator.serviceWorker;
  // A page that loaded before this worker took over hands itself over, to reload offline.
  const handOver = () => isOwnPage && workers?.controller?.postMessage(page);
  workers?.addEventListener("controllerchange", handOver);
  // The worker may have taken over while the page was starting.
  handOver();
  workers?.register("/service-worker.js").catch(() => {});
}
