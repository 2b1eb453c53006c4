import type { Edit } from "./change.js";
import { item } from "./strangers.js";

const unfound = (type: string, id: string, keys: string): string => item(type, id, `frequency = 0; ${keys}`);
const ring = (id: string, keys: string): string => unfound("gear", id, `family = band; ${keys}`);
const rod = (id: string, keys: string): string => unfound("device", id, `family = sceptre; ${keys}`);
const flask = (id: string, keys: string): string => unfound("potion", id, `family = flask; ${keys}`);

/** Things of great power, each of which works in a roundabout way. None is found unless it is given a `frequency`. */
export const ODDITIES: Required<Pick<Edit, "records">> = {
  records: {
    "families.txt": [
      "family: id = band; slot = finger; worn = 2; cursable = yes; looks = jade coral bone",
      "family: id = sceptre; looks = oak iron glass ash yew tin; known_by = success",
      "family: id = flask",
    ],
    "statuses.txt": [
      "status: id = sworn; is = ally; timeless = yes",
      "status: id = doomed; on_end = annihilate",
      "status: id = hallowed; on_damaged = undo_harm",
      "status: id = envenomed; on_turn = gnaw",
    ],
    "terrain.txt": ["field: id = miasma; spreads = evenly; fades = 2; on_turn = choke; spares = hero"],
    "monsters.txt": [
      "monster: id = paladin; name = paladin; glyph = P; color = 250 250 250; tile = tallow-moth; floors = 1 1; hp = 150; damage = 15 25; defense = 3; sight = 8; traits = vault_only never_flees",
    ],
    "effects.txt": [
      "hurt: id = annihilate; damage = 500",
      "hurt: id = choke; damage = 30",
      "hurt: id = gnaw; damage = 1; cause = venom",
      "hurt: id = wither; damage = other.max_health",
      "heal: id = undo_harm; to = self; amount = damage",
      "heal: id = feast; to = self; amount = 15",
      "vanish: id = unmake",
      "give: id = swear; status = sworn; turns = 1",
      "give: id = doom; status = doomed; turns = 2",
      "give: id = hallow; status = hallowed; turns = 60",
      "give: id = envenom; to = self; status = envenomed; turns = 6",
      "raise: id = toughen; stat = defense; amount = 1",
      "summon: id = call_paladin; monster = paladin; each = swear",
      "spill: id = gas; field = miasma; strength = 800",
      "each: id = reap; do = annihilate; radius = 3",
      "bolt: id = unmaking_ray; range = 7; then = unmake",
      "bolt: id = dooming_ray; range = 7; then = doom",
      "bolt: id = withering_ray; range = 7; then = wither",
    ],
    "abilities.txt": ["ability: id = evil_eye; effect = withering_ray; cooldown = 10"],
    "items.txt": [
      rod("unmaking", "effect = unmaking_ray; charges = 30"),
      rod("dooming", "effect = dooming_ray; charges = 3; recharge = 20"),
      rod("reaping", "effect = reap; charges = 1; recharge = 30"),
      flask("miasma", "effect = gnaw; on_thrown = gas"),
      flask("hallowing", "effect = hallow"),
      unfound("scroll", "paladin", "effect = call_paladin"),
      unfound("food", "ironbread", "effect = toughen"),
      unfound("missile", "death_dart", "damage = 1 1; thrown = yes; found = 1 1; on_hit = annihilate"),
      unfound("weapon", "vorpal_pin", "damage = 1 1; on_hit = annihilate"),
      ring("evil_eye", "abilities = evil_eye"),
      ring("feasting", "on_kill = feast"),
      ring("viper", "on_attack = envenom; cursed = yes"),
    ],
  },
};
