import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Redis } from "ioredis";
import type { TestContext } from "vitest";
import { scratchFolder, startAmulets, until } from "./cli.js";

type Finishing = Pick<TestContext, "onTestFinished">;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A Redis of the test's own, with a connection that may do anything. */
export async function startRedis({ onTestFinished }: Finishing) {
  const port = await freePort();
  const server = spawn("redis-server", ["--port", `${port}`, "--bind", "127.0.0.1", "--save", ""], {
    cwd: scratchFolder(),
  });
  onTestFinished(() => void server.kill("SIGKILL"));
  let log = "";
  server.stdout.on("data", (text) => {
    log += text;
  });
  await until(() => log.includes("Ready to accept connections"));
  const admin = new Redis(port, "127.0.0.1").on("error", () => {});
  onTestFinished(() => admin.disconnect());
  return {
    queue: ["--queue", `redis://127.0.0.1:${port}`],
    server,
    admin,
    /** The arguments to connect as a user who may do all but what `limits` take away. */
    async asUser(limits: string[], password = "hush", written = password) {
      await admin.call("ACL", "SETUSER", "me", "on", `>${password}`, "~*", "&*", "+@all", ...limits);
      return ["--queue", `redis://me:${written}@127.0.0.1:${port}`];
    },
    /** The keys of the jobs that it holds. */
    jobKeys: () => admin.keys("bull:*:????????-????-????-????-????????????"),
  };
}

export async function startWorker(queue: string[], { onTestFinished }: Finishing) {
  const worker = startAmulets(["worker", ...queue, "--jobs", "1"]);
  onTestFinished(() => void worker.child.kill("SIGKILL"));
  await until(() => worker.soFar.stderr !== "");
  if (!worker.soFar.stderr.includes("listening")) throw new Error(worker.soFar.stderr);
  return worker;
}
