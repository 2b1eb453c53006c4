import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { distance, MIDDLE } from "../lands/geometry.js";
import { isWalkable, LANDS } from "../lands/lands.js";
import { type Edit, testContent } from "../testing/content.js";
import { experienceFor, levelAt } from "./levels.js";
import type { Character, Intention, WorldEvent } from "./state.js";
import { addPlayer, characterOf, intend, newCharacter, newWorld, removePlayer, stepWorld } from "./world.js";

function scene(saved: Partial<Character> = {}, ...edits: Edit[]) {
  const world = newWorld(testContent(...edits));
  const join = (changes: Partial<Character>) =>
    addPlayer(world, { ...newCharacter(world.content, "Ada"), ...changes });
  const meadows = world.regions.get("Meadows")!;
  const run = (seconds: number): WorldEvent[] =>
    Array.from({ length: Math.round(seconds * 20) }, () => stepWorld(world)).flat();
  return {
    world,
    join,
    player: join(saved),
    imp: [...meadows.monsters.values()][0]!,
    npcs: [...meadows.npcs.values()],
    run,
  };
}

const only = (type: WorldEvent["type"], events: WorldEvent[]) =>
  events.filter((event) => event.type === type);

describe("walking", () => {
  it("is 4 m a second, however hard a client steers", () => {
    const { player, run } = scene();
    intend(player, { type: "steer", direction: { x: 0, z: -1000 } });
    run(1);
    expect(player.z).toBeCloseTo(-4);
    intend(player, { type: "steer", direction: MIDDLE });
    run(1);
    expect(player.z).toBeCloseTo(-4);
  });

  it("reaches any walkable place, around whatever is in the way", () => {
    const place = fc
      .record({ x: fc.integer({ min: -59, max: 8 }), z: fc.integer({ min: -59, max: 59 }) })
      .filter((point) => isWalkable(LANDS[0]!, point));
    fc.assert(
      fc.property(place, place, (from, to) => {
        const { player, run } = scene(from, ["monsters", /spawns[\s\S]*/, ""]);
        intend(player, { type: "walk", to });
        run(45);
        expect(distance(player, to)).toBeLessThan(0.01);
      }),
      { numRuns: 60 },
    );
  });

  it("leads through the gate, and back", () => {
    const { player, run } = scene();
    for (const land of ["Ashlands", "Meadows"]) {
      intend(player, { type: "walk", to: player.region.land.gate });
      run(4);
      expect(player.region.land.name).toBe(land);
    }
  });

  it("refuses NaN and far-off places", () => {
    const { player } = scene();
    expect(intend(player, { type: "walk", to: { x: Number.NaN, z: 0 } })).toBe(false);
    expect(intend(player, { type: "walk", to: { x: 1e9, z: 0 } })).toBe(false);
    expect(intend(player, { type: "steer", direction: { x: 0, z: Infinity } })).toBe(false);
    expect(player.intention.type).toBe("stand");
  });
});

describe("a monster", () => {
  it("wanders, within its range", () => {
    const { imp, run } = scene({ z: -9 }, ["monsters", "wander: 0", "wander: 3"]);
    const strayed = Array.from({ length: 120 }, () => run(0.5) && distance(imp, imp.home));
    expect(Math.max(...strayed)).toBeGreaterThan(1);
    expect(Math.max(...strayed)).toBeLessThanOrEqual(3.001);
  });

  it("ignores a player out of its sight, and chases one within it", () => {
    const far = scene({ z: 1.5 });
    expect(far.run(3)).toEqual([]);
    const near = scene({ z: 2.5 });
    near.run(2);
    expect(distance(near.imp, near.player)).toBeCloseTo(1.2);
    expect(near.player.health).toBe(95);
  });

  it("lands its blow hit_ms into a swing, and swings every swing_ms", () => {
    const { run } = scene({ z: 4 });
    const ticks = Array.from({ length: 40 }, () => run(0.05)[0]?.type);
    const swing = ticks.indexOf("swing");
    expect(ticks.indexOf("blow") - swing).toBe(13);
    expect(ticks.indexOf("swing", swing + 1) - swing).toBe(18);
  });

  it("misses a player who has stepped away", () => {
    const { player, run } = scene({ z: 4 });
    expect(only("swing", run(0.25))).toHaveLength(1);
    intend(player, { type: "steer", direction: { x: 0, z: -1 } });
    expect(only("blow", run(2))).toEqual([]);
  });

  it("gives up at its leash, goes home and heals", () => {
    const { player, imp, run } = scene({ z: 2.5 });
    run(1);
    imp.health = 10;
    intend(player, { type: "walk", to: MIDDLE });
    run(3);
    expect([imp.x, imp.z, imp.health]).toEqual([0, 5, 30]);
  });

  it("leaves the middle safe, whatever its sight and reach", () => {
    const { run } = scene({}, [
      "monsters",
      "reach: 1.2 sight: 3 leash: 4 wander: 0",
      "reach: 9 sight: 30 leash: 4.9 wander: 4",
    ]);
    expect(run(60)).toEqual([]);
  });

  it.each([0, 0.5, 4])("can be killed with a leash of %d", (leash) => {
    const { player, imp, run } = scene({}, ["monsters", "leash: 4 wander: 0", `leash: ${leash} wander: 2`]);
    run(10);
    intend(player, { type: "attack", monster: imp.id });
    expect(only("reward", run(10))).toHaveLength(1);
  });

  it("forgets a player who has left", () => {
    const { world, player, run } = scene({ z: 4 });
    run(0.25);
    removePlayer(world, player);
    expect(run(3)).toEqual([]);
  });

  it("dies, rewards each who struck it, and is back at home 15 s later", () => {
    const { player, join, imp, run } = scene({ x: -1, z: 4 });
    const [friend, onlooker] = [join({ x: 1, z: 4 }), join({})];
    for (const each of [player, friend]) intend(each, { type: "attack", monster: imp.id });
    expect(only("reward", run(1))).toHaveLength(2);
    expect([imp.health, player.experience, friend.experience, onlooker.experience]).toEqual([0, 60, 60, 0]);
    run(14);
    expect(imp.health).toBe(0);
    run(0.4);
    expect(imp.health).toBe(30);
  });
});

