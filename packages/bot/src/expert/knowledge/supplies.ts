import type { Behavior, Effect, ItemKind } from "@amulets/content";
import { type Action, type GameView, type HeroView, type ItemView, thrownDamageOf } from "@amulets/engine";
import type { Appraisal } from "../../appraisal/appraisal.js";
import { figureOf, specimenOf } from "../../appraisal/figure.js";
import { effectOf, type Flight, flightOf, hasVerb } from "../../appraisal/lore.js";
import { Memo } from "../../appraisal/memo.js";
import type { FightWorth, Handling, Relief } from "../../appraisal/uses.js";

/** Something that can be spent on a fight. */
export interface Supply extends Relief, FightWorth {
  readonly how: Handling | "ability";
  /** Of the pack, or of the hero's abilities. */
  readonly slot: number;
  readonly name: string;
  readonly count: number;
  /** Undefined if it isn't known. */
  readonly effect: Effect | undefined;
  /** Undefined if it isn't aimed. */
  readonly flight: Flight | undefined;
  /** Time brings it back. */
  readonly renews: boolean;
}

type Use = Omit<Supply, "slot" | "count">;

export interface Aids {
  /** The weakest first. */
  readonly healers: readonly Supply[];
  readonly escapes: readonly Supply[];
  readonly others: readonly Supply[];
  /** Charges that do no good against most monsters, but may against one that is about to win. */
  readonly longShots: readonly Supply[];
  /** Of unknown kinds, the likeliest to heal first. */
  readonly gambles: readonly Supply[];
}

const NO_RELIEF: Relief = { healing: 0, escapes: false };
const UNTRIED: FightWorth = { saving: 0, shields: false };
const GAMBLE = { ...NO_RELIEF, ...UNTRIED, how: "use", effect: undefined, renews: false } as const;
const GAMBLED_ON: readonly ItemView["type"][] = ["potion", "scroll", "food", "device"];
const DEVICES_GAMBLED_ON: number = 2;

/** Says what each thing that the hero has is good for in a fight. */
export class Quartermaster {
  readonly #appraisal: Appraisal;
  readonly #behavior: Behavior;
  readonly #hero: HeroView;
  #reliefs: Memo<Effect, Relief> = new Memo();
  #uses: Memo<ItemKind | string, readonly Use[]> = new Memo();
  #reliefsAt: number = 0;

  constructor(appraisal: Appraisal, { behavior, hero }: GameView) {
    this.#appraisal = appraisal;
    this.#behavior = behavior;
    this.#hero = hero;
  }

