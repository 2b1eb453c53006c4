import { once } from "node:events";
import { cpSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { newToken, type Socket, WorldClient } from "../client/index.js";
import { listWorlds } from "../client/list.js";
import { testContent } from "../testing/content.js";
import { openWorld, play, scratchFolder, TestPlayer, until } from "../testing/worlds.js";
import type { RunningWorld } from "./start-world.js";

const content = testContent();

/** A second world on what a `kill -9` of this one would leave. */
function afterCrash({ savesFile }: RunningWorld) {
  const saves = scratchFolder();
  cpSync(dirname(savesFile), saves, { recursive: true, filter: (path) => !/\.(lock|draft)/.test(path) });
  return openWorld({ saves });
}

async function nextSnapshots(player: TestPlayer, count: number) {
  const seen = () => player.events.filter(({ type }) => type === "snapshot").length;
  const wanted = seen() + count;
  await until(() => seen() >= wanted);
}

it("tells of no reward until it is saved, even to a player who comes back, and says why", async () => {
  const saves = join(scratchFolder(), "saves");
  const log: string[] = [];
  const world = await openWorld({ saves, log: (line) => log.push(line) });
  const ada = await play(world.playUrl, { name: "Ada" });
  renameSync(saves, `${saves}-away`);
  writeFileSync(saves, "");
  ada.attack(ada.scene()!.monsters[0]!.id);
  await until(() => log.length > 0 && ada.events.some((event) => event.type === "blow" && event.kills));
  await until(() => !ada.canSave);
  await nextSnapshots(ada, 1);
  const again = await play(world.playUrl, { token: ada.token! });
  for (const player of [ada, again]) {
    expect(player.events.filter(({ type }) => type === "experience")).toEqual([]);
    expect(player.scene()?.experience.total).toBe(0);
    expect(player.canSave).toBe(false);
  }

  renameSync(saves, `${saves}-file`);
  renameSync(`${saves}-away`, saves);
  expect(await again.next("experience")).toMatchObject({ gained: 60 });
  await until(() => again.canSave);
  const restarted = await play((await afterCrash(world)).playUrl, { token: ada.token! });
  expect(restarted.scene()?.experience.total).toBe(60);
});

it("keeps a walker's place through a crash without rewriting every character", async () => {
  const world = await openWorld();
  const ada = await play(world.playUrl, { name: "Ada" });
  const { mtimeMs } = statSync(world.savesFile);
  ada.walkTo({ x: 0, z: -2 });
  await until(() => ada.scene()!.self.z === -2);
  await nextSnapshots(ada, 2);
  expect(statSync(world.savesFile).mtimeMs).toBe(mtimeMs);
  await until(async () => {
    const restarted = await afterCrash(world).catch(() => undefined);
    return restarted && (await play(restarted.playUrl, { token: ada.token! })).scene()?.self.z === -2;
  });
  await world.close();
  expect(JSON.parse(readFileSync(world.savesFile, "utf8")).characters).toMatchObject([
    { z: expect.closeTo(-2) },
  ]);
});

it("gives a share in a kill to one who is away, and one share to one who came back", async () => {
  const tough = testContent(
    ["monsters", "max_health: 30", "max_health: 40"],
    ["monsters", "damage: 5", "damage: 0"],
    ["items", "swing_ms: 200", "swing_ms: 600000"],
  );
  const { playUrl } = await openWorld({ content: tough });
  const [ada, bea, cy] = await Promise.all(["Ada", "Bea", "Cy"].map((name) => play(playUrl, { name })));
  const imp = ada!.scene()!.monsters[0]!.id;
  const strike = async (player: TestPlayer) => {
    const { id } = player.scene()!.self;
    player.attack(imp);
    await until(() => player.events.some((event) => event.type === "blow" && event.attacker === id));
  };
  for (const player of [cy!, ada!, bea!]) await strike(player);
  ada!.leave();
  const beaAgain = await play(playUrl, { token: bea!.token! });
  beaAgain.attack(imp);
  expect(await beaAgain.next("experience")).toMatchObject({ gained: 60 });
  const adaAgain = await play(playUrl, { token: ada!.token! });
  await nextSnapshots(beaAgain, 1);
  expect([adaAgain, beaAgain].map((player) => player.scene()?.experience.total)).toEqual([60, 60]);
});

/** A link on which the world's answers never arrive. */
function deafSocket(onAnswer: () => void): new (url: string) => Socket {
  return class extends WebSocket {
    override emit(type: string, ...args: unknown[]): boolean {
      if (type === "message") onAnswer();
      return type === "message" || super.emit(type, ...args);
    }
  };
}

it("frees the name of one who leaves before hearing the token", async () => {
  const { playUrl: url, savesFile } = await openWorld();
  const slow: WorldClient = new WorldClient({
    url,
    content,
    login: { name: "Ada" },
    WebSocket: deafSocket(() => slow.leave()),
  });
  await until(() => slow.status === "closed" && !readFileSync(savesFile, "utf8").includes("Ada"));
  await play(url, { name: "Ada" });
});

it("makes one character for a token that the client chose, however often it asks", async () => {
  const { playUrl } = await openWorld();
  const login = { name: "Ada", newToken: newToken() };
  const rivals = [new TestPlayer(playUrl, login), new TestPlayer(playUrl, login)];
  await until(
    () =>
      rivals
        .map(({ status }) => status)
        .sort()
        .join() === "closed,playing",
  );
  expect((await play(playUrl, login)).token).toBe(login.newToken);
  expect((await play(playUrl, { token: login.newToken })).scene()?.self.name).toBe("Ada");
  for (const [other, reason] of [
    [{ name: "Ada", newToken: newToken() }, "name-taken"],
    [{ name: "Bea", newToken: "guessable" }, "bad-message"],
  ] as const)
    expect(await new TestPlayer(playUrl, other).next("closed")).toMatchObject({ reason });
});

it("lets players in past any number of idle sockets, and drops none who are playing", async () => {
  const world = await openWorld({ capacity: 2, limits: { patienceMs: 600_000 } });
  const ada = await play(world.playUrl, { name: "Ada" });
  for (let count = 0; count < 1010; count++) {
    const idle =
      count % 20 ? connect(Number(new URL(world.url).port), "127.0.0.1") : new WebSocket(world.playUrl);
    idle.on("error", () => {});
    onTestFinished(() => void (idle instanceof WebSocket ? idle.terminate() : idle.destroy()));
    await once(idle, idle instanceof WebSocket ? "open" : "connect");
  }
  await play(world.playUrl, { name: "Bea" });
  expect(await listWorlds(world.url, content)).toMatchObject([{ players: 2 }]);
  expect(ada.events.filter(({ type }) => type === "reconnecting")).toEqual([]);
});

it("notices within six seconds that a world has gone quiet", async () => {
  const { playUrl: url } = await openWorld();
  let isHung = false;
  class Hanging extends WebSocket {
    override emit(type: string, ...args: unknown[]): boolean {
      return isHung || super.emit(type, ...args);
    }
  }
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const client = new WorldClient({ url, content, login: { name: "Ada" }, WebSocket: Hanging });
  onTestFinished(() => client.leave());
  await until(() => client.status === "playing");
  isHung = true;
  vi.advanceTimersByTime(6000);
  expect(client.status).toBe("reconnecting");
});
