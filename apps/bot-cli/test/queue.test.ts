import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { lacksProgram } from "@amulets/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { amulets, scratchFolder, startAmulets, until, writeFolder } from "./support/cli.js";
import { smallGame } from "./support/small-game.js";

const batch = ["bot", "30", "--data", smallGame(), "--format", "json"];

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function startRedis() {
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
  return { queue: ["--queue", `redis://127.0.0.1:${port}`], server };
}

async function startWorker(queue: string[]) {
  const worker = startAmulets(["worker", ...queue, "--jobs", "1"]);
  onTestFinished(() => void worker.child.kill("SIGKILL"));
  await until(() => worker.soFar.stderr.includes("listening"));
  return worker;
}

it("says that Redis can't be reached, and keeps the password to itself", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  for (const command of [batch, ["worker"]]) {
    const { status, stdout, stderr } = await amulets([...command, "--queue", `redis://me:hush@${address}`]);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(`can't reach Redis at redis://${address}`);
    expect(stderr).not.toContain("hush");
  }
});

describe.skipIf(lacksProgram("redis-server"))("with Redis", () => {
  it("gives the threads' report, though a worker is killed in mid-batch", async () => {
    const { queue } = await startRedis();
    const [doomed, spare] = await Promise.all([startWorker(queue), startWorker(queue)]);
    const sender = startAmulets([...batch, ...queue]);
    await until(() => sender.soFar.stdout !== "" || sender.soFar.stderr !== "");
    doomed.child.kill("SIGKILL");
    expect(await sender.ended).toEqual(await amulets(batch));

    spare.child.kill("SIGTERM");
    expect((await spare.ended).status).toBe(0);
  });

  it("says that no worker listens, and sends no code", async () => {
    const { queue } = await startRedis();
    const cwd = writeFolder({ "mine.mjs": "" });
    const [alone, withCode] = await Promise.all([
      amulets([...batch, ...queue]),
      amulets([...batch, ...queue, "--player", "./mine.mjs"], { cwd }),
    ]);
    expect(alone).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("no worker") });
    expect(withCode).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("never code") });
  });

  it("says so when Redis goes in mid-batch", async () => {
    const { queue, server } = await startRedis();
    await startWorker(queue);
    const sender = startAmulets([...batch.with(1, "100000"), ...queue]);
    await until(() => sender.soFar.stdout !== "" || sender.soFar.stderr !== "");
    server.kill("SIGKILL");
    expect(await sender.ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("can't reach Redis"),
    });
  });
});
