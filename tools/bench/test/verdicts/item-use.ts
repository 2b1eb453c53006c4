import { Autopilot, type PlayerKind } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import { type Action, type HeroView, type ItemView, newGame } from "@amulets/engine";
import type { Seeds } from "@amulets/lab";
import type { GameName } from "./change.js";

/** What helps whoever has it, chosen by reading the records. A weapon or a suit helps only if it beats the one in use. */
export const HELPFUL: Readonly<Record<GameName, readonly string[]>> = {
  amulets: `potion_of_mending potion_of_safe_harbor potion_of_oarsman potion_of_starfish potion_of_sea_fire
    scroll_of_riptide scroll_of_soundings scroll_of_appraisal scroll_of_ill_omen scroll_of_squall scroll_of_beacon
    scroll_of_whetting scroll_of_caulking scroll_of_true_bearing ballast_stone harpoon`.split(/\s+/),
  rogue:
    `gain_strength healing extra_healing raise_level haste_self monster_confusion magic_mapping hold_monster
    enchant_armor enchant_weapon protect_armor scare_monster scroll_teleportation identify_potion identify_scroll
    identify_ring_wand_or_staff food_ration slime_mold shuriken protection add_strength dexterity increase_damage
    regeneration slow_digestion sustain_strength maintain_armor stealth lightning fire cold magic_missile slow_monster
    drain_life teleport_away`.split(/\s+/),
};

export interface ItemUse {
  /** The runs that had it in the pack, known, on two floors or more. */
  carried: number;
  /** Those of them that used it. */
  used: number;
  /** The runs that used it, known, and never carried it so far. */
  usedSooner: number;
}

/** By the item's id. An empty device or gear with a minus doesn't count as carried. */
export function measureItemUse(
  data: GameData,
  player: PlayerKind,
  seeds: Seeds,
): ReadonlyMap<string, ItemUse> {
  const uses = new Map(data.items.map(({ id }) => [id, { carried: 0, used: 0, usedSooner: 0 }]));
  for (let seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
    for (const { id: classId } of data.classes) {
      const { floors, used } = follow(data, player, seed, classId);
      for (const [id, use] of uses) {
        const wasCarried = (floors.get(id)?.size ?? 0) >= 2;
        if (wasCarried) use.carried++;
        if (used.has(id)) use[wasCarried ? "used" : "usedSooner"]++;
      }
    }
  }
  return uses;
}

interface Handling {
  /** On which each kind was carried. */
  readonly floors: Map<string, Set<number>>;
  readonly used: Set<string>;
}

function follow(data: GameData, player: PlayerKind, seed: number, classId: string): Handling {
  const game = newGame(data, { seed, classId });
  const autopilot = new Autopilot(data, game, player);
  const { floors, used }: Handling = { floors: new Map(), used: new Set() };
  for (;;) {
    const { depth, hero } = game.view;
    const { pack, equipment } = hero;
    for (const { kind, charges, bonus } of pack)
      if (kind !== undefined && charges !== 0 && bonus >= 0)
        floors.set(kind.id, (floors.get(kind.id) ?? new Set<number>()).add(depth));
    const move = autopilot.step();
    if (move === undefined) return { floors, used };
    const kind = spentBy(move.decision.action, { pack, equipment })?.kind;
    if (kind !== undefined && !move.events.some(({ type }) => type === "refused")) used.add(kind.id);
  }
}

function spentBy(
  action: Action,
  { pack, equipment }: Pick<HeroView, "pack" | "equipment">,
): ItemView | undefined {
  if (action.type === "fire") return equipment.quiver;
  if (action.type === "drop") return pack[action.slot]?.kind?.wards ? pack[action.slot] : undefined;
  return action.type === "use" || action.type === "throw" ? pack[action.slot] : undefined;
}
