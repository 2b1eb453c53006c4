import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { begin, endingOf, playThrough, reflowed, roomNamed, sketchMap, step, withoutGo } from "../index.js";
import { item, load, room, sound } from "../testing/files.js";

const adventure = sound(
  room("Attic", "DOWN: Barn/HAT", "DOWN: Refusal", "EAST: Cave", "JUMP: EXIT") +
    room("Barn", "*: Cave", "UP: Attic", "DIG: Attic/MOP") +
    room("Refusal", "FORCED: Attic") +
    room("Cave", "FORCED: Barn/MOP", "WEST: Attic"),
  item("HAT", "Attic") + item("MOP", "Attic"),
  "D=DOWN\nGET=TAKE\nCAP=HAT\nX=D",
);
const last = (...commands: string[]) => playThrough(adventure, commands).at(-1)!;

it.each<[string[], string[]]>([
  [[], ["long Attic", "There is a hat here.", "There is a mop here."]],
  [["  Get   cap "], ["Taken."]],
  [
    ["get hat", "look"],
    ["long Attic", "There is a mop here."],
  ],
  [
    ["get mop", "get hat", "inventory"],
    ["You are carrying:", "  a hat", "  a mop"],
  ],
  [["inventory"], ["You are empty-handed."]],
  [["get hat", "drop hat"], ["Dropped."]],
  [["get hat", "get hat"], ["I don't see that here."]],
  [["drop hat"], ["You are not carrying that."]],
  [["take"], ["Take what?"]],
  [["drop"], ["Drop what?"]],
  [["x"], ["I don't understand that response."]],
  [[""], []],
  [["get hat", "d"], ["long Barn"]],
  [
    ["get mop", "d", "d"],
    ["long Refusal", "short Attic", "There is a hat here."],
  ],
  [
    ["get hat", "d", "up"],
    ["short Attic", "There is a mop here."],
  ],
  [["get hat", "d", "sing"], ["long Cave"]],
  [["get hat", "d", "dig"], ["long Cave"]],
  [
    ["get mop", "east"],
    ["long Cave", "long Barn"],
  ],
])("answers %j with %j", (commands, lines) => {
  expect(last(...commands).lines).toEqual(lines);
});

it.each(["jump", "quit"])("ends on %s, and then says nothing", (command) => {
  expect(last(command, "look")).toMatchObject({ lines: [], state: { isOver: true } });
});

it("leaves the state that it was given alone", () => {
  const { state } = begin(adventure);
  const before = structuredClone(state);
  for (const command of ["get hat", "east"]) step(adventure, state, command);
  expect(state).toEqual(before);
});

it("ends at a tabbed room with no passages", () => {
  const tabbed = sound("1\tYard\tA yard.\n2\tEnd\tYou win.\n\n1\tOUT\t2");
  expect(playThrough(tabbed, ["out"])[1]).toMatchObject({ lines: ["You win."], state: { isOver: true } });
});

it("ends rather than loop for ever, even on an adventure that failed its check", () => {
  const { partial } = load(room("Attic", "FORCED: Barn") + room("Barn", "FORCED: Attic"));
  expect(begin(partial!).state.isOver).toBe(true);
});

it("sketches the rooms stood in by the way that the player went", () => {
  const { rooms, ways } = sketchMap(adventure, playThrough(adventure, ["d", "east", "west", "get hat", "d"]));
  expect(rooms.map(({ room, column, row }) => [adventure.rooms[room]!.name, column, row])).toEqual([
    ["Attic", 0, 0],
    ["Cave", 1, 0],
    ["Barn", 0, 1],
  ]);
  expect(ways.map(({ verb }) => verb)).toEqual(["EAST", "WEST", "DOWN"]);
});

describe("reflowing", () => {
  const wrapped = "This line of prose was broken to fit an old terminal, and it";

  it.each([
    [[wrapped, "runs on."], " "],
    [[`${wrapped} ends.`, "There is a hat here."], "\n"],
    [[wrapped, "  a hat"], "\n"],
    [["A line of verse,", "and another."], "\n"],
  ])("joins %j with %j", (lines, joint) => {
    expect(reflowed(lines)).toBe(lines.join(joint));
  });
});

