import {
  type Ability,
  explainAbility,
  explainEffectKind,
  type Level,
  listOf,
  type Telling,
} from "@amulets/content";
import { type Part, spoken } from "./phrases.js";

const TARGETS: Readonly<Record<Ability["target"], string>> = {
  foe: "its nearest enemy",
  friend: "its nearest friend",
  self: "itself",
};

export function abilityParts(ability: Ability, telling: Telling): Part[] {
  const { id, target, range, when, chance = 100, free } = ability;
  const near = range === undefined || target === "self" ? "" : ` within ${range} steps`;
  return [
    explainAbility(id, { ...telling, self: "it" }),
    `a monster uses it on ${TARGETS[target]}${near}${chance < 100 ? `, ${chance}% of the times that it could` : ""}`,
    when && `it is used only if ${when}`,
    free && "it takes no time",
  ];
}

export function levelParts({ xp, name, effect, traits }: Level, telling: Telling): Part[] {
  return [
    `it is reached at ${xp.toLocaleString("en")} experience`,
    name && `the hero is then called ${name}`,
    effect && explainEffectKind(effect, telling),
    traits && `from then on the hero has ${listOf(traits.map(({ id }) => spoken(id)))}`,
  ];
}
