import type { Request } from "../pool/messages.js";
import { servePool } from "../pool/serve.js";
import { type BrowserCaches, BrowserStore } from "./browser-store.js";

/** What is needed of a worker's `self`. */
export interface WebWorkerScope {
  postMessage(message: unknown): void;
  addEventListener(type: "message", listener: (event: object) => void): void;
  /** A page that isn't served securely has none. */
  readonly caches?: BrowserCaches;
}

/** What a Web Worker keeps between batches. */
export interface WebWorkerOptions {
  /** Keeps runs in the browser's Cache Storage. `build` must change whenever the engine or a player does. */
  readonly cache?: { readonly build: string };
}

/** Makes this Web Worker serve the runner that started it. */
export function serveWebWorker(scope: WebWorkerScope, { cache }: WebWorkerOptions = {}): void {
  const store = cache && scope.caches && new BrowserStore(scope.caches, cache.build);
  const serve = servePool((reply) => scope.postMessage(reply), store);
  scope.addEventListener("message", (event) => serve((event as { data: Request }).data));
}
