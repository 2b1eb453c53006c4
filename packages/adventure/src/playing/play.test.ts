import { describe, expect, it } from "vitest";
import { begin, playThrough, reflowed, sketchMap, step } from "../index.js";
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
