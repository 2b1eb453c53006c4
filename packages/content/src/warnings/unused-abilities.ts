import { snakeCase } from "@amulets/records";
import { type Borne, bundlesOf, hasQuality, traitsOf } from "../behavior/bearers.js";
import { type Behavior, behaviorOf } from "../behavior/behavior.js";
import type { TraitKind } from "../behavior/statuses.js";
import type { GameData } from "../game-data.js";
import type { ClassKind } from "../kinds/classes.js";
import type { MonsterKind } from "../kinds/monsters.js";
import { partsOf } from "./idle-parts.js";
import { whyTriggerFails } from "./misaimed-effects.js";
import { type AnyBundle, stepsOf, triggersOf } from "./reach.js";
import type { Warning } from "./warning.js";

type Kind = MonsterKind | ClassKind;

/** What a monster, a class, a status or a trait is given, and can never use. */
export function* unusedAbilities(data: GameData): Iterable<Warning> {
  const abilities = new Abilities(data, behaviorOf(data));
  for (const monster of data.monsters) yield* abilities.ofMonster(monster);
  for (const kind of data.classes) yield* abilities.ofBundles(kind);
  yield* abilities.ofRecords();
}

class Abilities {
  private tested: ReadonlySet<string> | undefined;
  private statusesSummon: boolean | undefined;

  constructor(
    private readonly data: GameData,
    private readonly behavior: Behavior,
  ) {}

  *ofMonster(monster: MonsterKind): Iterable<Warning> {
    const { behavior } = this;
    const { damage, ranged, summons, is } = monster;
    const isStationary = hasQuality(monster, "stationary", behavior);
    if (summons && !this.maySummon(monster)) {
      const keys = isStationary ? ["on_death"] : ["on_hit", "on_death"];
      const hint = `give it ${keys.map((key) => `'${key} = create_monster'`).join(" or ")}`;
      const namesOthers = bundlesOf(monster, behavior).some((bundle) =>
        stepsOf(bundle, behavior).some(({ type }) => type === "summon"),
      );
      yield namesOthers
        ? never(monster, ["summons"], "uses its 'summons'", "a [summon] that has a 'monster' makes that one")
        : never(monster, ["summons"], "summons anything", hint);
    }
    const pack = traitsOf(monster, behavior).find(({ trait }) => trait.is?.includes("packs"));
    if (hasQuality(monster, "vault_only", behavior) && pack && pack.given > 1) {
      yield never(monster, ["traits", "is"], "comes in a pack", "a vault_only monster is placed alone");
    } else if (is?.includes("packs") && !pack && !this.isTested("packs")) {
      yield never(monster, ["is"], "comes in a pack", "a pack needs a number, as in 'traits += pack:3'");
    }
    if (isStationary) {
      const hint = "a stationary monster never attacks";
      if ([damage, ...(damage.further ?? [])].some(({ high }) => high > 0))
        yield never(monster, ["damage", "traits"], "deals its 'damage'", `${hint}: write 'damage = 0 0'`);
      if (ranged) yield never(monster, ["ranged", "traits"], "uses its 'ranged'", hint);
    }
    yield* this.ofBundles(monster);
  }

  *ofBundles(kind: Kind): Iterable<Warning> {
    const list = "gifts" in kind ? "gifts" : "traits";
    for (const { key, quality, whyIdle } of partsOf(kind, kind, this.behavior)) {
      if (!whyIdle || (quality && this.isTested(quality))) continue;
      const what =
        quality === "shrieks" ? quality : quality ? `uses its quality '${quality}'` : `uses its '${key}'`;
      yield never(kind, quality || list === "gifts" ? [key] : [key, list], what, whyIdle);
    }
    for (const borne of traitsOf(kind, this.behavior)) {
      const { trait, given } = borne;
      const noun = `${list.slice(0, -1)} '${trait.id}'`;
      const hint = this.whyTraitIsIdle(borne, kind);
      if (hint) yield never(kind, [list], trait.id === "shrieks" ? trait.id : `uses its ${noun}`, hint);
      else if (given > 0 && trait.mostGiven === undefined && !this.readsGiven(trait))
        yield never(kind, [list], `uses the number of its ${noun}`, "none of its effects reads 'given'");
    }
  }

  *ofRecords(): Iterable<Warning> {
    const code = "no-effect";
    for (const { id, is = [] } of this.data.statuses ?? []) {
      for (const quality of is.filter((each) => each === "vault_only" || each === "packs")) {
        const message = `'${quality}' does nothing in the status '${id}'`;
        const hint = "monsters are placed before they can have a status";
        if (!this.isTested(quality)) yield { collection: "status", id, keys: ["is"], code, message, hint };
      }
    }
    for (const trait of this.data.traits ?? []) {
      const { id, mostGiven } = trait;
      if (mostGiven === undefined || this.readsGiven(trait)) continue;
      const message = `the trait '${id}' never uses its number`;
      const hint = "none of its effects reads 'given'";
      yield { collection: "trait", id, keys: ["most_given"], code, message, hint };
    }
  }

  /** Many share a trait, so it is enough that some part of it serves each. */
  private whyTraitIsIdle({ trait }: Borne, kind: Kind): string | undefined {
    const { behavior } = this;
    const failures = new Map(
      triggersOf(trait).map(({ trigger, effect }) => [
        snakeCase(trigger),
        // One that fails for any bearer is warned of where the trait is written.
        whyTriggerFails(trigger, effect, "anyone", behavior)
          ? undefined
          : whyTriggerFails(trigger, effect, "gifts" in kind ? "hero" : "monster", behavior),
      ]),
    );
    const reasons = partsOf(trait, kind, behavior).map(({ key, whyIdle }) => whyIdle ?? failures.get(key));
    if (reasons.length === 0 || reasons.includes(undefined)) return undefined;
    return [trait.id, ...(trait.is ?? [])].some((name) => this.isTested(name)) ? undefined : reasons[0];
  }

  private readsGiven(trait: TraitKind): boolean {
    const formulas = stepsOf(trait, this.behavior).flatMap((step) => [
      step.when,
      ...Object.values<unknown>(step).map((value) => (value as { formula?: string } | undefined)?.formula),
    ]);
    return !!trait.is?.includes("packs") || formulas.some((formula) => /\bgiven\b/.test(formula ?? ""));
  }

  /** Any status may come to be on any monster. */
  private maySummon(monster: MonsterKind): boolean {
    const { behavior } = this;
    const readsSummons = (bundle: AnyBundle): boolean =>
      stepsOf(bundle, behavior).some((step) => step.type === "summon" && step.monster === undefined);
    this.statusesSummon ??= [...behavior.statuses.values()].some(readsSummons);
    return this.statusesSummon || bundlesOf(monster, behavior).some(readsSummons);
  }

  /** A quality or a trait may be there only as a mark, for a formula or `prevented_by` to look for. */
  private isTested(name: string): boolean {
    this.tested ??= new Set([
      ...[...JSON.stringify(this.data).matchAll(/\.is\((\w+)\)/g)].map(([, each]) => each!),
      ...[...this.behavior.statuses.values()].flatMap(({ preventedBy = [] }) => preventedBy),
    ]);
    return this.tested.has(name);
  }
}

function never(kind: Kind, keys: readonly string[], what: string, hint: string): Warning {
  const { id } = kind;
  const collection = "gifts" in kind ? "class" : "monster";
  return { collection, id, code: "no-effect", keys, message: `'${id}' never ${what}`, hint };
}
