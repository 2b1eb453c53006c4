import type { Request } from "../pool/messages.js";
import { servePool } from "../pool/serve.js";

/** What is needed of a worker's `self`. */
export interface WebWorkerScope {
  postMessage(message: unknown): void;
  addEventListener(type: "message", listener: (event: object) => void): void;
}

/** Makes this Web Worker serve the runner that started it. */
export function serveWebWorker(scope: WebWorkerScope): void {
  const serve = servePool((reply) => scope.postMessage(reply));
  scope.addEventListener("message", (event) => serve((event as { data: Request }).data));
}
