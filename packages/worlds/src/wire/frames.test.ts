import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { expect, it } from "vitest";
import { KnownWorld } from "../client/known-world.js";
import {
  MonsterSchema,
  NpcSchema,
  PlayerSchema,
  ServerMessageSchema,
  type View,
  ViewSchema,
} from "../generated/amulets/wire/v1/wire_pb.js";
import type { Character } from "../simulation/state.js";
import { addPlayer, intend, newCharacter, newWorld, removePlayer, stepWorld } from "../simulation/world.js";
import { testContent } from "../testing/content.js";
import { writeEvent, writeMonster, writeNpc, writePlayer } from "./encode.js";
import { CROWD, Frames, newViewer } from "./frames.js";
import { NEAREST_PLAYERS } from "./sight.js";
import { wireSize } from "./sizes.js";
import { Writer } from "./writer.js";

/** A world and one player's picture of it, joined by frames but no socket. */
function watched(clientContent = testContent()) {
  const world = newWorld(testContent());
  const join = (changes: Partial<Character>) =>
    addPlayer(world, { ...newCharacter(world.content, "Ada"), ...changes });
  const player = join({});
  const viewer = newViewer(player);
  const frames = new Frames(world);
  const known = new KnownWorld(clientContent, player.id);
  const run = (ticks: number) =>
    Array.from({ length: ticks }).flatMap(() => {
      frames.begin(stepWorld(world));
      const frame = frames.frameFor(viewer);
      if (!frame) return [];
      const { body } = fromBinary(ServerMessageSchema, frame);
      const view = body.value as View;
      known[body.case === "snapshot" ? "takeSnapshot" : "takeUpdate"](view, world.tick * 50);
      return [{ type: body.case, view }];
    });
  return { world, join, player, known, run };
}

it("writes the bytes that the library would", () => {
  const { player, join } = watched();
  const [npc, monster] = [[...player.region.npcs.values()][0]!, [...player.region.monsters.values()][0]!];
  const other = join({ name: "Zoë", x: -3.5, z: 2, experience: 100 });
  const out = new Writer();
  writePlayer(out, other, true);
  writeMonster(out, monster, true);
  writeNpc(out, npc);
  writeEvent(out, { type: "swing", attacker: 4_000_000_000, swingMs: 900, hitMs: 0 });
  writeEvent(out, { type: "blow", attacker: 1, target: 300, damage: 5, kills: true });
  const view = create(ViewSchema, {
    players: [
      create(PlayerSchema, {
        id: other.id,
        name: "Zoë",
        x: -350,
        z: 200,
        health: 100,
        level: 2,
        maxHealth: 110,
        weapon: 1,
      }),
    ],
    monsters: [
      create(MonsterSchema, { id: monster.id, z: 500, health: 30, level: 3, maxHealth: 30, kind: 1 }),
    ],
    npcs: [create(NpcSchema, { id: npc.id, x: 300, z: -200, yaw: 215, kind: 1 })],
    swings: [{ attacker: 4_000_000_000, swingMs: 900 }],
    blows: [{ attacker: 1, target: 300, damage: 5, kills: true }],
  });
  expect(out.take()).toEqual(toBinary(ViewSchema, view));
});

it.each([0, 127, 128, 4090, 16_383, 16_384, 70_000])("frames a message of %i bytes", (size) => {
  const text = "abc".repeat(size).slice(0, size);
  const out = new Writer();
  out.text(3, text);
  expect(out.take()).toEqual(new BinaryWriter().tag(3, WireType.LengthDelimited).string(text).finish());
});

it("takes at most 16 bytes for a guard, anywhere in a land", () => {
  const [guard] = watched().player.region.npcs.values();
  const out = new Writer();
  writeNpc(out, { ...guard!, id: 2000, x: -60, z: 60, yaw: -0.1 });
  expect(out.take().length).toBeLessThanOrEqual(16);
});

it("counts what sending by kind saves", () => {
  const { known, run } = watched();
  run(1);
  const { npcs, monsters } = known.scene()!;
  expect(wireSize(npcs[0]!)).toEqual({ byKind: 15, byName: 30 });
  const { byKind, byName } = wireSize({ ...monsters[0]!, name: "Skeleton" });
  expect(byName - byKind).toBe(10 - 2);
});

