import type { Catalog, Place } from "@amulets/records";
import { behaviorOf } from "../behavior/behavior.js";
import type { Bundle } from "../behavior/bundle.js";
import type { GameData } from "../game-data.js";
import { wornBundleOf, wornTraitsOf } from "../items/explain-worn.js";
import { familyOf } from "../items/family-of.js";

const HELD_SLOTS: readonly string[] = ["weapon", "armor", "bow", "quiver"];

/** Reports what lies between items and their families. */
export function checkFamilies(data: GameData, catalog: Catalog): void {
  const behavior = behaviorOf(data);
  const report = (place: Place | undefined, message: string, hint: string): void =>
    catalog.report.error(place ?? { file: "families.txt" }, "bad-family", message, { hint });

  for (const { id, type, family = type } of data.items) {
    const removal = catalog.ids("family").includes(family) ? undefined : catalog.removalOf("family", family);
    if (removal || !behavior.families.has(family)) {
      if (removal)
        report(removal, `the item '${id}' needs the family '${family}'`, "give the item another 'family'");
    } else if (type === "gear" && behavior.families.get(family)!.slot === undefined) {
      const place = catalog.placeOf("item", id, "family");
      report(
        place,
        `'${id}' can't be worn, since the family '${family}' has no 'slot'`,
        "give it one, as in slot = finger",
      );
    } else if ((type === "gold" || type === "amulet") && behavior.families.get(family)!.looks) {
      report(
        catalog.placeOf("item", id, "family"),
        `'${id}' is always known, so its family can't have 'looks'`,
        "give it another",
      );
    }
  }
  for (const family of behavior.families.values()) {
    const { id, looks, dealt, slot = "", worn = 1, variants } = family;
    const kinds = data.items.filter((kind) => familyOf(kind, behavior) === family).length;
    const spare =
      looks?.length ?? (dealt === "colors" && id !== "potion" ? data.rules.potionColors.length : kinds);
    if (kinds > spare) {
      const message = `the family '${id}' has ${kinds} kinds, but only ${spare} looks for them`;
      report(
        catalog.placeOf("family", id, "looks", "dealt"),
        message,
        "add to its 'looks'; in a mod, with +=",
      );
    }
    if (worn > 1 && HELD_SLOTS.includes(slot)) {
      const place = catalog.placeOf("family", id, "worn", "slot");
      report(place, `the slot '${slot}' holds one thing`, "name a slot of your own to wear more");
    }
    if (variants?.every(({ amount }) => amount === 0))
      report(
        catalog.placeOf("family", id, "variants"),
        "every weight is 0",
        "to find them all plain, leave 'variants' out",
      );
  }
}

/** Only a status runs out, so nothing else may stop the hero from acting. */
export function checkGearLetsHeroAct(data: GameData, catalog: Catalog): void {
  const { traits } = behaviorOf(data);
  const stops = (bundle: Bundle | undefined): boolean => bundle?.is?.includes("helpless") ?? false;
  const givers: (readonly [collection: string, id: string, bundles: readonly (Bundle | undefined)[]])[] = [
    ...data.items.map(
      (kind) =>
        [
          "item",
          kind.id,
          [wornBundleOf(kind, 0), ...wornTraitsOf(kind).map(({ id }) => traits.get(id))],
        ] as const,
    ),
    ...(data.levels ?? []).map(
      (level) => ["level", level.id, (level.traits ?? []).map(({ id }) => traits.get(id))] as const,
    ),
    ...(data.variants ?? []).map(
      (variant) => ["variant", variant.id, (variant.traits ?? []).map((id) => traits.get(id))] as const,
    ),
  ];
  for (const [collection, id] of givers.filter(([, , bundles]) => bundles.some(stops))) {
    const place = catalog.placeOf(collection, id, "is", "traits") ?? { file: "items.txt" };
    const hint = "only a status, which runs out, can make the hero helpless";
    catalog.report.error(place, "never-acts", `'${id}' would leave the hero helpless for good`, { hint });
  }
}

/** Each level must need more experience than the one below it. */
export function checkLevels({ levels = [] }: GameData, catalog: Catalog): void {
  const rising = levels.toSorted((a, b) => Number(a.id) - Number(b.id));
  for (const [index, { id, xp }] of rising.entries()) {
    const below = rising[index - 1];
    if (below === undefined || xp > below.xp) continue;
    const message = `level ${id} needs ${xp} xp, which is no more than level ${below.id}'s ${below.xp}`;
    const place = catalog.placeOf("level", id, "xp") ?? { file: "levels.txt" };
    catalog.report.error(place, "bad-level", message, {
      hint: "'xp' is the total so far, not the step from the last level",
    });
  }
}
