import { get } from "node:http";
import { json } from "node:stream/consumers";
import { lacksProgram } from "@amulets/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { listWorlds, refusalFor } from "../client/list.js";
import { formatHash } from "../content/hash.js";
import { startConsul } from "../testing/consul.js";
import { testContent } from "../testing/content.js";
import { openWorld, play, until } from "../testing/worlds.js";

const content = testContent();

async function consulFor(port?: number) {
  const consul = await startConsul(port);
  onTestFinished(() => consul.stop());
  return consul;
}

const listOf = (url: string, isReady: (worlds: Awaited<ReturnType<typeof listWorlds>>) => boolean) =>
  until(async () => {
    const worlds = await listWorlds(url, content);
    return isReady(worlds) ? worlds : undefined;
  });

describe.skipIf(lacksProgram("consul"))("with Consul", () => {
  it("lists Ember as matching and refuses Frost, whose sword is longer; a world that stops leaves", async () => {
    const consul = await consulFor();
    const longer = testContent(["items", "length: 1.25", "length: 1.75"]);
    const ember = await openWorld({ consul: consul.url });
    const frost = await openWorld({ consul: consul.url, name: "Frost", content: longer });
    await play(frost.playUrl, { name: "Ada" }, longer);
    const worlds = await listOf(ember.url, (all) => all[1]?.players === 1);
    expect(worlds).toMatchObject([
      { name: "Ember", matches: true, url: ember.playUrl },
      { name: "Frost", matches: false, url: frost.playUrl, content: longer.hash },
    ]);
    expect(worlds.map(refusalFor)).toEqual([
      undefined,
      "You can't join Frost: its content differs from this client's.",
    ]);
    const services = (await (await fetch(`${consul.url}/v1/agent/services`)).json()) as object;
    expect(Object.values(services).map(({ Meta }) => Meta)).toContainEqual({
      name: "Frost",
      players: "1",
      capacity: "1000",
      content: formatHash(longer.hash),
    });
    await frost.close();
    await listOf(ember.url, (all) => all.length === 1);
  });

  it("carries a hash with its top bit set, and lists a missing or malformed one as 0", async () => {
    const consul = await consulFor();
    const ember = await openWorld({ consul: consul.url });
    await openWorld({
      consul: consul.url,
      name: "High",
      content: { ...content, hash: 0xfedcba9876543211n },
      publicUrl: "https://high.example/a",
    });
    for (const Meta of [{ name: "Malformed", content: "12xyz", players: "-4" }, { name: "Missing" }]) {
      const body = JSON.stringify({ ID: Meta.name, Name: "amulets-world", Port: 1, Meta });
      await fetch(`${consul.url}/v1/agent/service/register`, { method: "PUT", body });
    }
    expect((await listOf(ember.url, (all) => all.length === 4)).slice(1)).toMatchObject([
      { name: "High", content: 0xfedcba9876543211n, url: "wss://high.example/a/play" },
      { name: "Malformed", content: 0n, players: 0, matches: false },
      { name: "Missing", content: 0n, matches: false },
    ]);
  });

  it("lists a world that listens everywhere on its machine by the name that the player used", async () => {
    const consul = await consulFor();
    const ember = await openWorld({ consul: consul.url, host: "0.0.0.0" });
    const frost = await openWorld({ consul: consul.url, host: "0.0.0.0", name: "Frost" });
    const hidden = await openWorld({ consul: consul.url, name: "Hidden" });
    await listOf(ember.url, (all) => all.length === 3);
    for (const name of ["play.example", "[fd00::7]"]) {
      const headers = { host: `${name}:4640`, accept: "application/json" };
      const list = await new Promise((resolve) =>
        get(`${ember.url}worlds`, { headers }, (response) => resolve(json(response))),
      );
      expect(list).toMatchObject({
        worlds: [{ url: "play" }, { url: frost.playUrl.replace("127.0.0.1", name) }, { url: hidden.playUrl }],
      });
    }
  });

  it("plays on while Consul is down, even from the start, and registers again when it is back", async () => {
    const first = await consulFor();
    const log: string[] = [];
    const ember = await openWorld({ consul: first.url, log: (line) => log.push(line) });
    const ada = await play(ember.playUrl, { name: "Ada" });
    await first.stop();
    await until(() => log.some((line) => line.startsWith("Can't register")));
    const frost = await openWorld({ consul: first.url, name: "Frost" });
    expect(await listWorlds(frost.url, content)).toMatchObject([{ name: "Frost" }]);
    await play(frost.playUrl, { name: "Bea" });
    await consulFor(first.port);
    for (const { url } of [ember, frost])
      await listOf(url, (all) => all.length === 2 && all.every(({ players }) => players === 1));
    expect(ada.events.filter(({ type }) => type === "reconnecting" || type === "closed")).toEqual([]);
  });
});
