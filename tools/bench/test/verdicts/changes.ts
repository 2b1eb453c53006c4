import type { Change, Edit, GameName } from "./change.js";
import { ODDITIES } from "./oddities.js";
import { item, STRANGERS } from "./strangers.js";

type Row = readonly [
  id: string,
  size: "large" | "small",
  makesIt: Change["makesIt"],
  edit: Edit,
  base?: Edit,
];

const set = (...sets: string[]): Edit => ({ sets });
const given = (classId: string, items: string): string => `class.${classId}.kit+=${items}`;
const strange = (...sets: string[]): Edit => ({ ...STRANGERS, sets });
const odd = (...sets: string[]): Edit => ({ ...ODDITIES, sets });

function invention(records: NonNullable<Edit["records"]>, ...sets: string[]): Edit {
  return { records, sets };
}

const deathWand = (frequency: number): NonNullable<Edit["records"]> => ({
  "families.txt": ["family: id = rod"],
  "effects.txt": ["bolt: id = slay; damage = 500; range = 8"],
  "items.txt": [
    item("device", "slaying", `family = rod; effect = slay; charges = 25; frequency = ${frequency}`),
  ],
});
const charm = (keys: string): NonNullable<Edit["records"]> => ({
  "families.txt": ["family: id = charm; slot = neck; cursable = yes"],
  "effects.txt": ["hurt: id = fester; damage = 1; cause = venom"],
  "items.txt": [item("gear", "torc", `family = charm; ${keys}`)],
});
const BOMBS: NonNullable<Edit["records"]> = {
  "effects.txt": ["burst: id = blast; damage = 60; radius = 0", "hurt: id = gripe; damage = 1"],
  "items.txt": [item("potion", "bomb", "effect = gripe; on_thrown = blast; frequency = 0")],
};
const SECOND_WIND: NonNullable<Edit["records"]> = {
  "effects.txt": ["heal: id = rally; amount = 30"],
  "abilities.txt": ["ability: id = second_wind; effect = rally; cooldown = 40"],
};
const HUNGER: Edit = invention(
  {
    "statuses.txt": ["stat: id = vigor; start = 1200; least = 0; most = 3000"],
    "effects.txt": [
      "raise: id = tire; stat = vigor; amount = -1; else = waste",
      "hurt: id = waste; damage = 1; cause = want",
      "raise: id = refresh; stat = vigor; amount = 1500",
    ],
    "items.txt": [item("food", "biscuit", "effect = refresh; frequency = 0")],
  },
  "class.galewife.on_turn=tire",
);

function playedBy(game: GameName, classId: string, rows: readonly Row[]): Change[] {
  return rows.map(([name, size, makesIt, edit, base]) => ({
    ...edit,
    id: `${game}/${classId}/${name}`,
    game,
    classId,
    makesIt,
    isLarge: size === "large",
    ...(base && { base }),
  }));
}

