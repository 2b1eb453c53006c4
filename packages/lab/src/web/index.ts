export { serveWebWorker, type WebWorkerOptions, type WebWorkerScope } from "./serve-web-worker.js";
export { createWebRunner, type WebRunnerOptions, type WebWorker } from "./web-runner.js";
