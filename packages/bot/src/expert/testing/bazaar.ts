import { records } from "./stage.js";

const item = (type: string, id: string, keys: string): string =>
  `${type}: id = ${id}; name = ${id}; tile = a; frequency = 1; ${keys}`;
const ring = (id: string, keys: string): string => item("gear", id, `family = ring; ${keys}`);
const wand = (id: string, effect: string): string =>
  item("device", id, `family = wand; effect = ${effect}; charges = 3`);

/** A mod with one of each sort of thing that the expert has no word for. */
export const BAZAAR: Readonly<Record<string, string>> = {
  "families.txt": records(
    "family: id = ring; slot = finger; worn = 2; cursable = yes",
    "family: id = wand; looks = oak ash elm yew; known_by = identify",
    "variant: id = keen; plus = 2",
    "variant: id = dull; plus = -2; cursed = yes",
  ),
  "effects.txt": records(
    "raise: id = tire; stat = vigor; amount = -1; else = waste",
    "hurt: id = waste; damage = 2; cause = want",
    "raise: id = refresh; stat = vigor; amount = 400",
    "raise: id = toughen; stat = defense; amount = 1",
    "raise: id = embolden; stat = nerve; amount = 3",
    "raise: id = wither; stat = strength; amount = -1",
    "hurt: id = prick; damage = 2",
    "hurt: id = riposte; when = self.nerve > 0; damage = self.nerve",
    "heal: id = knit; amount = 10",
    "bolt: id = spark; damage = 20; range = 6",
    "bolt: id = numb; range = 6; then = daze",
    "bolt: id = goad; range = 6; then = quicken",
    "give: id = daze; status = dazed; turns = 12",
    "give: id = quicken; status = quick; turns = 20",
    "burst: id = blast; damage = 15; radius = 1",
    "burst: id = crush; damage = 30; radius = 0",
    "enchant: id = hone; what = chosen",
    "spill: id = fume; field = fumes; strength = 60",
  ),
  "statuses.txt": records(
    "stat: id = vigor; start = 300; least = 0; most = 600",
    "stat: id = nerve",
    "status: id = dazed; is = helpless",
    "status: id = quick; speed = 100",
    "status: id = dreaming; is = hallucinating",
  ),
  "abilities.txt": records(
    "ability: id = slam; effect = crush; range = 1; windup = 1; cooldown = 2",
    "ability: id = dart; effect = spark; cooldown = 30",
    "ability: id = mend; effect = knit; cooldown = 30",
  ),
  "terrain.txt": records(
    "terrain: id = coals; symbol = ,; on_enter = prick",
    "terrain: id = moat; symbol = ~; passes = sight shots fliers",
    "terrain: id = gate; symbol = =; over = door; key = latchkey",
    "field: id = fumes; on_turn = prick; fades = 1",
  ),
  "items.txt": records(
    item("food", "loaf", "effect = refresh"),
    item("potion", "hide", "effect = toughen"),
    item("potion", "courage", "effect = embolden"),
    item("potion", "ague", "effect = wither"),
    item("potion", "bomb", "effect = wither; on_thrown = blast"),
    item("scroll", "whetstone", "effect = hone"),
    "key: id = latchkey; name = latchkey; tile = a; frequency = 0",
    ring("warding", "stats = defense:1"),
    ring("bulwark", "stats = defense:2"),
    ring("thorns", "on_hurt = prick"),
    ring("nettles", "on_turn = prick 10"),
    ring("gluttony", "stats = defense:1; on_turn = tire"),
    ring("bauble", "cursed = no"),
    wand("sparking", "spark"),
    wand("numbing", "numb"),
    wand("goading", "goad"),
  ),
};

/** The setting that makes the hero's `vigor` run down. */
export const HUNGER: string = "class.plain.on_turn=tire";
