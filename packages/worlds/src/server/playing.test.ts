import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { listWorlds } from "../client/list.js";
import { loadWorldContent } from "../content/load.js";
import { FILES, testContent } from "../testing/content.js";
import { openWorld, play, scratchFolder, TestPlayer, until } from "../testing/worlds.js";
import { runBots } from "./bots/run-bots.js";
import { hashToken } from "./saves/store.js";

describe("a world", () => {
  it("lists itself, on loopback, and lets two players see each other, talk and fight", async () => {
    const world = await openWorld();
    const [listed] = await listWorlds(world.url, testContent());
    expect(listed).toMatchObject({ name: "Ember", url: world.playUrl, players: 0, matches: true });
    expect(world.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const [ada, bea] = [
      await play(listed!.url, { name: "Ada" }),
      await play(listed!.url, { name: "Béa O'Neil" }),
    ];
    const { npcs, monsters } = ada.scene()!;
    ada.attack(monsters[0]!.id);
    bea.talk(npcs.find(({ talks }) => talks)!.id);
    expect(await bea.next("speech")).toMatchObject({ name: "Bard", text: "One." });
    expect(await ada.next("experience")).toMatchObject({ gained: 60 });
    expect(await until(() => bea.scene()?.players.find(({ z }) => z > 1))).toMatchObject({
      name: "Ada",
      weapon: { name: "Sabre" },
    });
    expect(await listWorlds(world.url, testContent())).toMatchObject([{ players: 2 }]);
    ada.leave();
    await until(() => bea.scene()?.players.length === 0);
  });

  it("checks the hash itself, and admits a client that differs only in balance", async () => {
    const { playUrl } = await openWorld();
    const stale = new TestPlayer(
      playUrl,
      { name: "Ada" },
      testContent(["items", "length: 1.25", "length: 1.75"]),
    );
    expect(await stale.next("closed")).toMatchObject({
      reason: "other-content",
      message: expect.stringContaining("Ember"),
    });
    await play(playUrl, { name: "Ada" }, testContent(["items", "damage: 10", "damage: 1000"]));
  });

  it("refuses a taken name and a player too many, and moves a character to its newest connection", async () => {
    const { playUrl } = await openWorld({ capacity: 1 });
    const ada = await play(playUrl, { name: "Ada" });
    expect(await new TestPlayer(playUrl, { name: " ADA " }).next("closed")).toMatchObject({
      reason: "name-taken",
    });
    expect(await new TestPlayer(playUrl, { name: "Bea" }).next("closed")).toMatchObject({ reason: "full" });
    expect((await play(playUrl, { token: ada.token! })).scene()?.self.name).toBe("Ada");
    expect(await ada.next("closed")).toMatchObject({ reason: "replaced" });
  });

  it("serves the web client with its own content, and nothing outside the site", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "site"));
    writeFileSync(join(folder, "outside.txt"), "private");
    writeFileSync(join(folder, "site/worlds.html"), '<meta name="world-list" content="" />');
    const { url } = await openWorld({ site: { folder: join(folder, "site"), files: FILES } });
    expect(await (await fetch(url)).text()).toBe('<meta name="world-list" content="./" />');
    const packed = (await (await fetch(`${url}content/worlds.json`)).json()) as Record<
      string,
      { base64: string }
    >;
    const files = Object.entries(packed).map(([name, { base64 }]) => [name, Buffer.from(base64, "base64")]);
    expect(loadWorldContent(Object.fromEntries(files)).content?.hash).toBe(testContent().hash);
    for (const path of ["..%2Foutside.txt", "%", "__proto__"])
      expect((await fetch(url + path)).status).toBe(404);
  });

  it("takes bots, which talk, fight, are counted, and leave no characters behind", async () => {
    const world = await openWorld();
    const done = new AbortController();
    const watcher = await play(world.playUrl, { name: "Ada" });
    const running = runBots({
      url: world.url,
      content: testContent(),
      count: 3,
      rampSeconds: 0.1,
      seconds: 150,
      signal: done.signal,
    });
    await until(() => watcher.events.some((event) => event.type === "blow" && event.kills));
    watcher.events.length = 0;
    for (let seconds = 0; seconds < 2; seconds++) await watcher.next("snapshot");
    done.abort();
    const report = await running;
    expect(report.bots).toMatchObject({ joined: 3, stayed: 3 });
    for (const count of [
      report.bots.talked,
      report.bots.fought,
      report.ticks?.count,
      report.bytes.savedByKind,
    ])
      expect(count).toBeGreaterThan(0);
    await until(() => !readFileSync(world.savesFile, "utf8").includes("Bot "));
  });
});

describe("characters", () => {
  it("are on disk, under a hash alone, before their token is handed out", async () => {
    const world = await openWorld();
    const { token } = await new TestPlayer(world.playUrl, { name: "Ada" }).next("token");
    const saved = readFileSync(world.savesFile, "utf8");
    expect(saved).not.toContain(token);
    expect(JSON.parse(saved)).toMatchObject({
      formatVersion: 1,
      characters: [{ tokenHash: hashToken(token), name: "Ada", weapon: 1 }],
    });
  });

  it("are kept from a second world, and a file that can't be read is explained and left alone", async () => {
    const saves = scratchFolder();
    const first = await openWorld({ saves });
    await expect(openWorld({ saves })).rejects.toThrow("is already serving");
    await first.close();
    for (const [text, reason] of [
      ['{"formatVersion":1,"charac', "can't read"],
      ['{"formatVersion":2}', "from a newer server"],
      ['{"formatVersion":1,"characters":[{"name":"Ada"}]}', "character 1 is damaged"],
    ] as const) {
      writeFileSync(first.savesFile, text);
      await expect(openWorld({ saves })).rejects.toThrow(reason);
      expect(readFileSync(first.savesFile, "utf8")).toBe(text);
    }
  });

  it("aren't made while the disk fails, which costs those who are playing nothing", async () => {
    const log: string[] = [];
    const world = await openWorld({ log: (line) => log.push(line) });
    const ada = await play(world.playUrl, { name: "Ada" });
    mkdirSync(`${world.savesFile}.draft`);
    expect(await new TestPlayer(world.playUrl, { name: "Bea" }).next("closed")).toMatchObject({
      reason: "cannot-save",
    });
    rmSync(`${world.savesFile}.draft`, { recursive: true });
    await play(world.playUrl, { name: "Bea" });
    expect(ada.status).toBe("playing");
    expect(log).toEqual([expect.stringContaining("Can't save"), "Characters are being saved again."]);
  });
});

it("tells a client that no world answers", async () => {
  const world = await openWorld();
  await world.close();
  expect(await new TestPlayer(world.playUrl, { name: "Ada" }).next("closed")).toMatchObject({
    reason: "unreachable",
  });
  await expect(listWorlds(world.url, testContent())).rejects.toThrow("No world server answers");
});
