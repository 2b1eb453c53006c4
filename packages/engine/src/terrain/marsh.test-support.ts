import { FROST, inBrief } from "../testing/frost.js";
import { Scenario, type Setup } from "../testing/scenario.js";

/** The records of the design, exactly as it gives them. */
const FIRST_TERRAIN: string = `[terrain]
id       = embers
name     = embers
symbol   = ,
over     = floor
passes   = sight shots walkers swimmers fliers
on_enter = scorch

[terrain]
id      = deep_water
name    = deep water
symbol  = ~
over    = floor
passes  = sight shots swimmers fliers
floors  = 4 7
patches = 1 3
size    = 6 20

[field]
id      = marsh_gas
name    = marsh gas
on_turn = chill
spreads = evenly
fades   = 1
`;

const FIRST_SPILL: string = `[spill]
id       = gas_cloud
field    = marsh_gas
strength = 40
`;

export interface Marsh extends Setup {
  /** More records, in brief. */
  readonly terrain?: string;
  readonly effects?: string;
  readonly items?: string;
  readonly mechanics?: string;
  readonly vaults?: string;
  readonly abilities?: string;
}

/** The frost mod with embers, deep water and marsh gas, and a scroll named for each effect in `pack`. */
export function marshMod(marsh: Marsh = {}): Record<string, string> {
  const { terrain = "", effects = "", items = "", mechanics = "", vaults = "", pack = [] } = marsh;
  const scrolls = [...new Set(pack)].filter((id) => !items.includes(` ${id} `));
  return {
    ...FROST,
    "terrain.txt": `${FIRST_TERRAIN}\n${inBrief(terrain)}`,
    "effects.txt": `${FROST["effects.txt"]}\n${FIRST_SPILL}\n${inBrief(`hurt sting damage=2\ngive float status=floating; turns=3\n${effects}`)}`,
    "statuses.txt": `${FROST["statuses.txt"]}\n${inBrief("status floating is=flies; tone=good")}`,
    "monsters.txt": `${FROST["monsters.txt"]}\n${inBrief(
      [
        "bat like=imp; is=flies",
        "newt like=imp; is=swims",
        "eel like=imp; is=aquatic",
        "salamander like=imp; resists=fire:100",
      ]
        .map((monster) => `monster ${monster}; floors=99 99`)
        .join("\n"),
    )}`,
    "items.txt": inBrief([...scrolls.map((id) => `scroll ${id} like=heal; effect=${id}`), items].join("\n")),
    "rules.txt": `[mechanics]\n${mechanics}`,
    "vaults.txt": vaults,
    "abilities.txt": inBrief(marsh.abilities ?? ""),
  };
}

/** A walled room with `rows` inside it. `b`, `n`, `e` and `f` hunt: a bat, a newt, an eel in water, a salamander. */
export function marsh(rows: string | readonly string[], setup: Marsh = {}): Scenario {
  const inside = [rows].flat();
  const wall = "#".repeat(inside[0]!.length + 2);
  const legend = {
    b: { monster: "bat", state: "hunting" },
    n: { monster: "newt", state: "hunting" },
    e: { monster: "eel", state: "hunting", terrain: "deep_water" },
    f: { monster: "salamander", state: "hunting" },
    ...setup.legend,
  } as const;
  const game = new Scenario([wall, ...inside.map((row) => `#${row}#`), wall], {
    ...setup,
    legend,
    mod: marshMod(setup),
  });
  for (const id of setup.pack ?? []) game.state.identified.add(id);
  return game;
}

/** The true floor within the walls, by each terrain's symbol. With a `field`, its strength in each cell, up to 9. */
export function drawn(
  { state: { floor }, view: { map } }: Scenario,
  width: number,
  height = 1,
  field?: string,
): string[] {
  const strengths = floor.ground?.layers.find(({ kind }) => kind.id === field)?.strengths;
  const symbolAt = (cell: number): string =>
    strengths?.[cell]
      ? `${Math.min(9, strengths[cell])}`
      : (floor.ground?.kindAt(cell)?.symbol ?? "#S+.:>/"[floor.terrain[cell]!]!);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolAt(map.cellAt(x + 1, y + 1))).join(""),
  );
}
