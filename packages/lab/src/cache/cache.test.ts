import { join } from "node:path";
import { builtInPlayers, playRun, readPlayerOptions, studiesOf } from "@amulets/bot";
import { GAME_FILES, type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { repoRoot } from "@amulets/testing";
import { FAIR_RULES, testContent } from "@amulets/testing/game";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { type Batch, playAll } from "../batch/batch.js";
import { createLocalRunner, localRunnerOver } from "../batch/local-runner.js";
import { playLegs } from "./play-legs.js";
import { wasRead } from "./reads.js";
import type { RunStore } from "./run-store.js";
import { WatchedContent } from "./watched-content.js";

const EDITS_OF_EACH_TYPE = Number(process.env.AMULETS_CACHE_EDITS ?? 1);
const IS_THOROUGH = EDITS_OF_EACH_TYPE > 1;

function memoryStore(texts = new Map<string, string>(), build = "one"): RunStore {
  return {
    build,
    shelves: async () => [...new Set([...texts.keys()].map((path) => path.split("/")[0]!))].reverse(),
    read: async (shelf, name) => texts.get(`${shelf}/${name}`),
    write: async (shelf, name, text) => void texts.set(`${shelf}/${name}`, text),
    markUsed: async () => {},
  };
}

/** Plays a batch over a store, holds it to the same batch without one, and gives the floors that had to be played. */
async function floorsPlayed(store: RunStore, batch: Batch): Promise<number[]> {
  const kind = builtInPlayers[batch.player]!;
  const create = kind.create;
  const floors = new Set<number>();
  kind.create = (context) => {
    const player = create(context);
    const decide = player.decide.bind(player);
    player.decide = (view, events) => {
      floors.add(view.depth);
      return decide(view, events);
    };
    return player;
  };
  const cached = await playAll(localRunnerOver(store), batch).finally(() => {
    kind.create = create;
  });
  expect(JSON.stringify(cached)).toBe(JSON.stringify(await playAll(createLocalRunner(), batch)));
  return [...floors].sort((a, b) => a - b);
}

describe("a warm cache", () => {
  const DEEP = "[monster]\nid = troll\nlike = imp\nfloors = 4 4\n";
  const SHORT = [
    "rules.last_floor=5",
    "rules.amulet_floors=5",
    "rules.cave_floors=2",
    "rules.deeper_floors=0",
  ];
  const batchOf = (player: string, ...sets: string[]): Batch => ({
    data: testContent([...FAIR_RULES, ...SHORT, "class.*.hp=400", "rules.heal_every=1", ...sets], {
      "monsters.txt": DEEP,
    }),
    player,
    seeds: { first: 1, count: 1 },
    classes: ["plain"],
    details: true,
    usage: "all",
    things: true,
  });

  it.each(["classic", "novice", "expert"])(
    "has %s play only from where a change is first read",
    async (player) => {
      const store = memoryStore();
      expect(await floorsPlayed(store, batchOf(player))).toEqual([1, 2, 3, 4, 5]);
      expect(await floorsPlayed(store, batchOf(player))).toEqual([]);
      expect(await floorsPlayed(store, batchOf(player, "monster.troll.hp=30"))).toEqual([4, 5]);
      expect(await floorsPlayed(store, batchOf(player, "class.seer.hp=9", "monster.imp.glyph=i"))).toEqual(
        [],
      );
    },
  );

  it.each<[string, Partial<Batch>]>([
    ["a rule", { data: batchOf("classic", "rules.heal_every=3").data }],
    ["the player", { player: "novice" }],
    ["an option", { playerOptions: { drink_below: "90" } }],
    ["what is noted", { details: false }],
  ])("plays all again when %s is different", async (_, change) => {
    const store = memoryStore();
    await floorsPlayed(store, batchOf("classic"));
    expect(await floorsPlayed(store, { ...batchOf("classic"), ...change })).toEqual([1, 2, 3, 4, 5]);
  });

  it("keeps the hero's sparring, which reads every monster", async () => {
    const store = memoryStore();
    const sparring = (...sets: string[]) => ({ ...batchOf("classic", ...sets), hitsOn: [2] });
    await floorsPlayed(store, sparring());
    expect(await floorsPlayed(store, sparring("monster.troll.hp=30"))).toEqual([2, 3, 4, 5]);
    expect(await floorsPlayed(store, sparring("vault.shrine.guardian=imp"))).toEqual([5]);
  });

  it("starts from the player's studies, unless they rest on what has changed", async () => {
    const texts = new Map<string, string>();
    await playAll(localRunnerOver(memoryStore(texts)), batchOf("novice"));
    const [name, text] = [...texts].find(([path]) => path.endsWith("/studies"))!;
    texts.set(name, text.replace("\n[", '\n[["planted",1],'));
    const startsFromThem = async (set: string) => {
      const create = vi.spyOn(builtInPlayers.novice!, "create");
      await playAll(localRunnerOver(memoryStore(new Map(texts))), batchOf("novice", set));
      const [{ data }] = create.mock.calls[0]!;
      create.mockRestore();
      return studiesOf(data).has("planted");
    };
    expect(await startsFromThem("monster.troll.hp=30")).toBe(true);
    expect(await startsFromThem("monster.imp.damage=4 4")).toBe(false);
  });

  it("uses nothing of another build's", async () => {
    const texts = new Map<string, string>();
    await floorsPlayed(memoryStore(texts), batchOf("classic"));
    expect(await floorsPlayed(memoryStore(texts, "two"), batchOf("classic"))).toHaveLength(5);
  });

  it("keeps a stuck run's last decisions, from both sides of the stairs", async () => {
    const batch = batchOf("classic");
    let arrival = 0;
    playRun(batch.data, {
      ...{ seed: 1, classId: "plain", player: builtInPlayers.classic! },
      onAction: (_, { view }) => {
        if (view.depth === 2) arrival ||= view.turn;
      },
    });
    const stuck = { ...batch, playerOptions: { turn_limit: `${arrival + 3}` } };
    expect(await floorsPlayed(memoryStore(), stuck)).toEqual([1, 2]);
  });
});

const GAMES = ["amulets", "rogue"].map((name) => {
  const source = { base: readContentFolder(join(repoRoot, "data", name)) };
  return { name, source, data: loadContent(source).data!, texts: new Map<string, string>() };
});

const PLURALS: Record<string, string> = {
  floor: "plans",
  class: "classes",
  status: "statuses",
  family: "families",
  ability: "abilities",
};

/** Each `--set` in which a record takes a value from another of its type, or has its own raised or reversed. */
function editsOf(data: GameData, { name, types }: (typeof GAME_FILES)[number]["collection"]): string[] {
  const parts = data as unknown as Record<string, Record<string, unknown>[] | undefined>;
  const records = [parts[PLURALS[name] ?? `${name}s`] ?? parts[name] ?? []].flat();
  return records.flatMap((record) => {
    const { keys } = types.find((type) => type.name === record.type) ?? types[0]!;
    const path = [name, record.id ?? record.event ?? []].flat().join(".");
    return keys.flatMap(({ key, property, field }) => {
      const write = (each: Record<string, unknown>) =>
        each.type === record.type && each[property] !== undefined ? field.write(each[property]) : [];
      const own = write(record);
      const others = [...new Set(records.flatMap(write))].filter((text) => text !== own).slice(0, 3);
      const changes = others.map((text) => `=${text}`);
      if (typeof own === "string") changes.push(/^\d+$/.test(own) ? "+=2" : `=${own} + 1`);
      if (own === "yes" || own === "no") changes.push(own === "yes" ? "=no" : "=yes");
      return key === "id" ? [] : changes.map((change) => `${path}.${key}${change}`);
    });
  });
}

describe("a cached run is the uncached one", () => {
  const collections = GAME_FILES.flatMap(({ collections }) => collections).filter(
    ({ name }) => name !== "game",
  );
  const players = IS_THOROUGH ? ["classic", "novice", "expert"] : ["classic"];

  it.each(collections.map((each) => [each.name, each] as const))(
    "after edits of a %s",
    async (_, collection) => {
      const edits = GAMES.flatMap((game) => editsOf(game.data, collection).map((set) => ({ game, set })));
      const edited = fc
        .nat(edits.length - 1)
        .map((at) => edits[at]!)
        .map(({ game, set }) => ({ game, set, data: loadContent({ ...game.source, sets: [set] }).data }));
      const property = fc.asyncProperty(
        edited,
        fc.constantFrom(...players),
        async ({ game, data }, player) => {
          fc.pre(data !== undefined);
          const store = memoryStore(game.texts);
          const batch: Batch = {
            data: game.data,
            player,
            playerOptions: { turn_limit: IS_THOROUGH ? "2500" : "500" },
            classes: [game.data.classes[0]!.id],
            seeds: { first: 1, count: IS_THOROUGH ? 2 : 1 },
            details: true,
            usage: "all",
          };
          await playAll(localRunnerOver(store), batch);
          await floorsPlayed(store, { ...batch, data: data! });
        },
      );
      await fc.assert(property, {
        numRuns: EDITS_OF_EACH_TYPE,
        seed: (fc.readConfigureGlobal().seed ?? 0) + edits.length,
        unbiased: true,
        endOnFailure: true,
      });
    },
  );

  // Something kept from the first time, by record, would let the second use a value without being seen to.
  it.each(GAMES)("since a run reads no less the second time, in $name", ({ data }) => {
    const content = new WatchedContent(data);
    const player = builtInPlayers.classic!;
    const options = readPlayerOptions(player, { turn_limit: 800 });
    for (const { id: classId } of data.classes) {
      const [first, second] = [1, 2].map(
        () =>
          playLegs(content, { seed: 3, classId, player, options }, { details: true }, undefined).at(-1)!
            .reads,
      );
      const slots = [...content.values.keys()];
      expect(slots.filter((slot) => wasRead(first!, slot))).not.toEqual([]);
      expect(slots.filter((slot) => wasRead(first!, slot) && !wasRead(second!, slot))).toEqual([]);
    }
  });
});
