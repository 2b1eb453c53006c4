import { snakeCase } from "@amulets/records";
import type { MonsterKind, Traits } from "../kinds/monsters.js";
import type { Warning } from "./warning.js";

type BuiltInTrait = Exclude<keyof Traits, "others">;

/** Whether each trait shows only when a monster moves or attacks. */
const NEEDS_ACTION: Readonly<Record<BuiltInTrait, boolean>> = {
  neverSleeps: false,
  erratic: true,
  stationary: false,
  shrieks: false,
  slow: false,
  neverFlees: false,
  regenerates: false,
  drains: true,
  opensDoors: true,
  vaultOnly: false,
  keepsDistance: true,
  pack: false,
  venomous: true,
};

/** What a monster is given, and its other keys keep it from ever using. */
export function* unusedAbilities(monster: MonsterKind): Iterable<Warning> {
  const { id, traits, damage, ranged, summons, onHit, onDeath } = monster;
  const never = (keys: readonly string[], what: string, hint: string): Warning => {
    return { collection: "monster", id, code: "no-effect", keys, message: `'${id}' never ${what}`, hint };
  };
  if (summons && onHit?.effect !== "create_monster" && onDeath?.effect !== "create_monster") {
    const keys = traits.stationary ? ["on_death"] : ["on_hit", "on_death"];
    const hint = `give it ${keys.map((key) => `'${key} = create_monster'`).join(" or ")}`;
    yield never(["summons"], "summons anything", hint);
  }
  if (traits.vaultOnly && traits.pack > 1) {
    yield never(["traits"], "comes in a pack", "a vault_only monster is placed alone");
  }
  if (!traits.stationary) {
    if (traits.shrieks) yield never(["traits"], "shrieks", "only a stationary monster does");
    return;
  }
  const hint = "a stationary monster never attacks";
  if (damage.high > 0)
    yield never(["damage", "traits"], "deals its 'damage'", `${hint}: write 'damage = 0 0'`);
  if (ranged) yield never(["ranged", "traits"], "uses its 'ranged'", hint);
  if (onHit) yield never(["on_hit", "traits"], "uses its 'on_hit'", hint);
  for (const trait of Object.keys(NEEDS_ACTION) as BuiltInTrait[]) {
    if (NEEDS_ACTION[trait] && traits[trait]) {
      yield never(
        ["traits"],
        `uses its trait '${snakeCase(trait)}'`,
        "a stationary monster never moves or attacks",
      );
    }
  }
}
