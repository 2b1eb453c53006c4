import { snakeCase } from "@amulets/records";
import { hasQuality } from "../behavior/bearers.js";
import type { Behavior } from "../behavior/behavior.js";
import { type Bundle, bundleFields } from "../behavior/bundle.js";
import type { Quality } from "../behavior/qualities.js";
import type { ClassKind } from "../kinds/classes.js";
import type { MonsterKind } from "../kinds/monsters.js";

/** What each quality needs of its bearer, to make any difference. */
const QUALITY_NEEDS: Readonly<Record<Quality, "nothing" | "hero" | "monster" | "walker">> = {
  sightless: "nothing",
  staggering: "nothing",
  helpless: "nothing",
  rooted: "nothing",
  afraid: "nothing",
  invisible: "nothing",
  sees_invisible: "nothing",
  fearless: "nothing",
  sleepless: "nothing",
  swims: "nothing",
  flies: "nothing",
  opens_doors: "walker",
  keeps_distance: "walker",
  erratic: "walker",
  stationary: "monster",
  shrieks: "monster",
  vault_only: "monster",
  packs: "monster",
  knows_scrolls: "hero",
  aquatic: "monster",
  aloft: "nothing",
  relentless: "walker",
  disguised: "monster",
  senses_monsters: "hero",
  hallucinating: "hero",
  muted: "nothing",
  ally: "monster",
  wild: "walker",
};

const NEVER_ACTS: string = "a stationary monster never moves or attacks";

/** A quality or another key of a bundle. */
export interface BundlePart {
  readonly key: string;
  readonly quality?: Quality;
  /** Why it does nothing for this bearer, if it doesn't. */
  readonly whyIdle: string | undefined;
}

export function partsOf(bundle: Bundle, bearer: MonsterKind | ClassKind, behavior: Behavior): BundlePart[] {
  const properties = (Object.keys(bundleFields) as (keyof Bundle)[]).filter(
    (property) => property !== "is" && bundle[property] !== undefined,
  );
  return [
    ...(bundle.is ?? []).map((quality) => ({
      key: "is",
      quality,
      whyIdle: whyQualityIsIdle(quality, bearer, behavior),
    })),
    ...properties.map((property) => ({
      key: snakeCase(property),
      whyIdle: whyKeyIsIdle(property, bearer, behavior),
    })),
  ];
}

function whyQualityIsIdle(
  quality: Quality,
  bearer: MonsterKind | ClassKind,
  behavior: Behavior,
): string | undefined {
  const needs = QUALITY_NEEDS[quality];
  if (needs === "nothing") return undefined;
  if ("gifts" in bearer) return needs === "hero" ? undefined : `'${quality}' is for monsters`;
  if (needs === "hero") return `'${quality}' is for the hero`;
  if (hasQuality(bearer, "stationary", behavior)) return needs === "walker" ? NEVER_ACTS : undefined;
  const mayBeStilled = (): boolean =>
    [...behavior.statuses.values()].some(({ is }) => is?.includes("stationary"));
  return quality === "shrieks" && !mayBeStilled() ? "only a stationary monster does" : undefined;
}

function whyKeyIsIdle(
  property: keyof Bundle,
  bearer: MonsterKind | ClassKind,
  behavior: Behavior,
): string | undefined {
  if (property === "onStep" && hasQuality(bearer, "rooted", behavior))
    return "one that is rooted takes no step";
  if ("gifts" in bearer && (property === "strides" || property === "seeks"))
    return `'${property}' is for monsters`;
  if ("gifts" in bearer) return property === "onDeath" ? "the hero's death ends the game" : undefined;
  if (
    property === "strays" &&
    !hasQuality(bearer, "erratic", behavior) &&
    !hasQuality(bearer, "staggering", behavior)
  )
    return "only one that is erratic or staggering does, so add 'is = erratic'";
  if (
    [
      "casts",
      "castEvery",
      "stealth",
      "onArrive",
      "onTurnEnd",
      "onHindered",
      "onWait",
      "onThreshold",
    ].includes(property)
  )
    return `'${snakeCase(property)}' is for the hero`;
  const needsAction = property === "onHit" || property === "onStep";
  return needsAction && hasQuality(bearer, "stationary", behavior) ? NEVER_ACTS : undefined;
}