  aidsIn(pack: readonly ItemView[]): Aids {
    const known: Supply[] = [];
    pack.forEach(({ type, kind, bonus, count, charges }, slot) => {
      if (kind === undefined || charges === 0) return;
      for (const use of this.usesOf(kind, bonus))
        known.push(supplyOf(use, slot, type === "device" ? (charges ?? 1) : count));
    });
    return aidsOf(known, this.#longShotsIn(pack), this.#gamblesIn(pack));
  }

  /** With the abilities that are ready now. */
  withAbilities(aids: Aids): Aids {
    const { abilities } = this.#hero;
    if (abilities.length === 0) return aids;
    const ready = abilities.flatMap(({ kind, wait }, slot): Supply | [] => {
      if (wait > 0) return [];
      const { id, name = id.replaceAll("_", " "), effect } = kind;
      const { saving, shields } = this.#appraisal.ability(kind);
      const { healing, escapes } = this.#reliefOf(effect, [], { type: "ability", slot });
      if (saving < 0 && healing === 0 && !escapes) return [];
      const flight = flightOf(effect, this.#behavior);
      return {
        how: "ability",
        slot,
        name,
        count: 1,
        effect,
        flight,
        renews: true,
        healing,
        escapes,
        saving,
        shields,
      };
    });
    if (ready.length === 0) return aids;
    return aidsOf([...ready, ...aids.healers, ...aids.escapes, ...aids.others], aids.longShots, aids.gambles);
  }

  /** The ways of spending a kind that do any good. */
  usesOf(kind: ItemKind, bonus: number): readonly Use[] {
    this.#forgetIfGrown();
    return this.#uses.of(bonus === 0 ? kind : `${kind.id} ${bonus}`, () =>
      (this.#isFood(kind) ? [] : handlingsOf(kind)).flatMap((how): Use | [] => {
        const effect = how === "throw" ? kind.onThrown : effectOf(kind);
        const { healing, escapes } =
          how === "use"
            ? this.#reliefOf(effect!, [specimenOf(kind, bonus)], { type: "use", slot: 0 })
            : NO_RELIEF;
        const { saving, shields } = this.#appraisal.inFight(kind, how, bonus);
        if (saving <= 0 && healing === 0 && !escapes) return [];
        const flight =
          how === "drop" ? undefined : how === "use" ? flightOf(effect!, this.#behavior) : this.#lob;
        const renews = how === "use" && kind.type === "device" && kind.recharge !== undefined;
        return { how, name: bareName(kind), effect, flight, renews, healing, escapes, saving, shields };
      }),
    );
  }

  isLongShot(kind: ItemKind | undefined): boolean {
    const effect = effectOf(kind);
    if (kind?.type !== "device" || this.usesOf(kind, 0).length > 0) return false;
    if (hasVerb(effect, ["transform"], this.#behavior)) return true;
    return (
      hasVerb(effect, ["give", "hurt"], this.#behavior) && this.#appraisal.inFight(kind, "use").saving === 0
    );
  }

  #longShotsIn(pack: readonly ItemView[]): Supply[] {
    if (!pack.some(({ type }) => type === "device")) return [];
    return pack.flatMap(({ kind, charges = 1 }, slot) => {
      if (charges === 0 || !this.isLongShot(kind)) return [];
      const effect = effectOf(kind)!;
      const flight = flightOf(effect, this.#behavior);
      return supplyOf({ ...GAMBLE, name: bareName(kind!), effect, flight }, slot, charges);
    });
  }

  /** What heals may go by the hero's health or level. */
  #forgetIfGrown(): void {
    const { maxHealth } = this.#hero;
    if (maxHealth !== this.#reliefsAt)
      [this.#reliefs, this.#uses, this.#reliefsAt] = [new Memo(), new Memo(), maxHealth];
  }

  #isFood(kind: ItemKind): boolean {
    const appraisal = this.#appraisal;
    return (
      appraisal.needs.length > 0 &&
      kind.type === "food" &&
      appraisal.aftermath(kind).nourishment.some(Boolean)
    );
  }

  get #lob(): Flight {
    return { range: this.#behavior.rules.throwRange, pierces: false, radius: 0, nearest: 1 };
  }

  #reliefOf(effect: Effect, pack: readonly ItemView[], action: Action): Relief {
    const hero = this.#hero;
    if (!hasVerb(effect, ["heal", "raise", "teleport", "fall"], this.#behavior)) return NO_RELIEF;
    this.#forgetIfGrown();
    return this.#reliefs.of(effect, () => this.#appraisal.relief({ ...figureOf(hero), pack }, action));
  }

  /** The largest stack of each sort, since each is as good a gamble as another; but charges may differ. */
  #gamblesIn(pack: readonly ItemView[]): Supply[] {
    if (pack.every(({ kind }) => kind !== undefined)) return [];
    const unknown = [...pack.keys()].filter(
      (slot) => pack[slot]!.kind === undefined && pack[slot]!.charges !== 0,
    );
    return GAMBLED_ON.filter((type) => unknown.some((slot) => pack[slot]!.type === type)).flatMap((type) => {
      const slots = unknown
        .filter((slot) => pack[slot]!.type === type)
        .sort((a, b) => pack[b]!.count - pack[a]!.count);
      return slots.slice(0, type === "device" ? DEVICES_GAMBLED_ON : 1).map((slot): Supply => {
        const flight = type === "device" ? { ...this.#lob, radius: undefined } : undefined;
        const name = `unknown ${pack[slot]!.family ?? type}`.replaceAll("_", " ");
        return supplyOf({ ...GAMBLE, name, flight }, slot, 1);
      });
    });
  }
}

/** Spelt out, since the objects that a spread makes are slow to read. */
function supplyOf(use: Use, slot: number, count: number): Supply {
  const { how, name, effect, flight, renews, healing, escapes, saving, shields } = use;
  return { how, slot, name, count, effect, flight, renews, healing, escapes, saving, shields };
}

/** To follow "its". */
function bareName({ name }: ItemKind): string {
  return name.replace(/^the /, "");
}

function handlingsOf(kind: ItemKind): Handling[] {
  const handlings: Handling[] = "effect" in kind ? ["use"] : [];
  if (kind.onThrown !== undefined && thrownDamageOf(kind) === undefined) handlings.push("throw");
  if (kind.wards) handlings.push("drop");
  return handlings;
}

function aidsOf(all: readonly Supply[], longShots: Aids["longShots"], gambles: Aids["gambles"]): Aids {
  return {
    healers: all
      .filter(({ healing, escapes }) => healing > 0 && !escapes)
      .sort((a, b) => a.healing - b.healing),
    escapes: all.filter(({ escapes }) => escapes),
    others: all.filter(({ healing, escapes }) => healing === 0 && !escapes),
    longShots,
    gambles,
  };
}