it("sends NPCs and slow fields once a second, and the client keeps them in between", () => {
  const { player, join, known, run } = watched();
  intend(join({ name: "Bea", z: 2.5, weapon: 2 }), { type: "steer", direction: { x: 0, z: 0.05 } });
  run(20 - (player.id % 20));
  const frames = run(39);
  const updates = frames.filter(({ type }) => type === "update").map(({ view }) => view);
  expect([frames.length, updates.length]).toEqual([39, 38]);
  expect(updates.flatMap(({ npcs }) => npcs)).toEqual([]);
  expect(
    new Set(
      updates.flatMap(({ players }) => players.flatMap(({ name, level, weapon }) => [name, level, weapon])),
    ),
  ).toEqual(new Set(["", 0]));
  expect(new Set(updates.flatMap(({ monsters }) => monsters.map(({ kind }) => kind)))).toEqual(new Set([0]));
  expect(known.scene()).toMatchObject({
    players: [{ name: "Bea", level: 1, weapon: { name: "Maul" } }],
    monsters: [{ name: "Bog Imp", level: 3, look: { model: "imp" } }],
    npcs: [
      { name: "Guard", talks: false },
      { name: "Bard", talks: true, radius: 0.25 },
    ],
  });
});

it("sends nothing of those far off or in another land, and nothing at all while all is still", () => {
  const { join, known, run } = watched();
  intend(join({ z: -40 }), { type: "steer", direction: { x: 0, z: -1 } });
  intend(join({ land: "Ashlands" }), { type: "steer", direction: { x: 0, z: -1 } });
  expect(run(40).map(({ type }) => type)).toEqual(["snapshot", "snapshot", "snapshot"]);
  expect(known.scene()?.players).toEqual([]);
});

it("sends only the nearest of a crowd, and tells at once of one who has gone", () => {
  const { world, join, known, run } = watched();
  const crowd = Array.from({ length: 100 }, (_, index) => join({ z: -10 + index / 10 }));
  run(1);
  const seen = () =>
    known
      .scene()!
      .players.map(({ id }) => id)
      .sort((one, other) => one - other);
  expect(seen()).toEqual(crowd.slice(-NEAREST_PLAYERS).map(({ id }) => id));
  removePlayer(world, crowd.at(-1)!);
  run(1);
  expect(seen()).toHaveLength(NEAREST_PLAYERS - 1);
});

it("moves smoothly between ticks, a little in the past", () => {
  const { player, known, run } = watched();
  run(10);
  intend(player, { type: "steer", direction: { x: 0, z: -1 } });
  run(5);
  const places = [750, 760, 775, 800].map((now) => known.scene(now)!.self.z);
  expect(places).toEqual([-0.6, -0.64, -0.7, -0.8].map((z) => expect.closeTo(z)));
  expect(known.scene()!.self.z).toBe(-1);
});

it("shows an unknown monster with no look, and an unknown NPC nameless with radius 0", () => {
  const { known, run } = watched({ ...testContent(), monsterKinds: new Map(), npcKinds: new Map() });
  run(1);
  expect(known.scene()?.monsters).toMatchObject([{ kind: 1, name: "", look: undefined }]);
  expect(known.scene()?.npcs[1]).toMatchObject({ name: "", radius: 0, talks: false });
});

it("sends every other tick in a crowded world, and loses and repeats nothing as the crowd comes and goes", () => {
  const watch = (crowdSize: number) => {
    const { world, player, join, known, run } = watched();
    intend(player, { type: "attack", monster: [...player.region.monsters.keys()][0]! });
    const frames = [7, 8, 5, 6].flatMap((ticks) => {
      const crowd = Array.from({ length: crowdSize }, () => join({ land: "Ashlands" }));
      const crowded = run(ticks);
      for (const each of crowd) removePlayer(world, each);
      return [...crowded, ...run(1)];
    });
    const events = (["blows", "swings"] as const).map((type) =>
      frames.flatMap(({ view }): unknown[] => view[type]),
    );
    return { count: frames.length, events, scene: known.scene() };
  };
  const [quiet, crowded] = [watch(0), watch(CROWD)];
  expect(quiet.events[0]).toHaveLength(3);
  expect(crowded.count).toBeLessThan(quiet.count);
  expect([crowded.events, crowded.scene?.monsters]).toEqual([quiet.events, quiet.scene?.monsters]);
});
