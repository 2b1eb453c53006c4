// It imports no code, so that it is one classic script. The command puts OFFLINE_PLAN before it.
import type { OfflinePlan } from "@amulets/site";

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const OFFLINE_PLAN: OfflinePlan;
// TypeScript's types for workers can't be loaded beside those for pages.
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

const ROOT: string = self.registration.scope;
/** Several sites may share one host, each under its own path. */
const CACHE_PREFIX: string = `amulets ${ROOT} `;
const CACHE: string = CACHE_PREFIX + OFFLINE_PLAN.version;
const PATIENCE_MS: number = 3000;
const ASKS_FOR_PASSWORD: number = 401;

async function storeSite(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    OFFLINE_PLAN.paths.map((path) => new Request(new URL(path, ROOT), { cache: "no-cache" })),
  );
}

/** The version before stays, since a page that is still open may yet ask for its scripts. */
async function dropOldCaches(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
}

async function answer(request: Request, path: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const url = new URL(path, ROOT);
  const current = await cache.match(url, { ignoreVary: true });
  const stored = current ?? (await caches.match(url, { ignoreVary: true }));
  // A file under assets/ is named for its contents. For most others the network comes first, so nobody plays stale content.
  if (stored && (path.startsWith("assets/") || (current && path.startsWith("icons/")))) return stored;

  const fetched = fetch(request).then(async (response) => {
    if (response.ok && path.startsWith("icons/")) await cache.put(url, response.clone());
    return response;
  });
  if (!stored) return fetched;
  // A browser refuses a redirected response for a page, and some hosts redirect index.html.
  const fallback = new Response(stored.body, stored);
  const sound = fetched.then(
    (response) => (response.status < 400 || response.status === ASKS_FOR_PASSWORD ? response : fallback),
    () => fallback,
  );
  return Promise.race([
    sound,
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, fallback)),
  ]);
}

self.addEventListener("install", (event) => {
  event.waitUntil(storeSite().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldCaches().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const asked = url.slice(ROOT.length).replace(/[?#].*/, "") || "index.html";
  // Some hosts serve a page without its ending.
  const path = OFFLINE_PLAN.paths.includes(`${asked}.html`) ? `${asked}.html` : asked;
  if (OFFLINE_PLAN.paths.includes(path) || /^(assets|icons)\//.test(path))
    event.respondWith(answer(event.request, path));
});
