import { formatDiagnostic } from "@amulets/records";
import { type ContentSource, checkContent, GAME_FILES, type LoadedContent, loadContent } from "./index.js";

export type Files = Record<string, string>;

/** A small game with one of everything, and no warnings. */
export const ORCHARD: Files = {
  "monsters.txt": `# Pests.

[monster]
id      = wasp
name    = Zoë’s wasp
glyph   = w
color   = 240 200 16
tile    = wasp
floors  = 1 9
hp      = 4
damage  = 1 3
defense = 0
sight   = 6
traits  = erratic pack:2
ranged  = arrows 1 2 5 3

[monster]
id      = boar
like    = wasp
name    = boar
hp     += 400%
traits  = vault_only
unset   = ranged
`,
  "items.txt": [
    ["potion", "cider", 5, "effect = heal"],
    ["scroll", "almanac", 2, "effect = map_floor"],
    ["weapon", "billhook", 2, "damage = 2 6\nthrown = yes"],
    ["armor", "smock", 2, "defense = 1\nnoisy = yes"],
    ["bow", "sling", 1, "damage = 1 4\nrange = 6"],
    ["missile", "arrow", 3, "found = 4 8"],
    ["gold", "gold", 0, ""],
    ["amulet", "amulet", 0, ""],
  ]
    .map(
      ([type, id, frequency, own]) =>
        `[${type}]\nid = ${id}\nname = ${id}\ntile = thing\nfrequency = ${frequency}\n${own}\n`,
    )
    .join("\n"),
  "vaults.txt": `[vault]
id       = sty
floors   = 1 9
amulet   = yes
guardian = boar
map      =
|#####
|#AG.+
|#####
`,
  "classes.txt": `[class]
id       = picker
name     = Picker
tile     = thing
hp       = 20
strength = 1
defense  = 0
kit      = billhook cider:2
gifts    = stealthy keen_eyed
about    = Up a ladder, mostly.
`,
};

export interface Changes {
  /** Files that replace the game's own. Undefined deletes one. */
  readonly base?: Record<string, string | Uint8Array | undefined>;
  readonly mod?: Files;
  readonly sets?: string[];
}

export function orchard({ base, mod, sets }: Changes = {}): ContentSource {
  const given = Object.entries({ ...ORCHARD, ...base });
  const files = Object.fromEntries(
    given.flatMap(([name, content]) => (content === undefined ? [] : [[name, content]])),
  );
  return { base: { name: "", files }, mods: mod && [{ name: "mod", files: mod }], sets };
}

export function plain({ diagnostics }: LoadedContent): string[] {
  return diagnostics.map((each) => formatDiagnostic(each, { plain: true }));
}

/** The first line of each thing that `check` says. */
export function findings(changes: Changes): string[] {
  return plain(checkContent(orchard(changes)));
}

export function load(changes: Changes = {}): NonNullable<LoadedContent["data"]> {
  const content = loadContent(orchard(changes));
  if (!content.data) throw new Error(plain(content).join("\n"));
  return content.data;
}

/** A mod of these records, each written on one line: "type id; key = value; …". */
export function modOf(records: string[]): Record<string, string> {
  const mod: Record<string, string> = {};
  for (const record of records) {
    const [head = "", ...lines] = record.split("; ");
    const [type = "", id] = head.split(" ");
    const file = GAME_FILES.find(({ collections }) =>
      collections.some(({ types }) => types.some(({ name }) => name === type)),
    )!.name;
    mod[file] = `${mod[file] ?? ""}[${type}]\nid = ${id}\n${lines.map((line) => `${line}\n`).join("")}`;
  }
  return mod;
}
