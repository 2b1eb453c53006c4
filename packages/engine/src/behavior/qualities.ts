import { QUALITIES, type Quality } from "@amulets/content";

const NAMES: readonly string[] = Object.keys(QUALITIES);

const BITS: ReadonlyMap<string, number> = new Map(NAMES.map((name, index) => [name, 1 << index]));

export function bitOf(quality: Quality): number {
  return BITS.get(quality)!;
}

export function bitsOf(qualities: readonly Quality[] = []): number {
  return qualities.reduce((bits, quality) => bits | bitOf(quality), 0);
}

export const SIGHTLESS: number = bitOf("sightless");
export const STAGGERING: number = bitOf("staggering");
export const HELPLESS: number = bitOf("helpless");
export const ROOTED: number = bitOf("rooted");
export const AFRAID: number = bitOf("afraid");
export const INVISIBLE: number = bitOf("invisible");
export const SEES_INVISIBLE: number = bitOf("sees_invisible");
export const FEARLESS: number = bitOf("fearless");
export const SLEEPLESS: number = bitOf("sleepless");
export const OPENS_DOORS: number = bitOf("opens_doors");
export const KEEPS_DISTANCE: number = bitOf("keeps_distance");
export const FLIES: number = bitOf("flies");
export const ERRATIC: number = bitOf("erratic");
export const STATIONARY: number = bitOf("stationary");
export const SHRIEKS: number = bitOf("shrieks");
export const VAULT_ONLY: number = bitOf("vault_only");
export const PACKS: number = bitOf("packs");
export const KNOWS_SCROLLS: number = bitOf("knows_scrolls");
export const ALOFT: number = bitOf("aloft");
export const RELENTLESS: number = bitOf("relentless");
export const DISGUISED: number = bitOf("disguised");
export const SENSES_MONSTERS: number = bitOf("senses_monsters");
export const HALLUCINATING: number = bitOf("hallucinating");
export const MUTED: number = bitOf("muted");
export const ALLY: number = bitOf("ally");
export const WILD: number = bitOf("wild");
/** No quality of content's: the hero sees less far than monsters can see it from. */
export const NEARSIGHTED: number = 1 << NAMES.length;
