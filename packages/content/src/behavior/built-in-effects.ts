import type { Range } from "@amulets/records";
import type { Rules } from "../rules/rules.js";

function ends({ low, high }: Range): string {
  return `${low} ${high}`;
}

/** The effects and elements that every game has, as the text that its effects.txt is laid over. */
export function builtInEffects(rules: Rules): string {
  const stuck = "The air twists, but you stay where you are.";
  return `[element]
id    = fire
color = #ff8c3a
sound = fire

[element]
id    = lightning
color = #bfe3ff
sound = lightning

[element]
id    = poison
color = #7fd35a

[heal]
id     = heal
amount = ${rules.healAmount}
worked = You feel better.
sound  = heal
${rules.healingCures ? "then   = heal_cures\n" : ""}
[cure]
id     = heal_cures
status = confused blind

[heal]
id     = heal_fully
amount = other.max_health
then   = heal_fully_cures
worked = You feel whole again.
sound  = heal

[cure]
id     = heal_fully_cures
status = poisoned${rules.healingCures ? " confused blind" : ""}

[raise]
id     = strengthen
stat   = strength
amount = ${rules.strengthGain}
worked = You feel stronger.
sound  = heal

[teleport]
id     = teleport
failed = ${stuck}

[teleport]
id     = dizzy_teleport
then   = dizzy_teleport_confuses
failed = ${stuck}

[give]
id     = dizzy_teleport_confuses
status = confused
turns  = ${ends(rules.teleportConfusionTurns)}

[reveal]
id     = map_floor
what   = layout items
worked = The shape of this floor forms in your mind.
sound  = found

[reveal]
id     = detect_gold
what   = gold
worked = You sense the gold on this floor.
failed = You sense no gold on this floor.
sound  = found

[reveal]
id     = detect_amulet
what   = amulet
worked = You sense where the Amulet lies.
failed = You sense no Amulet on this floor.
sound  = found

[identify]
id     = identify
failed = You know all that you carry already.

[give]
id     = poison
status = poisoned
turns  = ${rules.poisonTurns}

[give]
id     = regenerate
status = regenerating
turns  = ${rules.regenerationTurns}

[give]
id     = confuse
status = confused
turns  = ${rules.confusionTurns}

[give]
id     = blind
status = blind
turns  = ${rules.blindTurns}

[give]
id     = sleep
status = asleep
turns  = ${ends(rules.sleepTurns)}

[give]
id     = confuse_monster
status = glowing
turns  = ${ends(rules.glowTurns)}

[each]
id     = frighten
do     = frighten_each
worked = A wave of dread rolls out from you.
failed = A wave of dread finds nothing to frighten.
sound  = fear

[give]
id     = frighten_each
status = frightened
turns  = ${rules.fearTurns}

[bolt]
id        = lightning
element   = lightning
damage    = ${ends(rules.lightningDamage)}
range     = ${rules.lightningRange}
pierces   = yes
announced = never

[burst]
id        = fireball
element   = fire
damage    = ${ends(rules.fireballDamage)}
range     = ${rules.fireballRange}
radius    = ${rules.fireballRadius}
noise     = ${rules.fireballLoudness}
announced = never

[uncurse]
id     = remove_curse
worked = The curse is lifted.
failed = You feel blessed, but had no curse to lift.
sound  = heal

[curse]
id     = curse
worked = A curse settles on your gear!
failed = A curse finds nothing to cling to.
tone   = bad
sound  = fear

[aggravate]
id     = aggravate
worked = A howl runs through the floor. Everything here is angry!
tone   = bad
sound  = alarm

[summon]
id        = create_monster
failed    = Something tries to take shape, and fails.
announced = chosen

[enchant]
id     = enchant_weapon
what   = weapon
amount = ${rules.enchantAmount}
worked = Your weapon gleams.
failed = Your empty hands tingle.
sound  = wield

[enchant]
id     = enchant_armor
what   = armor
amount = ${rules.enchantAmount}
worked = Your armor gleams.
failed = Your bare skin tingles.
sound  = wield

${effectsOfTriggers(rules)}`;
}

/** What the built-in statuses and traits set off. Each is named for its owner. */
function effectsOfTriggers(rules: Rules): string {
  return `[hurt]
id        = poisoned_turn
element   = poison
damage    = ${rules.poisonDamage}
announced = never

[heal]
id        = regenerating_turn
amount    = ${rules.regenerationAmount}
announced = never

[cure]
id        = glowing_hit
to        = self
status    = glowing
then      = glowing_hit_confuses
announced = never

[give]
id     = glowing_hit_confuses
status = confused
turns  = ${ends(rules.monsterConfusionTurns)}

[heal]
id        = regenerates_turn
amount    = ${rules.monsterRegeneration}
announced = never

[heal]
id        = drains_hit
to        = self
amount    = damage * ${rules.drainPercent} / 100
announced = never

[give]
id        = venomous_hit
status    = poisoned
turns     = given
announced = never

[search]
id        = keen_eyed_turn
announced = never
`;
}
