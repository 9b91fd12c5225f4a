/** Caches the whole site for use without a network. `root` leads from the calling page to the workbench. */
export function keepOffline(root: string): void {
  if (import.meta.env.MODE !== "production") return;
  // Without a service worker, as in a private window, the site still works online.
  navigator.serviceWorker?.register(`${root}sw.js`).catch(() => {});
}
