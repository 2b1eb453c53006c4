import {
  behaviorOf,
  type ClassKind,
  explainBundle,
  type GameData,
  hasQuality,
  listOf,
  type MonsterKind,
  type Telling,
  traitsOf,
} from "@amulets/content";
import type { Subject } from "../check/subject.js";
import { type Duel, duelsOf } from "./duel.js";
import { withoutRunaways } from "./explain.js";
import { amountText, floorsText, type Part, sentences, spoken } from "./phrases.js";

/** A monster or a class in sentences, for an editor's help. A monster's end with its duel against each class. */
export function explainCreature(data: GameData, { collection, id }: Subject): string[] {
  const behavior = withoutRunaways(behaviorOf(data));
  const telling: Telling = { behavior, monsters: data.monsters };
  if (collection === "class") {
    const hero = data.classes.find((kind) => kind.id === id);
    return hero ? sentences([figuresOf(hero), kitOf(hero, data), ...natureOf(hero, telling)]) : [];
  }
  const monster = data.monsters.find((kind) => kind.id === id);
  if (!monster) return [];
  const isNamedOnly = hasQuality(monster, "vault_only", behavior);
  return sentences([
    `${figuresOf(monster)}; found ${isNamedOnly ? "only where it is named" : `on ${floorsText(monster.floors)}`}`,
    ...natureOf(monster, { ...telling, self: "it" }),
    ...duelParts(data, monster),
  ]);
}

function figuresOf(kind: MonsterKind | ClassKind): string {
  const attack =
    "damage" in kind
      ? `damage ${[kind.damage, ...(kind.damage.further ?? [])].map(amountText).join(" then ")}`
      : `strength ${kind.strength}`;
  return `health ${kind.rolledHp ? amountText(kind.rolledHp) : kind.hp}, ${attack}, defense ${kind.defense}`;
}

function kitOf({ kit }: ClassKind, { items }: GameData): Part {
  const names = kit.map(({ id, count }) => {
    const name = items.find((kind) => kind.id === id)?.name ?? spoken(id);
    return count > 1 ? `${name} (${count})` : name;
  });
  return names.length > 0 && `starts with ${listOf(names)}`;
}

/** Its traits, and what its own keys add. Its strength and the like are among its figures. */
function natureOf(kind: MonsterKind | ClassKind, telling: Telling): Part[] {
  const traits = traitsOf(kind, telling.behavior).map(({ trait, given }) => {
    const name = `${spoken(trait.id)}${given > 0 ? ` ${given}` : ""}`;
    const told = explainBundle(trait, { ...telling, given }).join("; ");
    return told === "" || told === name ? name : `${name} (${told})`;
  });
  const own = { ...kind, strength: undefined, defense: undefined, sight: undefined };
  return [traits.join(", "), ...explainBundle(own, telling)];
}

function duelParts(data: GameData, monster: MonsterKind): Part[] {
  const told = (all: Duel["toKill"]): string =>
    all.map(({ by, hits }) => `${hits?.toFixed(1) ?? "never"} (${by})`).join(", ");
  try {
    return duelsOf(data, monster).map(({ classId, toKill, toBeKilled }) => {
      const { name } = data.classes.find(({ id }) => id === classId)!;
      return `${name}: hits to kill it ${told(toKill)}; to be killed ${told(toBeKilled)}`;
    });
  } catch {
    // While a game is being typed, a record that the duel needs may be missing.
    return [];
  }
}