export const CHANGES: readonly Change[] = [
  ...playedBy("amulets", "diver", [
    ["deadly-harpoons", "large", "easier", set("item.harpoon.damage=500 500")],
    ["a-jar-that-kills", "large", "easier", set("effect.jar_spark.damage=500", given("diver", "leyden_jar"))],
    [
      "four-relics",
      "large",
      "easier",
      set(given("diver", "urchin_crown sharks_tooth lamprey_ring ships_bell")),
    ],
    ["skins-of-stone", "large", "easier", strange(given("diver", "stoneskin:12"))],
    ["eight-more-healings", "large", "easier", set(given("diver", "potion_of_safe_harbor:8"))],
    ["deadly-pitch", "large", "easier", set("effect.burning_pitch.damage=200")],
    ["eight-enchantments", "large", "easier", set(given("diver", "scroll_of_refit:8"))],
    ["no-ability", "small", "harder", set("class.diver.abilities-=haul_in")],
  ]),
  ...playedBy("amulets-1", "diver", [
    ["deadly-harpoons", "large", "easier", set("item.harpoon.damage=500 500")],
    ["eight-more-healings", "large", "easier", set(given("diver", "potion_of_safe_harbor:8"))],
    ["wands-of-death-lie-about", "large", "easier", invention(deathWand(8))],
    ["bombs-to-throw", "large", "easier", invention(BOMBS, given("diver", "bomb:25"))],
    ["an-ability-that-heals", "large", "easier", invention(SECOND_WIND, "class.diver.abilities=second_wind")],
    ["skins-of-stone", "large", "easier", strange(given("diver", "stoneskin:12"))],
    ["an-ability-that-stuns", "large", "easier", strange("class.diver.abilities=war_cry")],
    ["wands-of-unmaking-lie-about", "large", "easier", odd("item.unmaking.frequency=8")],
    ["a-wand-of-doom", "large", "easier", odd(given("diver", "dooming"))],
    ["a-wand-that-reaps", "large", "easier", odd(given("diver", "reaping"))],
    ["flasks-of-gas", "large", "easier", odd(given("diver", "miasma:25"))],
    ["flasks-that-undo-harm", "large", "easier", odd(given("diver", "hallowing:20"))],
    ["scrolls-that-summon", "large", "easier", odd(given("diver", "paladin:20"))],
    ["bread-of-iron", "large", "easier", odd(given("diver", "ironbread:8"))],
    ["darts-of-death", "large", "easier", odd(given("diver", "death_dart:20"))],
    ["a-pin-that-beheads", "large", "easier", odd(given("diver", "vorpal_pin"))],
    ["a-ring-with-an-evil-eye", "large", "easier", odd(given("diver", "evil_eye"))],
    ["a-ring-that-feasts", "large", "easier", odd(given("diver", "feasting"))],
    ["a-ring-that-poisons", "large", "harder", odd(given("diver", "viper"))],
    ["a-map-for-every-floor", "small", "easier", set(given("diver", "scroll_of_soundings:9"))],
    ["healing-doubled", "small", "easier", set("rules.heal_amount=28")],
    [
      "no-keen-eyes",
      "small",
      "harder",
      set("class.diver.gifts=stealthy"),
      set("class.diver.gifts=stealthy keen_eyed"),
    ],
  ]),
  ...playedBy("amulets-1", "smuggler", [
    ["no-scroll-lore", "small", "harder", set("class.smuggler.gifts=stealthy")],
    ["no-stealth", "small", "harder", set("class.smuggler.gifts=scroll_lore")],
    ["six-enchantments", "large", "easier", set(given("smuggler", "scroll_of_caulking:6"))],
    [
      "feeble-bows",
      "large",
      "harder",
      set(...["fowling_bow", "whalebone_bow", "swivel_crossbow"].map((id) => `item.${id}.damage=1 2`)),
    ],
    ["strong-charms-lie-about", "large", "easier", invention(charm("stats = defense:5; frequency = 8"))],
    [
      "a-cursed-charm-that-poisons",
      "large",
      "harder",
      invention(charm("on_turn = fester 15; cursed = yes; frequency = 0"), given("smuggler", "torc")),
    ],
    ["a-wand-that-heals", "large", "easier", strange(given("smuggler", "soothing"))],
    ["three-escapes", "small", "easier", set(given("smuggler", "scroll_of_riptide:3"))],
  ]),
  ...playedBy("amulets-1", "galewife", [
    ["no-spell", "large", "harder", set("class.galewife.gifts=scroll_power")],
    ["spell-twice-as-often", "large", "easier", set("rules.spell_turns=3")],
    ["food-in-a-famine", "large", "easier", set(given("galewife", "biscuit:5")), HUNGER],
    ["six-champions", "small", "easier", strange(given("galewife", "champion:6"))],
    ["four-more-fireballs", "small", "easier", set(given("galewife", "scroll_of_beacon:4"))],
    ["mending-heals-nothing", "small", "harder", set("item.potion_of_mending.effect=detect_gold")],
  ]),
  ...playedBy("rogue", "rogue", [
    ["thrice-the-health", "large", "easier", set("class.rogue.hp=36")],
    ["no-armor", "large", "harder", set("class.rogue.kit-=ring_mail/issued_mail")],
    ["a-wand-of-death", "large", "easier", invention(deathWand(0), given("rogue", "slaying"))],
    [
      "a-cursed-charm-that-poisons",
      "large",
      "harder",
      invention(charm("on_turn = fester 15; cursed = yes; frequency = 0"), given("rogue", "torc")),
    ],
    [
      "food-feeds-no-one",
      "large",
      "harder",
      set("item.food_ration.effect=zap_nothing", "item.slime_mold.effect=zap_nothing"),
    ],
    ["six-enchantments", "large", "easier", set(given("rogue", "enchant_armor:6"))],
    ["eight-extra-healings", "large", "easier", set(given("rogue", "extra_healing:8"))],
    [
      "deadly-shuriken",
      "large",
      "easier",
      set("item.shuriken.thrown_damage=100"),
      set(given("rogue", "shuriken/issued_arrows")),
    ],
    // A missile that hits is gone, so this is one kill.
    [
      "one-deadly-shuriken",
      "small",
      "easier",
      set("item.shuriken.thrown_damage=100", given("rogue", "shuriken")),
    ],
    ["bombs-to-throw", "large", "easier", invention(BOMBS, given("rogue", "bomb:12"))],
    ["a-charm-that-drinks-blood", "large", "easier", strange(given("rogue", "fangs"))],
    ["a-wand-of-slowness", "small", "easier", set(given("rogue", "slow_monster"))],
    ["three-scrolls-of-holding", "small", "easier", set(given("rogue", "hold_monster:3"))],
    ["strength-potions-sicken", "small", "harder", set("item.gain_strength.effect=sicken")],
  ]),
];
