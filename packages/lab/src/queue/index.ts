export { connectQueueRunner, type QueueRunnerOptions } from "./queue-runner.js";
export { type QueueWorker, type QueueWorkerOptions, startQueueWorker } from "./worker.js";
