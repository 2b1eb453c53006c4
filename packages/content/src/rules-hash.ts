import type { Collection } from "@amulets/records";
import { BEHAVIOR_LISTS, type BehaviorList, behaviorOf } from "./behavior/behavior.js";
import { combat } from "./behavior/combat.js";
import { questFields } from "./floors/quest.js";
import type { GameData } from "./game-data.js";
import { game } from "./identity/game.js";
import { classes } from "./kinds/classes.js";
import { items } from "./kinds/items.js";
import { monsters } from "./kinds/monsters.js";
import { traps } from "./kinds/traps.js";
import { vaults } from "./kinds/vaults.js";
import { mechanics } from "./rules/mechanics.js";
import { defaultRules, rules } from "./rules/rules.js";

/** Properties that change how a game looks or reads, and never how it plays. */
const COSMETIC: ReadonlySet<string> = new Set([
  "name",
  "article",
  "description",
  "about",
  "cause",
  "glyph",
  "color",
  "background",
  "drawn",
  "tile",
  "potionColors",
  "highScoresKept",
  "morgueMessages",
  "began",
  "ended",
  "worked",
  "failed",
  "tone",
  "sound",
  "announced",
  "shown",
  "verb",
  "message",
  "warning",
  "used",
]);

/** Sixteen hex digits that cover what affects play, and nothing else. */
export function rulesHash(data: GameData): string {
  // Dealing the colours draws dice, so their number matters although their looks don't.
  const colorCount = data.rules.potionColors.length;
  return fnv1a64(
    [
      ...describe(monsters, data.monsters),
      ...describe(items, data.items),
      ...describe(vaults, data.vaults),
      ...describe(classes, data.classes),
      ...describe(traps, data.traps),
      ...describe(rules, [data.rules]),
      colorCount === defaultRules.potionColors.length ? "" : `potion_colors=${colorCount}`,
      ...describeBehavior(data),
    ].join("\n"),
  );
}

/** A built-in that was only given other words or colours is left out. */
function describeBehavior(data: GameData): string[] {
  const builtIns = behaviorOf({ rules: data.rules });
  const lists = (Object.keys(BEHAVIOR_LISTS) as BehaviorList[]).flatMap((list) =>
    (data[list] ?? []).flatMap((record) => {
      const builtIn = builtIns[list].get(record.id);
      const lines = describe(BEHAVIOR_LISTS[list], [record]);
      return builtIn && describe(BEHAVIOR_LISTS[list], [builtIn]).join() === lines.join() ? [] : lines;
    }),
  );
  const quest = Object.fromEntries(
    Object.entries(data.game ?? {}).filter(([property]) => property in questFields),
  );
  const singles = [
    describe(combat, [data.combat ?? {}]),
    describe(mechanics, [data.mechanics ?? {}]),
    describe(game, [quest]),
  ];
  // A header alone says nothing.
  return [...lists, ...singles.filter((lines) => lines.length > 1).flat()];
}

/** Keys at their defaults are left out and the rest sorted, so that declaring a new key changes no hash. */
function describe({ types }: Collection, values: readonly Readonly<Record<string, unknown>>[]): string[] {
  return values.flatMap((value) => {
    const type = types.find(({ name }) => name === value.type) ?? types[0]!;
    const lines = type.keys.flatMap(({ key, property, field }) => {
      if (COSMETIC.has(property) || value[property] === undefined) return [];
      // Dealing looks draws dice, so their number matters although their names don't.
      if (type.name === "family" && property === "looks") return `looks=${(value.looks as unknown[]).length}`;
      const written = field.write(value[property]);
      return field.default !== undefined && written === field.write(field.default) ? [] : `${key}=${written}`;
    });
    return [`[${type.name}]`, ...lines.sort()];
  });
}

/** In 32-bit halves, which is many times quicker than BigInt. The prime is 2^40 + 0x1b3. */
export function fnv1a64(text: string): string {
  let high = 0xcbf29ce4;
  let low = 0x84222325;
  for (const byte of new TextEncoder().encode(text)) {
    low = (low ^ byte) >>> 0;
    const product = low * 0x1b3;
    high = (Math.imul(high, 0x1b3) + (low << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return high.toString(16).padStart(8, "0") + low.toString(16).padStart(8, "0");
}
