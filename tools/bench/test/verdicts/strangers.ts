import type { Edit } from "./change.js";

export function item(type: string, id: string, keys: string): string {
  return `${type}: id = ${id}; name = ${id}; tile = amulet; ${keys}`;
}

const unfound = (type: string, id: string, keys: string): string => item(type, id, `frequency = 0; ${keys}`);
const draught = (id: string, keys: string): string => unfound("potion", id, `family = draught; ${keys}`);
const charm = (id: string, keys: string): string => unfound("gear", id, `family = trinket; ${keys}`);
const baton = (id: string, keys: string): string => unfound("device", id, `family = baton; ${keys}`);

const ITEMS: readonly string[] = [
  draught("stoneskin", "effect = harden"),
  draught("fury", "effect = enrage"),
  draught("quicksilver", "effect = hurry"),
  draught("troll_blood", "effect = knit_slowly"),
  draught("vitality", "effect = swell"),
  draught("ether", "effect = lull; on_thrown = lull_around"),
  unfound("scroll", "champion", "effect = call_champion"),
  unfound("scroll", "earthquake", "effect = shake_all"),
  unfound("scroll", "lullaby", "effect = lull_all"),
  unfound("scroll", "banishment", "effect = exile"),
  unfound("food", "honeycomb", "effect = soothe"),
  baton("beguiling", "effect = beguile; charges = 3"),
  baton("bring_blight", "effect = bring_blight; charges = 4"),
  baton("frailty", "effect = enfeeble; charges = 4"),
  baton("leeching", "effect = leech; charges = 4"),
  baton("soothing", "effect = soothe; charges = 1; recharge = 150"),
  charm("brambles", "on_hurt = sting"),
  charm("fangs", "on_hit = sip"),
  charm("trophies", "on_kill = sip"),
  charm("fleetness", "stats = speed:25"),
  charm("bulk", "stats = max_health:10"),
  charm("antivenom", "immune = poisoned"),
  charm("bravado", "abilities = war_cry"),
];

export const STRANGER_IDS: readonly string[] = ITEMS.map((record) => /id = (\w+)/.exec(record)![1]!);

/** Helpful things of sorts that neither game has. None is ever found, so they change nothing until they are given. */
export const STRANGERS: Required<Pick<Edit, "records">> = {
  records: {
    "families.txt": ["family: id = trinket; slot = wrist", "family: id = baton", "family: id = draught"],
    "statuses.txt": [
      "status: id = stony; defense = 6",
      "status: id = furious; strength = 6",
      "status: id = hurried; speed = 100",
      "status: id = knitting; on_turn = sip",
      "status: id = lulled; is = helpless",
      "status: id = beguiled; is = ally",
      "status: id = blighted; on_turn = sting",
      "status: id = frail; speed = -60",
    ],
    "effects.txt": [
      "give: id = harden; status = stony; turns = 30",
      "give: id = enrage; status = furious; turns = 30",
      "give: id = hurry; status = hurried; turns = 15",
      "give: id = knit_slowly; status = knitting; turns = 20",
      "give: id = lull; status = lulled; turns = 6",
      "give: id = win_over; status = beguiled; turns = 60",
      "give: id = infect; status = blighted; turns = 10",
      "give: id = sap; status = frail; turns = 30",
      "raise: id = swell; stat = max_health; amount = 8",
      "heal: id = soothe; amount = 18",
      "heal: id = sip; to = self; amount = 2",
      "hurt: id = sting; damage = 3",
      "hurt: id = shake; damage = 12",
      "teleport: id = send_away",
      "summon: id = call_champion; each = win_over",
      "each: id = shake_all; do = shake; radius = 4",
      "each: id = lull_all; do = lull; radius = 4",
      "burst: id = lull_around; radius = 1; then = lull",
      "bolt: id = exile; range = 6; then = send_away",
      "bolt: id = beguile; range = 6; then = win_over",
      "bolt: id = bring_blight; range = 6; then = infect",
      "bolt: id = enfeeble; range = 6; then = sap",
      "bolt: id = leech; range = 6; damage = 10; then = sip",
    ],
    "abilities.txt": [
      "ability: id = war_cry; effect = lull_all; cooldown = 60",
      "ability: id = self_harm; effect = sting; cooldown = 10",
    ],
    "items.txt": ITEMS,
  },
};
