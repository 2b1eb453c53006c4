import { fromBinary } from "@bufbuild/protobuf";
import fc from "fast-check";
import { expect, it } from "vitest";
import { KnownWorld } from "../client/known-world.js";
import type { Fighter } from "../client/scene.js";
import { ServerMessageSchema, type View } from "../generated/amulets/wire/v1/wire_pb.js";
import { distance, MIDDLE, nearestTo } from "../lands/geometry.js";
import { pointInRing, seededRandom } from "../lands/random.js";
import type { Monster, Player, WorldEvent } from "../simulation/state.js";
import { addPlayer, intend, newCharacter, newWorld, removePlayer, stepWorld } from "../simulation/world.js";
import { testContent } from "../testing/content.js";
import { Frames, newViewer } from "./frames.js";
import { MOST_SEEN, NEAREST_PLAYERS } from "./sight.js";
import { SCREEN_RADIUS, toCentimetres, VIEW_RADIUS } from "./units.js";

// Monsters that kill at a blow, and chase far from where they come back.
const content = testContent(
  ["monsters", /fight \{.*\}/, "fight { damage: 200 swing_ms: 300 hit_ms: 100 reach: 2 sight: 9 leash: 29 }"],
  ["monsters", "x: 0 z: 5 }", 'x: 0 z: 30 }\ncamps { kind: 1 land: "Meadows" count: 4 }'],
);
/** What rounding to centimetres may hide. */
const HAIR = 0.03;

/** Players who walk, fight, die, take the gate, come and go. */
function busyWorld(seed: number, count: number, spread: number) {
  const world = newWorld(content, seed);
  const random = seededRandom(seed);
  const pick = <Item>(items: Iterable<Item>) =>
    [...items].find((_, index, all) => random() * (all.length - index) < 1)!;
  const somewhere = () => pointInRing(random, MIDDLE, 0, spread);
  const stir = (player: Player) => {
    const { land, monsters } = player.region;
    const roll = random();
    const [prey] = nearestTo(player, [...monsters.values()], 20);
    if (roll < 0.3 && prey) intend(player, { type: "attack", monster: prey.id });
    else
      intend(
        player,
        roll > 0.9 ? { type: "stand" } : { type: "walk", to: roll < 0.5 ? land.gate : somewhere() },
      );
  };
  const join = (place = somewhere()) => {
    const land = random() < 0.9 ? "Meadows" : "Ashlands";
    const player = addPlayer(world, { ...newCharacter(content, `P${world.nextId}`), ...place, land });
    stir(player);
    return player;
  };
  for (let index = 0; index < count; index++) join();
  const step = (spared: readonly Player[]) => {
    stir(pick(world.players.values()));
    if (random() < 0.3) join();
    const leaver = pick(world.players.values());
    if (random() < 0.3 && !spared.includes(leaver)) removePlayer(world, leaver);
    return stepWorld(world);
  };
  return { world, join, step };
}

const plain = (body: Player | Monster | Fighter) =>
  `${body.id} at ${toCentimetres(body.x)}, ${toCentimetres(body.z)} with ${body.health}`;

