import { loadContent } from "@amulets/content";
import { newCustomGame } from "@amulets/engine/inspect";
import { expect, it } from "vitest";
import { Telemetry } from "./telemetry.js";

const record = (type: string, id: string, keys: string) =>
  `[${type}]\nid = ${id}\nname = ${id}\ntile = ${id}\n${keys.replaceAll("; ", "\n")}\n`;

const files = {
  "rules.txt":
    "[rules]\nlast_floor = 2\namulet_floors = 1 2\ncave_floors =\nmonsters_base = 0\nmonsters_per_floor = 0\n",
  "monsters.txt": record(
    "monster",
    "mule",
    "glyph = m; color = 9 9 9; floors = 1 2; hp = 99; damage = 4 4; defense = 0; sight = 5",
  ),
  "items.txt": [
    record("potion", "brine", "frequency = 1; effect = poison"),
    record("missile", "arrow", "frequency = 1; found = 1 1; thrown = yes; damage = 1 1"),
    record("gold", "gold", "frequency = 0"),
    record("amulet", "amulet", "frequency = 0"),
  ].join(""),
  "vaults.txt": "[vault]\nid = nook\nfloors = 1 2\namulet = yes\nmap =\n|###\n|#A+\n|###\n",
  "classes.txt": record(
    "class",
    "carter",
    "hp = 10; strength = 0; defense = 0; kit = brine:2; about = Carts.",
  ),
};
const { data } = loadContent({ base: { name: "", files } });
const legend = {
  m: { monster: "mule", state: "hunting" },
  A: { item: "amulet" },
  "!": { item: "arrow", count: 3 },
};
const [east, west] = ["east", "west"].map((direction) => ({ type: "step", direction }));
const [wait, pickUp, descend, confirm] = ["wait", "pick_up", "descend", "confirm"].map((type) => ({ type }));

function play(row: string, actions) {
  const game = newCustomGame(data, { seed: 1, classId: "carter", drawing: { rows: ["#", row], legend } });
  const telemetry = new Telemetry(game, { details: true });
  for (const action of actions) {
    game.act(action);
    telemetry.saw(action);
  }
  return telemetry.finish();
}

it("tells a monster's damage from poison's, and names the killer and what went unused", () => {
  expect(play("#@m#", [{ type: "use", slot: 0 }, wait, wait]).details).toEqual({
    floors: [
      {
        turn: 0,
        health: 10,
        potions: 2,
        damage: { mule: 8 },
        hazards: { poison: 2 },
        shape: expect.anything(),
      },
    ],
    met: { mule: 1 },
    seen: [],
    found: {},
    used: { brine: 1 },
    unused: { brine: 1 },
    killer: undefined,
  });
  expect(play("#@m#", [wait, wait, wait]).details.killer).toBe("mule");
});

it("doesn't count what the hero threw or dropped as found again", () => {
  const throwWest = { type: "throw", slot: 1, target: data.rules.mapWidth + 1 };
  const actions = [east, pickUp, throwWest, { type: "drop", slot: 1 }, pickUp, west, pickUp];
  const { found, used } = play("#@!#", actions).details;
  expect({ found, used }).toEqual({ found: { arrow: 3 }, used: { arrow: 1 } });
});

it.each([
  ["#@>A#", "seen"],
  ["#@>#A#", "unseen"],
])("notes the Amulet left behind in %s, and the arrival below", (row, reason) => {
  const telemetry = play(row, [east, descend, confirm]);
  expect(telemetry.amuletsLeft).toEqual([{ floor: 1, reason }]);
  expect(telemetry.details.floors[1]).toMatchObject({ turn: 2, health: 10, potions: 2 });
});
