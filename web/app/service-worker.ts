// Keeps the site for use without a network. A page that is loaded online is always the newest release, and one that
// is already open keeps the files of its own.

/** The build writes this above the script. */
declare const release: { id: string; files: string[] };

/** What is used of a service worker's scope, whose types clash with the DOM's. */
interface Scope {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall: (event: { waitUntil(work: Promise<unknown>): void }) => void;
  onactivate: Scope["oninstall"];
  onfetch: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void;
}

const worker = globalThis as unknown as Scope;
const { scope } = worker.registration;
const cacheName = `eigenpick-${release.id}-${scope}`;
const addresses = release.files.map((file) => new URL(file, scope).href);
const releasesKept = 3;
const patienceMs = 2000;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  // Oldest first. Other sites may share the origin.
  const earlier = (await caches.keys()).filter((name) => name.endsWith(`-${scope}`) && name !== cacheName);
  await Promise.all(earlier.slice(0, 1 - releasesKept).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The page from the host if that answers soon, and else the kept one. */
async function page(request: Request, address: string): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMs));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer && answer.status < 400) return answer;
  const kept = await caches.match(address, { cacheName, ignoreVary: true });
  // A copy, since a browser refuses a page that was kept after a redirect.
  return kept ? new Response(kept.body, kept) : fresh;
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(activate());
worker.onfetch = (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (request.mode === "navigate" && addresses.includes(address)) event.respondWith(page(request, address));
  // An asset's name holds a hash of its content, so any release's copy will do.
  else if (address.startsWith(`${scope}assets/`))
    event.respondWith(caches.match(address, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
};
