// It imports no code, so that it is one classic script. The command puts OFFLINE_PLAN before it.
import type { OfflinePlan } from "../cli/offline-plan.js";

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

async function store(paths: readonly string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = paths.map((path) => new URL(path, ROOT).href).filter((url) => !stored.has(url));
  await cache.addAll(missing.map((url) => new Request(url, { cache: "no-cache" })));
}

async function dropOldCaches(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function answer(request: Request, path: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(new URL(path, ROOT), { ignoreVary: true });
  if (path.startsWith("icons/")) {
    const response = stored ?? (await fetch(request));
    if (!stored && response.ok) await cache.put(request, response.clone());
    return response;
  }
  if (!stored) return fetch(request);
  // A file under assets/ is named for its contents. For the rest the network comes first, so nobody plays stale content.
  if (path.startsWith("assets/")) return stored;
  // A browser refuses a redirected response for a page, and some hosts redirect index.html.
  const fallback = new Response(stored.body, stored);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, fallback));
  return Promise.race([fetch(request).catch(() => fallback), late]);
}

self.addEventListener("install", (event) => {
  event.waitUntil(store(OFFLINE_PLAN.game).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldCaches().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = url.slice(ROOT.length).replace(/[?#].*/, "") || "index.html";
  const isOfOtherPages = OFFLINE_PLAN.otherPages.includes(path);
  if (isOfOtherPages && path.endsWith(".html"))
    event.waitUntil(store(OFFLINE_PLAN.otherPages).catch(() => {}));
  if (isOfOtherPages || OFFLINE_PLAN.game.includes(path) || path.startsWith("icons/")) {
    event.respondWith(answer(event.request, path));
  }
});
