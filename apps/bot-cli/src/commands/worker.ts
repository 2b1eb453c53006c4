import { once } from "node:events";
import { startQueueWorker } from "@amulets/lab/queue";
import { warn } from "@amulets/plumbing/terminal";
import type { Command } from "commander";
import { chooseCache } from "../shell/cache.js";
import { jobsOption } from "../shell/options.js";

export default function define(command: Command): void {
  command
    .description("play the runs that --queue sends, until stopped")
    .requiredOption("--queue <URL>", "the Redis to listen to, such as redis://queue.example:6379")
    .addOption(jobsOption())
    .action(work);
}

async function work({ queue, jobs }: { readonly queue: string; readonly jobs?: number }): Promise<void> {
  const refused = new AbortController();
  const gaveUp = once(refused.signal, "abort");
  const worker = await startQueueWorker(queue, {
    jobs,
    cache: chooseCache(),
    onNews: warn,
    onRefused: (error): void => refused.abort(error),
  });
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM"), gaveUp]);
  warn(`listening at ${worker.address}; Ctrl-C stops`);
  await stopped;
  await worker.close();
  refused.signal.throwIfAborted();
  // If Redis is gone, BullMQ is still waiting for it.
  process.exit();
}
