import type { Effect } from "@amulets/content";
import type { ImaginedWorld } from "@amulets/engine/imagine";

/** What a potion or scroll does for a hero who is alone and nearly dead. */
export interface Relief {
  /** The health that it restores at once, on average. 0 if that is too little to save a life. */
  readonly healing: number;
  readonly escapes: boolean;
}

const TRIALS: number = 4;
/** Less than this may be only the healing of time. */
const LEAST_HEALING: number = 2;

/** The built-in effects that do the hero no good at all. */
export const HARMFUL_OR_IDLE: readonly Effect[] = [
  "poison",
  "confuse",
  "blind",
  "sleep",
  "aggravate",
  "create_monster",
  "curse",
  "detect_gold",
];
/** The built-in effects that it uses in quiet moments. */
const FOR_ERRANDS: readonly Effect[] = [
  "strengthen",
  "map_floor",
  "identify",
  "remove_curse",
  "detect_amulet",
  "enchant_weapon",
  "enchant_armor",
];

/** Any effect that it hasn't heard of may: the forecasts will tell. */
export function maySwayAFight(effect: Effect): boolean {
  return !HARMFUL_OR_IDLE.includes(effect) && !FOR_ERRANDS.includes(effect);
}

/** Tries out what is in a slot of the pack, in a world with no monsters. */
export function reliefFrom(world: ImaginedWorld, slot: number): Relief {
  let healed = 0;
  let escapes = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    world.rewind(trial);
    world.suppose({ health: 1 });
    world.act({ type: "use", slot });
    if (world.question !== undefined) world.act({ type: "cancel" });
    if (world.exit !== undefined) escapes++;
    const { health } = world.hero;
    // What the next turn also brings, such as regeneration, is no rescue.
    world.act({ type: "wait" });
    healed += health - 1 - Math.max(0, world.hero.health - health);
  }
  return { healing: healed >= LEAST_HEALING * TRIALS ? healed / TRIALS : 0, escapes: 2 * escapes >= TRIALS };
}