/** Checks each frame of one viewer against the plain version, in which a client has the whole world and every event. */
function watcher(player: Player, seesAll: boolean, frames: Frames, cases: Set<string>) {
  const viewer = Object.assign(newViewer(player), { seesAll });
  const known = new KnownWorld(content, player.id);
  let untold: WorldEvent[] = [];
  let isFull = false;
  let before = new Set<number>();
  let last: { land: string; health: number } | undefined;
  return (events: readonly WorldEvent[], tick: number) => {
    untold.push(...events);
    const frame = frames.frameFor(viewer);
    if (viewer.toldAt < tick) return;
    const body = frame && fromBinary(ServerMessageSchema, frame).body;
    const view = body?.value as View | undefined;
    const isSnapshot = body?.case === "snapshot";
    if (view) known[isSnapshot ? "takeSnapshot" : "takeUpdate"](view, 0);
    const scene = known.scene()!;
    const { land, players, monsters, npcs } = player.region;
    const others = [...players].filter((other) => other !== player);
    const all = new Map([...players, ...monsters.values()].map((each) => [each.id, each]));
    const shown = [scene.self, ...scene.players, ...scene.monsters];
    const ids = new Set(shown.map(({ id }) => id));
    const missing = (some: readonly { id: number }[]) =>
      some.filter(({ id }) => !ids.has(id)).map(({ id }) => id);

    // Nothing lingers, and nothing is stale or nameless.
    expect(scene.land).toBe(land);
    expect(shown.map(plain).join()).toBe(shown.map(({ id }) => all.has(id) && plain(all.get(id)!)).join());
    expect(shown.every(({ name, level }) => name !== "" && level > 0)).toBe(true);
    expect(scene.players.length).toBeLessThanOrEqual(seesAll ? MOST_SEEN : NEAREST_PLAYERS);

    // Every swing and blow of those shown comes once, in order.
    const told = (type: "swing" | "blow", id: number) =>
      untold.filter(
        (event) =>
          event.type === type &&
          ("target" in event ? event.target : "attacker" in event && event.attacker) === id,
      );
    const concerned = new Set(
      untold.flatMap((event) =>
        event.type === "blow" ? event.target : event.type === "swing" ? event.attacker : [],
      ),
    );
    for (const id of concerned) {
      const blows = view?.blows.filter(({ target }) => target === id) ?? [];
      const swings = view?.swings.filter(({ attacker }) => attacker === id) ?? [];
      expect(blows.map((blow) => ({ ...blow, type: "blow" }))).toMatchObject(
        ids.has(id) ? told("blow", id) : [],
      );
      expect(swings).toHaveLength(ids.has(id) ? told("swing", id).length : 0);
      if (blows.length > 0) cases.add(view!.skipped ? "blows of two ticks" : "blows");
    }

    // All that is on the screen is there, unless the quota has been full since the last snapshot.
    const onScreen = nearestTo(player, others, SCREEN_RADIUS - HAIR);
    isFull = scene.players.length === MOST_SEEN || (isFull && !isSnapshot);
    const newcomers = [...ids].filter((id) => !before.has(id));
    if (seesAll) {
      expect(missing(isFull ? [] : onScreen)).toEqual([]);
      expect(missing(nearestTo(player, [...monsters.values()], SCREEN_RADIUS - HAIR))).toEqual([]);
      if (isFull) cases.add("full");
      if (!isSnapshot && newcomers.length > 0) cases.add("newcomer");
    }
    const npcsOnScreen = nearestTo(player, [...npcs.values()], SCREEN_RADIUS).map(({ id }) => id);
    expect(scene.npcs.map(({ id }) => id)).toEqual(expect.arrayContaining(npcsOnScreen));

    if (isSnapshot) {
      const inView = nearestTo(player, others, VIEW_RADIUS - HAIR);
      const edge = inView[NEAREST_PLAYERS] ? distance(player, inView[NEAREST_PLAYERS]) : Infinity;
      const margin = (edge > 2 ? 0.06 : 0.46) + 2 * HAIR;
      expect(missing(nearestTo(player, inView, edge - margin))).toEqual([]);
      expect(shown.every((each) => distance(player, each) <= VIEW_RADIUS + HAIR)).toBe(true);
      // In a crowd, a face goes from the screen only to make room for one of the nearest.
      const dropped = missing(onScreen.filter(({ id }) => before.has(id)));
      const cutIn = scene.players.filter(
        (each) => newcomers.includes(each.id) && distance(player, each) > edge + margin,
      );
      if (seesAll && dropped.length > 0) expect(cutIn).toEqual([]);
      if (seesAll && dropped.length > 0) cases.add("made room");
    } else {
      expect(missing(onScreen.filter(({ id }) => before.has(id)))).toEqual([]);
      // A client that doesn't ask for newcomers hears only of those in its last snapshot.
      if (!seesAll) expect(newcomers).toEqual([]);
    }

    if (last && last.land !== land.name) cases.add("travel");
    if (last?.health === 0 && player.health > 0) cases.add("return from death");
    [untold, before, last] = [[], ids, { land: land.name, health: player.health }];
  };
}

it("shows each player what being sent the whole world would, as far as the screen and the quota go", () => {
  const cases = new Set<string>();
  const crowds = fc.record({
    seed: fc.nat(),
    count: fc.constantFrom<number>(5, 60, 195, 400),
    spread: fc.constantFrom<number>(0, 8, 30, 60),
  });
  const holds = fc.property(crowds, ({ seed, count, spread }) => {
    const { world, join, step } = busyWorld(seed, count, spread);
    const frames = new Frames(world);
    const [traveller, victim, elder] = [join({ x: 8, z: 0 }), join({ x: 0, z: 33 }), join()];
    intend(traveller, { type: "walk", to: traveller.region.land.gate });
    intend(victim, { type: "stand" });
    const players = [traveller, victim, elder, join({ x: -3, z: 0 })];
    intend(players[3]!, { type: "walk", to: { x: -16, z: 0 } });
    const checks = players.map((player) => watcher(player, player !== elder, frames, cases));
    while (world.tick < 100) {
      const events = step(players);
      frames.begin(events);
      for (const check of checks) check(events, world.tick);
    }
  });
  // These alone meet every case.
  const examples: [{ seed: number; count: number; spread: number }][] = [
    [{ seed: 1, count: 900, spread: 18 }],
    [{ seed: 1, count: 400, spread: 60 }],
    [{ seed: 1, count: 5, spread: 60 }],
  ];
  fc.assert(holds, { numRuns: 7, examples });
  expect([...cases].sort()).toEqual([
    "blows",
    "blows of two ticks",
    "full",
    "made room",
    "newcomer",
    "return from death",
    "travel",
  ]);
});
