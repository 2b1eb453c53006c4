import { expect, it } from "vitest";
import { behaviorOf, explainEffectKind, explainField, explainTerrain, rulesHash } from "../index.js";
import { findings, load, modOf } from "../orchard.test-support.js";

const said = (...records: string[]) => findings({ mod: modOf(records) }).join("\n");
const GROWS = "patches = 1 1";

it.each([
  [["terrain a; symbol = +"], "terrain.txt:3: on a map, '+' already stands for door"],
  [
    ["terrain a; symbol = ~", "terrain b; symbol = ~"],
    "terrain.txt:6: on a map, '~' already stands for the terrain 'a'",
  ],
  [["terrain floor"], "'floor' is a plain terrain"],
  [["field nothing"], "'nothing' means no field"],
  [["terrain a; over = wall; passes = sight fliers"], "a wall passes only sight and shots"],
  [["terrain a; passes = walker"], "unknown passer 'walker'"],
  [["terrain a; lasts = 3 5"], "'lasts' needs 'becomes'"],
  [["terrain a; becomes = floor"], "'becomes' needs 'lasts' or 'cycle'"],
  [["terrain a; size = 3 5"], "'size' needs 'patches'"],
  [["terrain a; cycle = 9; turns_at = 9; becomes = a"], "a cycle of 9 has no turn 9"],
  [["terrain grass; trodden = gras"], "unknown terrain 'gras'"],
  [["terrain a; turned_by = fire"], "'fire' should be an element, a colon and what it makes"],
  [["terrain a; turned_by = fier:floor"], "unknown element 'fier'"],
  [["terrain a; spares = flys"], "nobody is 'flys'"],
  [["terrain a; key = cider"], "'cider' is a [potion], not a [key]"],
  [["terrain a; feeds = f:3", "field f"], "nothing can start 'f' here"],
  [["terrain a; grows_on = b", "terrain b"], "'b' isn't there yet when 'a' is placed"],
  [["field f; spreads = by_fuel"], "'spreads' needs 'element'"],
  [["field f; explodes = fireball"], "'explodes' needs 'turned_by'"],
  [Array.from({ length: 33 }, (_, index) => `field f${index}`), "a game has up to 32 of [field]"],
  [["terrain a"], "the terrain 'a' can never appear"],
  [[`terrain a; ${GROWS}; floors = 12 14`], "terrain.txt:4: warning: the terrain 'a' can never appear"],
  [["field f"], "the field 'f' can never appear"],
  [[`terrain a; ${GROWS}; feeds = f:3`, "field f; element = fire"], "'f' never goes out on 'a'"],
  [["lay seal; terrain = wall"], "'seal' can close the only way through a floor for good"],
  [["monster wasp; is = aquatic"], "the monster 'wasp' is aquatic, but there is no water"],
])("says of %j: %s", (records, message) => {
  expect(said(...records)).toContain(message);
});

it("has nothing to say of terrain that comes from other terrain, or from an effect", () => {
  const records = [
    `terrain grass; ${GROWS}; rim = moss; feeds = flames:2; turned_by = fire:ash`,
    "terrain moss",
    "terrain ash",
    "terrain ice; over = wall; lasts = 5 5; becomes = floor",
    "field flames; element = fire; turned_by = poison:smoke",
    "field smoke",
    "lay freeze; terrain = ice",
  ];
  expect(said(...records)).toBe("");
});

it("takes a terrain's symbol in a vault, as the wall, door or floor that it is over", () => {
  const vault = (...rows: string[]) =>
    findings({
      mod: {
        ...modOf([
          "terrain glass; symbol = g; over = wall",
          "terrain oak; symbol = D; over = door",
          "terrain pool; symbol = ~",
        ]),
        "vaults.txt": `[vault]\nid = bath\nfloors = 1 9\nmap =\n${rows.map((row) => `|${row}\n`).join("")}`,
      },
    }).join("\n");
  expect(vault("#g#", "#~#", "#D#")).toBe("");
  expect(vault("#~#", "#.g", "#D#")).toContain("the vault is open to the outside");
  expect(vault("#g#", "#%#", "#D#")).toContain("'%' isn't in a vault's legend");
});

it("leaves looks and words out of the rules hash", () => {
  const hashOf = (keys: string) =>
    rulesHash(load({ mod: modOf([`terrain a; cycle = 5; becomes = a; ${keys}`]) }));
  const plain = hashOf("wet = no");
  expect(
    hashOf("name = b; glyph = b; color = 1 2 3; background = 4 5 6; drawn = mud; tile = c; message = d"),
  ).toBe(plain);
  expect(hashOf("wet = yes")).not.toBe(plain);
});

it("explains terrain, fields and their verbs with the records' own numbers", () => {
  const behavior = behaviorOf(
    load({
      mod: modOf([
        "terrain bog; passes = shots swimmers; move_time = 150; on_enter = nip 30; conducts = lightning; turned_by = fire:floor; lasts = 4 6; becomes = wall",
        "field swamp_gas; spreads = evenly; opaque = yes; fades = 2; spares = wasp; turned_by = fire:nothing; explodes = nip",
        "hurt nip; damage = 3",
        "spill burp; field = swamp_gas; strength = 40; radius = 2",
        "lay sink; terrain = bog; only = floor",
      ]),
    }),
  );
  expect(explainTerrain(behavior.terrains.get("bog")!, behavior)).toEqual([
    "Only swimmers can cross it.",
    "It blocks sight.",
    "On entering (30%), hurts you for 3.",
    "A step onto it takes 150% of a turn.",
    "It spares whoever flies.",
    "It conducts lightning.",
    "Fire turns it to floor.",
    "It turns to wall after 4–6 turns.",
  ]);
  expect(explainField(behavior.fields.get("swamp_gas")!, behavior)).toEqual([
    "It blocks sight.",
    "It spares any Zoë’s wasp.",
    "It spreads.",
    "It fades by 2 a turn.",
    "Fire clears it.",
    "Then the whole cloud explodes: hurts you for 3.",
  ]);
  expect(["burp", "sink"].map((id) => explainEffectKind(id, { behavior }))).toEqual([
    "Spills swamp gas of strength 40 within 2 steps.",
    "Turns floor to bog.",
  ]);
});
