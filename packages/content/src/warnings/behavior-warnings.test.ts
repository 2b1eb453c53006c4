import { expect, it } from "vitest";
import { findings, modOf } from "../orchard.test-support.js";

/** What `check` says of a mod of these records. */
function said(records: string[]): string[] {
  return findings({ mod: modOf(records) }).map((finding) => finding.replace(/^mod\/|warning: /g, ""));
}

const GRUB = "monster grub; like = boar";
const CALL = "summon call; monster = grub";
const STUMP = "monster stump; like = wasp; unset = ranged traits; damage = 0 0";

it.each([
  ["summoned by a trigger", [GRUB, CALL, "monster wasp; on_see = call"]],
  ["summoned by a potion's second step", [GRUB, CALL, "heal heal; then = call"]],
  ["summoned by a trap", [GRUB, CALL, "trap dart; effect = call"]],
  ["summoned by a gift's spell", [GRUB, CALL, "trait caller; casts = call", "class picker; gifts += caller"]],
  [
    "made by a status that a trait gives",
    [
      GRUB,
      "transform hatch; monster = grub",
      "status ripe; on_end = hatch",
      "give ripen; status = ripe; turns = 3",
      "trait egg; on_turn = ripen",
      "monster wasp; traits += egg",
    ],
  ],
  [
    "summoned by one that is summoned",
    [
      `${GRUB}; on_death = more`,
      "monster mite; like = boar",
      CALL,
      "summon more; monster = mite",
      "monster wasp; on_hurt = call",
    ],
  ],
  ["'summons' under any trigger", [GRUB, "summon brood", "monster wasp; summons = grub; on_turn = brood 5"]],
  [
    "'summons' under a trait",
    [GRUB, "trait nest; on_hurt = create_monster", "monster wasp; summons = grub; traits = nest"],
  ],
  [
    "'summons' under a status",
    [GRUB, "status fertile; on_turn = create_monster", "monster wasp; summons = grub"],
  ],
  ["a shrieker that is stationary by its own 'is'", [`${STUMP}; is = stationary; traits = shrieks`]],
  [
    "a trait of which a part serves",
    ["trait woody; on_hit = blind; defense = 1", `${STUMP}; traits = stationary woody`],
  ],
  [
    "a quality that a formula looks for",
    ["class picker; is = erratic", "heal heal; when = other.is(erratic)"],
  ],
  [
    "an on_kill that acts on the killer",
    ["all feast; to = self; do = heal", "class picker; on_kill = feast"],
  ],
  ["an on_kill that bursts on the victim", ["class picker; on_kill = fireball"]],
  [
    "a number that a later step reads",
    ["heal heal; then = venomous_hit", "trait sting; on_hit = heal", "monster wasp; traits += sting:2"],
  ],
  [
    "records that nothing names",
    ["hurt scorch; damage = 1", "status burning; on_turn = scorch", "trait plain"],
  ],
])("doesn't warn of %s", (_, records) => {
  expect(said(records)).toEqual([]);
});

it.each([
  [[GRUB, CALL], "monsters.txt:22: the monster 'grub' can never appear"],
  [
    ["monster mite; like = wasp; is = vault_only; unset = traits"],
    "monsters.txt:4: the monster 'mite' can never appear",
  ],
  [
    ["trait rare; is = vault_only", "monster mite; like = wasp; traits = rare"],
    "monsters.txt:4: the monster 'mite' can never appear",
  ],
  [
    [GRUB, CALL, "monster wasp; summons = boar; on_hit = call"],
    "monsters.txt:6: 'wasp' never uses its 'summons'",
  ],
  [[`${STUMP}; is = stationary; on_step = heal`], "monsters.txt:7: 'stump' never uses its 'on_step'"],
  [
    ["trait sting; on_hit = blind", `${STUMP}; is = stationary; traits = sting`],
    "monsters.txt:7: 'stump' never uses its trait 'sting'",
  ],
  [["monster wasp; traits += stealthy"], "monsters.txt:3: 'wasp' never uses its trait 'stealthy'"],
  [["monster wasp; traits += keen_eyed"], "monsters.txt:3: 'wasp' never uses its trait 'keen_eyed'"],
  [["monster wasp; is = packs; unset = traits"], "monsters.txt:3: 'wasp' never comes in a pack"],
  [["class picker; is = erratic"], "classes.txt:3: 'picker' never uses its quality 'erratic'"],
  [["class picker; gifts += opens_doors"], "classes.txt:3: 'picker' never uses its gift 'opens_doors'"],
  [["class picker; on_death = heal"], "classes.txt:3: 'picker' never uses its 'on_death'"],
  [["status lost; is = vault_only"], "statuses.txt:3: 'vault_only' does nothing in the status 'lost'"],
  [["class picker; on_kill = heal"], "classes.txt:3: the 'on_kill' of 'picker' never works"],
  [
    ["all feast; do = heal strengthen", "trait greedy; on_kill = feast", "class picker; gifts += greedy"],
    "statuses.txt:3: the 'on_kill' of 'greedy' never works",
  ],
  [["monster wasp; on_death = drains_hit"], "monsters.txt:3: the 'on_death' of 'wasp' never works"],
  [["vanish flee", "monster wasp; on_hit = flee"], "monsters.txt:3: the 'on_hit' of 'wasp' never works"],
  [["transform change", "potion cider; effect = change"], "items.txt:3: the 'effect' of 'cider' never works"],
  [
    ["trait sting; on_hit = blind", "monster wasp; traits += sting:3"],
    "monsters.txt:3: 'wasp' never uses the number of its trait 'sting'",
  ],
  [
    ["trait sting; most_given = 5; on_hit = blind", "monster wasp; traits += sting:3"],
    "statuses.txt:3: the trait 'sting' never uses its number",
  ],
])("warns once of %j", (records, finding) => {
  expect(said(records)).toEqual([finding]);
});
