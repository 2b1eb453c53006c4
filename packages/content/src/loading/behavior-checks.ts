import type { Catalog, Place } from "@amulets/records";
import { hasQuality } from "../behavior/bearers.js";
import type { Behavior } from "../behavior/behavior.js";
import { chainFaults } from "../behavior/chains.js";
import type { ClassKind } from "../kinds/classes.js";

export const BUILT_IN_EFFECTS: string = "(built-in effects)";
export const BUILT_IN_STATUSES: string = "(built-in statuses)";
/** Every creature holds a number for each. */
export const MOST_STATS: number = 200;

/** Reports the mistakes that lie between records of behaviour, at a line that the designer wrote. */
export function checkBehavior(behavior: Behavior, catalog: Catalog): void {
  for (const { ids, keys, code, message, hint } of chainFaults(behavior.effects)) {
    const places = ids.flatMap((id) => catalog.placeOf("effect", id, ...keys) ?? []);
    const place: Place = places.find(({ file }) => file !== BUILT_IN_EFFECTS) ??
      places[0] ?? { file: "effects.txt" };
    catalog.report.error(place, code, message, { hint });
  }
  const oneTooMany = [...behavior.stats.keys()][MOST_STATS];
  const place = oneTooMany === undefined ? undefined : catalog.placeOf("stat", oneTooMany);
  if (place) catalog.report.error(place, "too-many-stats", `a game can have up to ${MOST_STATS} stats`);
}

export function checkHeroesCanAct(classes: readonly ClassKind[], behavior: Behavior, catalog: Catalog): void {
  for (const { id } of classes.filter((kind) => hasQuality(kind, "helpless", behavior))) {
    const place = catalog.placeOf("class", id, "is", "gifts") ?? { file: "classes.txt" };
    const hint = "only a status, which runs out, can make the hero helpless";
    catalog.report.error(place, "never-acts", `the class '${id}' is helpless for good`, { hint });
  }
}