describe("a player", () => {
  it("swings no faster for asking again", () => {
    const { player, imp, run } = scene({ z: 4.5, weapon: 2 }, [
      "monsters",
      "max_health: 30",
      "max_health: 999",
    ]);
    for (let tick = 0; tick < 60; tick++) {
      intend(player, tick % 2 ? { type: "stand" } : { type: "attack", monster: imp.id });
      run(0.05);
    }
    expect(imp.health).toBe(999 - 3 * 30);
  });

  it("gains a level, with more health and a harder blow", () => {
    const { player, imp, run } = scene({ z: 4, experience: 60, health: 50 });
    intend(player, { type: "attack", monster: imp.id });
    run(0.6);
    expect([levelAt(player.experience), player.health]).toEqual([2, 110]);
    run(15);
    intend(player, { type: "attack", monster: imp.id });
    expect(run(0.2).find((event) => event.type === "blow" && event.attacker === player.id)).toMatchObject({
      damage: 11,
    });
  });

  it("starts each level exactly at its experience", () => {
    for (let level = 2; level < 8900; level++) {
      expect([levelAt(experienceFor(level) - 1), levelAt(experienceFor(level))]).toEqual([level - 1, level]);
    }
  });

  it("dies, can't act, and returns whole at the middle of the same land", () => {
    const { player, run } = scene({ land: "Ashlands", z: 4, health: 5, experience: 20 }, [
      "monsters",
      "Meadows",
      "Ashlands",
    ]);
    expect(only("blow", run(1))).toMatchObject([{ kills: true }]);
    intend(player, { type: "steer", direction: { x: 1, z: 0 } });
    run(1);
    expect([player.x, player.health]).toEqual([0, 0]);
    run(2);
    expect(characterOf(player)).toMatchObject({ land: "Ashlands", x: 0, z: 0, health: 100, experience: 20 });
  });

  it("heals when left in peace", () => {
    const { player, run } = scene({ health: 10 });
    run(30);
    expect(player.health).toBe(100);
  });

  it("walks up to a talker and hears its lines in turn; others say nothing", () => {
    const { player, npcs, run } = scene();
    const said = [npcs[1], npcs[1], npcs[1], npcs[0]].map((npc) => {
      intend(player, { type: "talk", npc: npc!.id });
      return run(1).flatMap((event) => (event.type === "speech" ? event.text : []));
    });
    expect(said).toEqual([["One."], ["Two."], ["One."], []]);
    expect(distance(player, npcs[1]!)).toBeCloseTo(2);
  });

  it("comes back to the Meadows, with the starting weapon, if its land and weapon are gone", () => {
    const { player } = scene({ land: "Marsh", x: 7, z: 7, weapon: 99, experience: 150 });
    expect(characterOf(player)).toMatchObject({ land: "Meadows", x: 0, z: 0, weapon: 1, experience: 150 });
  });
});

it("places camps of three from the land's seed, at least 30 m out", () => {
  const content = testContent(["monsters", "count: 2", "count: 60"]);
  const homes = (seed: number) =>
    [...newWorld(content, seed).regions.get("Ashlands")!.monsters.values()].map(({ home }) => home);
  expect(homes(1)).toHaveLength(180);
  expect(homes(1)).toEqual(homes(2));
  expect(homes(1).filter((home) => distance(MIDDLE, home) < 30 || !isWalkable(LANDS[1]!, home))).toEqual([]);
});

it("skips an NPC on unwalkable ground, and says so", () => {
  const { x, z } = LANDS[0]!.obstacles[0]!;
  const { world, npcs } = scene({}, ["npcs", "x: 3 z: -2", `x: ${x} z: ${z}`]);
  expect(npcs.map(({ kind }) => kind.name)).toEqual(["Bard"]);
  expect(world.skipped).toEqual([expect.stringMatching(/^Guard at .* in Meadows is on unwalkable ground/)]);
});

it("keeps everyone on walkable ground whatever is intended, and plays the same way twice", () => {
  const point = fc.record({
    x: fc.double({ min: -80, max: 80, noNaN: true }),
    z: fc.integer({ min: -80, max: 80 }),
  });
  const intention: fc.Arbitrary<Intention> = fc.oneof(
    point.map((direction) => ({ type: "steer" as const, direction })),
    point.map((to) => ({ type: "walk" as const, to })),
    fc.nat(12).map((monster) => ({ type: "attack" as const, monster })),
    fc.nat(4).map((npc) => ({ type: "talk" as const, npc })),
  );
  const playOut = (intentions: Intention[]) => {
    const { player, imp, run } = scene({}, ["monsters", "wander: 0", "wander: 30"]);
    return intentions.flatMap((each) => {
      intend(player, each);
      return Array.from({ length: 16 }, () => {
        const events = run(1);
        expect([player, imp].every((body) => isWalkable(body.region.land, body))).toBe(true);
        return [events, characterOf(player), imp.x];
      });
    });
  };
  fc.assert(
    fc.property(
      fc.array(intention, { maxLength: 6 }),
      (list) => void expect(playOut(list)).toEqual(playOut(list)),
    ),
    { numRuns: 25 },
  );
});
