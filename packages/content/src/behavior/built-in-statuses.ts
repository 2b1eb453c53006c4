import { MOST_POINTS, MOST_STEPS, MOST_TURNS } from "../kinds/common.js";
import type { Rules } from "../rules/rules.js";
import { MOST_SPEED, USUAL_SPEED } from "./bundle.js";
import { FORMULA_LIMITS } from "./formulas/formula.js";

/** The statuses, traits and stats that every game has, as the text that its statuses.txt is laid over. */
export function builtInStatuses(rules: Rules): string {
  return [STATUSES, traitsOf(rules), statsOf(rules)].join("\n");
}

/** They tick in this order, which is part of the rules. */
const STATUSES: string = `[status]
id    = confused
name  = Confused
began = The floor tilts. You are confused!
ended = Your head clears.
tone  = bad
color = #e3b0ff
glyph = ?
sound = confused
is    = staggering

[status]
id    = blind
name  = Blind
began = All goes dark. You are blind!
ended = You can see again.
tone  = bad
sound = confused
is    = sightless

[status]
id     = glowing
name   = Glowing
began  = Your hands begin to glow.
ended  = Your hands stop glowing.
tone   = good
on_hit = glowing_hit

[status]
id      = poisoned
name    = Poisoned
began   = You are poisoned!
ended   = The poison wears off.
tone    = bad
color   = #b5d94c
sound   = poisoned
on_turn = poisoned_turn

[status]
id      = regenerating
name    = Regenerating
began   = Your wounds begin to close.
ended   = Your wounds stop closing.
tone    = good
sound   = heal
on_turn = regenerating_turn

[status]
id           = asleep
name         = Asleep
began        = You fall asleep!
ended        = You wake up.
tone         = bad
color        = #b9d8ff
glyph        = z
sound        = confused
is           = helpless
again        = ignore
prevented_by = sleepless

[status]
id    = frightened
name  = Frightened
began = Terror grips you!
ended = Your courage returns.
tone  = bad
color = #ffe27a
glyph = !
is    = afraid
`;

function traitsOf(rules: Rules): string {
  return `[trait]
id = never_sleeps
is = sleepless

[trait]
id = erratic
is = erratic

[trait]
id   = stationary
name = never moves
is   = stationary fearless

[trait]
id = shrieks
is = shrieks

[trait]
id         = slow
name       = slow
acts_every = ${rules.slowEvery}

[trait]
id = never_flees
is = fearless

[trait]
id      = regenerates
name    = regenerates
on_turn = regenerates_turn

[trait]
id     = drains
name   = heals by its blows
on_hit = drains_hit

[trait]
id = opens_doors
is = opens_doors

[trait]
id = vault_only
is = vault_only

[trait]
id = keeps_distance
is = keeps_distance

[trait]
id         = pack
most_given = 100
is         = packs

[trait]
id         = venomous
name       = venomous
most_given = ${MOST_TURNS}
on_hit     = venomous_hit

[trait]
id      = keen_eyed
name    = keen-eyed
on_turn = keen_eyed_turn

[trait]
id      = stealthy
name    = stealthy
stealth = ${rules.stealthFactor}

[trait]
id     = scroll_power
boosts = lightning:${rules.scrollPowerPercent} fire:${rules.scrollPowerPercent}

[trait]
id = scroll_lore
is = knows_scrolls

[trait]
id         = lightning_by_heart
casts      = lightning
cast_every = ${rules.spellTurns}
`;
}

function statsOf({ sightRadius }: Rules): string {
  const { result: most } = FORMULA_LIMITS;
  const stat = (id: string, name: string, start: number, least: number, highest: number): string =>
    `[stat]\nid    = ${id}\nname  = ${name}\nstart = ${start}\nleast = ${least}\nmost  = ${highest}\n`;
  return [
    stat("health", "Health", 1, 0, most),
    stat("max_health", "Most health", 1, 1, most),
    stat("strength", "Strength", 0, -MOST_POINTS, most),
    stat("defense", "Defense", 0, -MOST_POINTS, most),
    stat("sight", "Sight", sightRadius, 1, MOST_STEPS),
    stat("gold", "Gold", 0, 0, most),
    stat("level", "Level", 1, 0, MOST_POINTS),
    stat("xp", "Experience", 0, 0, most),
    stat("speed", "Speed", USUAL_SPEED, 10, MOST_SPEED),
  ].join("\n");
}