describe("words in any case or composition", () => {
  const [composed, decomposed] = ["Café", "Cafe\u0301"];
  const game = sound(
    room("Attic", `ENTRÉE: ${decomposed}/MAẞBAND`, "ENTRÉE: Attic") + room(composed, "OUT: Attic"),
    item("maßband", "Attic") + item("CLÉ", decomposed),
    "E\u0301=entre\u0301e",
  );

  it.each(["MAẞBAND", "maßband", "Massband"])("are one word: %s", (name) => {
    const history = playThrough(game, [`take ${name}`, "é", "take cle\u0301"]);
    expect(history.slice(1).map(({ lines }) => lines[0])).toEqual(["Taken.", "long Café", "Taken."]);
  });

  it("name the same goal", () => {
    expect(roomNamed(game, decomposed)).toBe(1);
  });
});

it("leaves out a GO before a way to go, unless the adventure has a use for the word", () => {
  const typed = ["go east", "Go  D", "go", "go take", "go away", "gold east"];
  expect(typed.map((each) => withoutGo(adventure, each))).toEqual(["east", "D", ...typed.slice(2)]);
  const rooms = room("Attic", "UP: EXIT");
  for (const own of [sound(`${rooms.trim()}\nGO: EXIT`), sound(rooms, "", "GO=LOOK")])
    expect(withoutGo(own, "go up")).toBe("go up");
});

it("tells a win from a loss where an ending is called Victory", () => {
  const rooms =
    room("VictoryLane", "UP: Victory", "DOWN: Pit") +
    room("Victory", "FORCED: Credits") +
    room("Credits", "FORCED: EXIT") +
    room("Pit", "FORCED: EXIT");
  const endings = (text: string, ...commands: string[]) =>
    commands.map((command) => endingOf(sound(text), playThrough(sound(text), [command])));
  expect(endings(rooms, "up", "down", "quit", "look")).toEqual(["won", "lost", "quit", undefined]);
  expect(endings(rooms.replace(/Victory\b/g, "Summit"), "up", "down")).toEqual(["ended", "ended"]);
  expect(endings("1\tYard\tA.\n2\tVictory\tB.\n3\tPit\tC.\n\n1\tUP\t2\tIN\t3", "up", "in")).toEqual([
    "won",
    "lost",
  ]);
});

it("sketches no way through a room that it doesn't enter", () => {
  const verbs = ["N", "S", "E", "W", "UP", "DOWN", "XYZZY"];
  const names = Array.from({ length: 14 }, (_, index) => `R${index}`);
  const ends = fc.array(fc.constantFrom(...names), { minLength: verbs.length, maxLength: verbs.length });
  const mazes = fc.array(ends, { minLength: names.length, maxLength: names.length });
  const walks = fc.array(fc.constantFrom(...verbs), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(mazes, walks, (maze, walk) => {
      const passages = maze.map((each) => each.map((to, verb) => `${verbs[verb]}: ${to}`));
      const game = sound(names.map((name, index) => room(name, ...passages[index]!)).join(""));
      const { rooms, ways } = sketchMap(game, playThrough(game, walk));
      return ways.every(({ from, to, bends = [] }) => {
        const line = [from, ...bends, to];
        const others = rooms.filter((each) => each !== from && each !== to);
        const points = line
          .slice(1)
          .flatMap(({ column, row }, index) =>
            Array.from({ length: 50 }, (_, step) => [
              column + ((line[index]!.column - column) * step) / 50,
              row + ((line[index]!.row - row) * step) / 50,
            ]),
          );
        return !others.some(({ column, row }) =>
          points.some(([x, y]) => Math.abs(x! - column) < 0.49 && Math.abs(y! - row) < 0.49),
        );
      });
    }),
    { numRuns: 30 },
  );
});
