import fc from "fast-check";
import { expect, it } from "vitest";
import { reachOf } from "../checking/reach.js";
import { type Adventure, begin, playThrough, solve, step } from "../index.js";
import { item, load, room, sound } from "../testing/files.js";

const ITEMS = ["HAT", "MOP", "CUP"];
const VERBS = ["IN", "UP", "FORCED", "*"];

/** Every command in every state, through the game itself. Gives the fewest commands to each room. */
function plainSearch(adventure: Adventure): Map<number, number> {
  const commands = [...VERBS, "SING", ...ITEMS.flatMap((name) => [`TAKE ${name}`, `DROP ${name}`])];
  const fewest = new Map<number, number>();
  const seen = new Set<string>();
  const queue = [{ state: begin(adventure).state, length: 0 }];
  for (const { state, length } of queue) {
    for (const entered of state.visited) if (!fewest.has(entered)) fewest.set(entered, length);
    const identity = `${state.room} ${state.places}`;
    if (state.isOver || seen.has(identity)) continue;
    seen.add(identity);
    for (const command of commands)
      queue.push({ state: step(adventure, state, command).state, length: length + 1 });
  }
  return fewest;
}

const ROOMS = 6;
const place = fc.nat(ROOMS - 1).map((index) => `R${index}`);
const passage = fc
  .tuple(
    fc.constantFrom("IN", "IN", "UP", "UP", ...VERBS),
    fc.oneof({ weight: 12, arbitrary: place }, fc.constant("EXIT")),
    fc.constantFrom("", "", ...ITEMS),
  )
  .map(([verb, to, key]) => `${verb}: ${to}${key && `/${key}`}`);
const adventures = fc
  .tuple(
    fc.array(fc.array(passage, { minLength: 1, maxLength: 4 }), { minLength: ROOMS, maxLength: ROOMS }),
    fc.array(fc.oneof({ weight: 3, arbitrary: place }, fc.constant("PLAYER")), {
      minLength: 3,
      maxLength: 3,
    }),
  )
  .map(([rooms, places]) =>
    // Those with FORCED loops are kept: the solver must cope with them too.
    load(
      rooms.map((passages, index) => room(`R${index}`, ...passages)).join(""),
      ITEMS.map((name, index) => item(name, places[index]!)).join(""),
    ),
  );

it("agrees with plain breadth-first search, and every solution plays", () => {
  const met = { drops: 0, unreachable: 0 };
  fc.assert(
    fc.property(adventures, ({ partial }) => {
      const adventure = partial!;
      const fewest = plainSearch(adventure);
      expect([...reachOf(adventure).rooms]).toEqual(expect.arrayContaining([...fewest.keys()]));
      for (const [goal, { name }] of adventure.rooms.entries()) {
        const solution = solve(adventure, name);
        if (solution.outcome === "solved") {
          expect([solution.commands.length, solution.provenShortest]).toEqual([fewest.get(goal), true]);
          expect(playThrough(adventure, solution.commands).at(-1)!.state.visited).toContain(goal);
          met.drops += Number(solution.commands.some((command) => command.startsWith("DROP")));
        } else {
          expect([solution.outcome, fewest.has(goal)]).toEqual(["unreachable", false]);
          met.unreachable++;
        }
      }
    }),
    { numRuns: 400 },
  );
  expect(Math.min(met.drops, met.unreachable)).toBeGreaterThan(10);
});

const crack =
  room("Attic", "IN: Attic/HAT", "IN: Barn", "UP: Cave/HAT") +
  room("Barn", "UP: Goal/HAT", "OUT: Attic") +
  room("Cave", "OUT: Attic") +
  room("Goal", "FORCED: EXIT");

it("says what can't be brought where it is needed", () => {
  expect(solve(sound(crack, item("HAT", "PLAYER")), "Goal")).toEqual({
    outcome: "unreachable",
    obstacles: ["R:13: UP from 'Barn' leads on only with the HAT, and the player can never stand there so"],
  });
});

it.each([
  [
    room("Attic", "IN: Barn/HAT") + room("Barn", "OUT: Attic"),
    "the HAT (which lies out of reach, in 'Barn')",
  ],
  [
    room("Attic", "IN: EXIT") + room("Barn", "OUT: Attic"),
    "R:7: no passage from a room within reach leads to 'Barn'",
  ],
  [
    room("Attic", "IN: EXIT", "IN: Barn") + room("Barn", "OUT: Attic"),
    "R:6: this IN passage to 'Barn' can never be taken",
  ],
])("names what blocks the way: %#", (rooms, obstacle) => {
  expect(solve(sound(rooms, item("HAT", "Barn")), "Barn")).toMatchObject({
    obstacles: [expect.stringContaining(obstacle)],
  });
});

it("types a synonym where the word itself is hidden", () => {
  const adventure = sound(room("Attic", "IN: Barn") + room("Barn", "OUT: Attic"), "", "IN=OUT\nENTER=IN");
  expect(solve(adventure, "Barn")).toMatchObject({ commands: ["ENTER"] });
});

it("tells giving up from proof, and an unproven answer from a proven one", () => {
  // A ring of rooms with a key in each, and a gate that wants them all.
  const names = Array.from({ length: 30 }, (_, index) => `K${index}`);
  const ring = names.map((name, index) => room(name, `IN: K${(index + 1) % 30}`, "UP: G0"));
  const gates = names.map((name, index) => room(`G${index}`, `FORCED: G${index + 1}/${name}`, "FORCED: K0"));
  const adventure = sound(
    [...ring, ...gates, room("G30", "FORCED: EXIT")].join(""),
    names.map((name) => item(name, name)).join(""),
  );

  expect(solve(adventure, "G30", { limit: 5 })).toMatchObject({ outcome: "gave_up" });
  const solution = solve(adventure, "G30", { limit: 2000 });
  expect(solution).toMatchObject({ outcome: "solved", provenShortest: false, commands: { length: 60 } });
});

it("suggests a goal", () => {
  expect(() => solve(sound(crack, item("HAT", "Barn")), "goal")).toThrow(
    "no room is called 'goal'; did you mean 'Goal'?",
  );
});
