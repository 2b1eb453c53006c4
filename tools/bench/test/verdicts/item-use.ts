import { Autopilot, type Bearings, type PlayerKind } from "@amulets/bot";
import type { GameData, ItemKind } from "@amulets/content";
import { type Action, type HeroView, type ItemView, newGame } from "@amulets/engine";
import { gameOnLanding, type Landing, landingOf, newCustomGame, stateOf } from "@amulets/engine/inspect";
import type { Seeds } from "@amulets/lab";
import type { GameName } from "./change.js";

/**
 * What helps whoever has it, chosen by reading the records.
 * Left out are weapons, suits and charms, which help only if they beat those in use, and what hurts its user too.
 */
export const HELPFUL: Readonly<Record<GameName, readonly string[]>> = {
  amulets:
    `potion_of_mending potion_of_safe_harbor potion_of_oarsman potion_of_starfish potion_of_fair_wind potion_of_pitch
    potion_of_thunder potion_of_spring_tide potion_of_train_oil potion_of_sea_fire potion_of_avarice potion_of_whirlpool
    potion_of_bilge potion_of_seasickness potion_of_squid_ink potion_of_slack_water scroll_of_riptide scroll_of_soundings
    scroll_of_appraisal scroll_of_ill_omen scroll_of_squall scroll_of_beacon scroll_of_absolution scroll_of_whetting
    scroll_of_caulking scroll_of_refit scroll_of_true_bearing scroll_of_all_hands scroll_of_albatross ballast_stone harpoon
    flare_pistol leyden_jar bailer bosuns_call watch_glass lightkeepers_wick stokers_glove widows_cruse powder_horn
    eelskin_belt weathercock storm_glass selkie_skin orrins_cup moon_snail infants_caul limpet_shell urchin_crown
    sharks_tooth lamprey_ring petrel_feather figurehead_splinter ships_bell muster_book pilots_spyglass orrins_net
    anglers_priest tithe_purse`.split(/\s+/),
  "amulets-1":
    `potion_of_mending potion_of_safe_harbor potion_of_oarsman potion_of_starfish potion_of_sea_fire
    scroll_of_riptide scroll_of_soundings scroll_of_appraisal scroll_of_ill_omen scroll_of_squall scroll_of_beacon
    scroll_of_whetting scroll_of_caulking scroll_of_true_bearing ballast_stone harpoon`.split(/\s+/),
  rogue:
    `gain_strength healing extra_healing raise_level haste_self monster_confusion magic_mapping hold_monster
    enchant_armor enchant_weapon protect_armor scare_monster scroll_teleportation identify_potion identify_scroll
    identify_ring_wand_or_staff food_ration slime_mold shuriken protection add_strength dexterity increase_damage
    regeneration slow_digestion sustain_strength maintain_armor stealth searching ring_see_invisible lightning fire
    cold magic_missile slow_monster teleport_away`.split(/\s+/),
};

export interface ItemUse {
  /** The runs that had it in the pack on two floors or more. */
  carried: number;
  /** Those of them that then used it. */
  used: number;
  /** The runs that used it on the floor where they got it. */
  usedSooner: number;
}

/** With fewer runs than this, a share says little. */
const FEWEST_RUNS: number = 5;

/** Where few runs carry a kind on to a second floor, those that used it sooner count too. */
export function faultIn({ carried, used, usedSooner }: ItemUse): string | undefined {
  const sooner = carried < FEWEST_RUNS ? usedSooner : 0;
  if (carried + sooner < FEWEST_RUNS) return "too few to say";
  return (used + sooner) * 2 < carried + sooner ? "under half" : undefined;
}

type Fate = "used" | "used_sooner" | "kept" | "not_carried";

/** A run at the head of some stairs. */
interface Fork {
  readonly landing: Landing;
  readonly bearings: Bearings | undefined;
}

/**
 * Most kinds are found and identified too seldom to be judged in ordinary runs. So each run is forked at one of its
 * flights of stairs, once for each kind, and the hero goes down with one of that kind, known.
 */
export function measureItemUse(
  data: GameData,
  player: PlayerKind,
  seeds: Seeds,
  ids: readonly string[],
): ReadonlyMap<string, ItemUse> {
  const uses = new Map(ids.map((id) => [id, { carried: 0, used: 0, usedSooner: 0 }]));
  for (let seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
    const forks = forksOf(data, player, seed);
    if (forks.length === 0) continue;
    for (const [id, use] of uses) {
      const kind = data.items.find((each) => each.id === id)!;
      const fate = fateOf(data, player, forks[seed % forks.length]!, kind);
      if (fate === "used" || fate === "kept") use.carried++;
      if (fate === "used") use.used++;
      if (fate === "used_sooner") use.usedSooner++;
    }
  }
  return uses;
}

/** The classes take turns. */
function forksOf(data: GameData, player: PlayerKind, seed: number): Fork[] {
  const game = newGame(data, { seed, classId: data.classes[seed % data.classes.length]!.id });
  const autopilot = new Autopilot(data, game, player);
  const forks: Fork[] = [];
  for (let decision = autopilot.choose(); decision !== undefined; decision = autopilot.choose()) {
    const landing = decision.action.type === "descend" ? landingOf(game) : undefined;
    if (landing !== undefined) forks.push({ landing, bearings: autopilot.bearings() });
    autopilot.play(decision);
  }
  return forks;
}

function fateOf(data: GameData, player: PlayerKind, { landing, bearings }: Fork, kind: ItemKind): Fate {
  const game = gameOnLanding(data, withOne(data, landing, kind));
  game.act({ type: "descend" });
  const autopilot = new Autopilot(data, game, player, undefined, bearings);
  const floors = new Set<number>();
  for (;;) {
    const { depth, hero } = game.view;
    const { pack, equipment } = hero;
    if (pack.some((item) => item.kind === kind)) floors.add(depth);
    const move = autopilot.step();
    if (move === undefined) return floors.size >= 2 ? "kept" : "not_carried";
    const isSpent = spentBy(move.decision.action, { pack, equipment })?.kind === kind;
    if (isSpent && !move.events.some(({ type }) => type === "refused"))
      return floors.size >= 2 ? "used" : "used_sooner";
  }
}

/** It is made as the kind's first variant, which for a ring is a good one, and as few as are found together. */
function withOne(data: GameData, landing: Landing, kind: ItemKind): Landing {
  const { hero, identified, seed } = landing;
  const variant = kind.variants?.[0]?.id;
  const count = ("found" in kind && kind.found?.low) || 1;
  const drawing = { rows: ["@x"], legend: { x: { item: kind.id, count, ...(variant && { variant }) } } };
  const { item } = stateOf(newCustomGame(data, { seed, classId: hero.class, drawing })).floor.piles[0]!;
  const { isHidden: _isHidden, ...particulars } = item.particulars ?? {};
  const gift = { ...item, kind: kind.id, ...(item.particulars && { particulars }) };
  return { ...landing, hero: { ...hero, pack: [...hero.pack, gift] }, identified: [...identified, kind.id] };
}

function spentBy(
  action: Action,
  { pack, equipment }: Pick<HeroView, "pack" | "equipment">,
): ItemView | undefined {
  if (action.type === "fire") return equipment.quiver;
  if (action.type === "drop") return pack[action.slot]?.kind?.wards ? pack[action.slot] : undefined;
  return action.type === "use" || action.type === "throw" ? pack[action.slot] : undefined;
}
