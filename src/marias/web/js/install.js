// Browsers allow both of these only over HTTPS and on the server's own computer.

navigator.serviceWorker?.register("/service-worker.js").catch(() => {});

/** The browser's offer to put the page on the home screen. It comes once, soon after the page has loaded. */
export const installation = { offer: /** @type {{prompt: () => Promise<unknown>} | null} */ (null) };

addEventListener("beforeinstallprompt", (event) => {
  installation.offer = /** @type {any} */ (event);
});
