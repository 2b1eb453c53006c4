import { isMainThread } from "node:worker_threads";
import { serveThread } from "./serve-thread.js";

// Tools that load every entry of a package do so on the main thread, where there is no runner to serve.
if (!isMainThread) serveThread();
