import { once } from "node:events";
import { createServer } from "node:net";
import { lacksProgram } from "@amulets/testing";
import { describe, expect, it } from "vitest";
import { amulets, startAmulets, until, writeFolder } from "./support/cli.js";
import { freePort, startRedis, startWorker } from "./support/redis.js";
import { smallGame } from "./support/small-game.js";

const batch = ["bot", "30", "--data", smallGame(), "--format", "json"];
/** Two jobs. */
const short = batch.with(1, "8");
const shortReport = amulets(short);

it("says that Redis can't be reached, and keeps the password to itself", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  for (const command of [batch, ["worker"]]) {
    const { status, stdout, stderr } = await amulets([...command, "--queue", `redis://me:hush@${address}`]);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(`can't reach Redis at redis://${address}`);
    expect(stderr).not.toContain("hush");
  }
});

it.each(["rediss", "REDISS", " Rediss"])(
  "opens %s:// with a TLS handshake, and no password",
  async (scheme) => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const url = `${scheme}://me:hush@127.0.0.1:${server.address().port}`;
    const ended = amulets(["worker", "--queue", url]);
    const [socket] = await once(server, "connection");
    const [greeting] = await once(socket, "data");
    socket.destroy();
    server.close();
    await ended;
    expect(greeting[0]).toBe(0x16);
    expect(greeting.includes("hush")).toBe(false);
  },
);

it.each(["#", "?", "/"])("takes no part of a password with a bare %s for the host", async (sign) => {
  const port = await freePort();
  const { status, stderr } = await amulets([
    "worker",
    "--queue",
    `redis://127.0.0.1:${port}${sign}hush@127.0.0.1`,
  ]);
  expect(status).toBe(2);
  expect(stderr).toContain("%23");
  expect(stderr).not.toMatch(new RegExp(`hush|${port}`));
});

describe.skipIf(lacksProgram("redis-server"))("with Redis", () => {
  it("gives the threads' report, though a worker is killed in mid-batch", async (test) => {
    const { queue } = await startRedis(test);
    const [doomed, spare] = await Promise.all([startWorker(queue, test), startWorker(queue, test)]);
    const sender = startAmulets([...batch, ...queue]);
    await until(() => sender.soFar.stdout !== "" || sender.soFar.stderr !== "");
    doomed.child.kill("SIGKILL");
    expect(await sender.ended).toEqual(await amulets(batch));

    spare.child.kill("SIGTERM");
    expect((await spare.ended).status).toBe(0);
  });

  it("says that no worker listens, and sends no code", async (test) => {
    const { queue } = await startRedis(test);
    const cwd = writeFolder({ "mine.mjs": "" });
    const [alone, withCode] = await Promise.all([
      amulets([...batch, ...queue]),
      amulets([...batch, ...queue, "--player", "./mine.mjs"], { cwd }),
    ]);
    expect(alone).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("no worker") });
    expect(withCode).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("never code") });
  });

  it("says so when Redis goes in mid-batch", async (test) => {
    const { queue, server } = await startRedis(test);
    await startWorker(queue, test);
    const sender = startAmulets([...batch.with(1, "100000"), ...queue]);
    await until(() => sender.soFar.stdout !== "" || sender.soFar.stderr !== "");
    server.kill("SIGKILL");
    expect(await sender.ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("can't reach Redis"),
    });
  });

  it.for([
    ["a % in the password", [], "100%sure", undefined],
    ["an escaped password, and no right to list clients", ["-client|list", "-@admin"], "a#b%", "a%23b%25"],
  ])("plays with %s", async ([, limits, password, written], test) => {
    const queue = await (await startRedis(test)).asUser(limits, password, written);
    await startWorker(queue, test);
    expect(await amulets([...short, ...queue])).toEqual(await shortReport);
  });

  it.for([[["-@scripting"]], [["resetkeys", "~other:*"]], [["resetpass", ">other"]]])(
    "says at once that Redis refuses a user with %j",
    async ([limits], test) => {
      const queue = await (await startRedis(test)).asUser(limits);
      for (const command of [["worker"], short]) {
        const { status, stderr } = await amulets([...command, ...queue]);
        expect(status).toBe(2);
        expect(stderr).toMatch(/Redis at \S+ refuses/);
        expect(stderr).not.toMatch(/listening|hush/);
      }
    },
  );

  it("stops a worker whose rights are taken away", async (test) => {
    const { asUser } = await startRedis(test);
    const worker = await startWorker(await asUser([]), test);
    await asUser(["-@scripting"]);
    expect(await worker.ended).toMatchObject({ status: 2, stderr: expect.stringContaining("refuses") });
  });

  it("has a worker wait, and say why, while Redis takes no writes", async (test) => {
    const { queue, admin } = await startRedis(test);
    const worker = await startWorker(queue, test);
    await admin.config("SET", "min-replicas-to-write", "1");
    await until(() => worker.soFar.stderr.includes("NOREPLICAS"));
    await admin.config("SET", "min-replicas-to-write", "0");
    expect(await amulets([...short, ...queue])).toEqual(await shortReport);
  });

  it("gives up on a worker that is frozen", async (test) => {
    const { queue } = await startRedis(test);
    const worker = await startWorker(queue, test);
    const sender = startAmulets([...batch.with(1, "100000"), ...queue]);
    await until(() => sender.soFar.stdout !== "" || sender.soFar.stderr !== "");
    worker.child.kill("SIGSTOP");
    expect(await sender.ended).toMatchObject({ status: 2, stderr: expect.stringContaining("no worker") });
  });

  it.for(["jobs", "list"])("sends again what was in the %s that Redis evicted", async (what, test) => {
    const { queue, admin, jobKeys } = await startRedis(test);
    const worker = await startWorker(queue, test);
    worker.child.kill("SIGSTOP");
    const sender = startAmulets([...short, ...queue]);
    await until(async () => (await jobKeys()).length === 2);
    await admin.del(what === "jobs" ? await jobKeys() : await admin.keys("bull:*:wait"));
    worker.child.kill("SIGCONT");
    expect(await sender.ended).toEqual(await shortReport);
  });

  it("lets all that a killed sender left expire, played or not", async (test) => {
    const { queue, admin, jobKeys } = await startRedis(test);
    const lasting = async () => {
      const keys = (await admin.keys("*")).filter((key) => !/:(meta|id|marker|stalled)$/.test(key));
      const lives = await Promise.all(keys.map((key) => admin.ttl(key)));
      return keys.filter((_, at) => lives[at] === -1);
    };
    const sender = startAmulets([...short, ...queue]);
    await until(async () => (await jobKeys()).length === 2);
    await expect.poll(lasting, { timeout: 4000 }).toEqual([]);
    sender.child.kill("SIGKILL");
    await startWorker(queue, test);
    await until(async () => (await admin.keys("bull:*:completed")).length > 0);
    await expect.poll(lasting, { timeout: 20_000 }).toEqual([]);
  });
});
