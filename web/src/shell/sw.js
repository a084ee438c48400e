// Keeps the page for offline use. The page is one file, so a deploy can only arrive whole, and a
// page that is already open needs nothing more from here.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGE = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin and its caches.
const PREFIX = `m-tic-a-tac-x-toe ${PAGE} `;
const CACHE = PREFIX + BUILD;
const PATIENCE_MS = 1500;
const GONE = [404, 410];

async function storePage() {
  // The HTTP cache saves a download if it holds this very build. It may well hold the last one.
  for (const cache of /** @type {const} */ (['default', 'reload'])) {
    const response = await fetch(PAGE, { cache });
    if ((await response.clone().text()).includes(BUILD))
      return (await caches.open(CACHE)).put(PAGE, response);
  }
  throw new Error('The page on the server is from another build.');
}

async function dropOldCaches() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
}

const storedPage = () => caches.match(PAGE, { cacheName: CACHE });

/** The page counts as fetched only with its last line, which names its build. */
async function fetchWhole() {
  const response = await fetch(PAGE, { cache: 'no-cache', redirect: 'manual' });
  const text = await response.clone().text();
  if (response.ok && !text.includes('<!-- build ')) throw new Error('The download broke off.');
  return response;
}

/**
 * The server's answer if it is quick, even one that the site has moved or gone. After a failure or a
 * long wait, the stored page.
 * @param {Promise<Response>} fresh
 */
async function loadPage(fresh) {
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const quick = await Promise.race([fresh.catch(() => {}), timeout]);
  return quick && (quick.ok || quick.type === 'opaqueredirect' || GONE.includes(quick.status))
    ? quick
    : ((await storedPage()) ?? fresh);
}

/** Another site on the origin may have deleted the cache. */
async function restorePage() {
  if (!(await storedPage())) await storePage();
}

worker.addEventListener('install', (event) =>
  event.waitUntil(storePage().then(() => worker.skipWaiting())),
);
worker.addEventListener('activate', (event) =>
  event.waitUntil(dropOldCaches().then(() => worker.clients.claim())),
);
worker.addEventListener('fetch', (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.mode !== 'navigate' || ![PAGE, `${PAGE}index.html`].includes(address)) return;
  const fresh = fetchWhole();
  event.respondWith(loadPage(fresh));
  // This fails offline, and after a deploy, whose own worker stores the page.
  event.waitUntil(fresh.then(restorePage).catch(() => {}));
});
