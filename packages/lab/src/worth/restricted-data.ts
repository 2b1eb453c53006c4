import {
  behaviorOf,
  type ClassKind,
  type EffectKind,
  type GameData,
  type ItemKind,
  type Tactic,
} from "@amulets/content";
import { snakeCase } from "@amulets/records";
import { keyOf } from "../usage/usage.js";

/** Ways of playing that a player can be barred from, with what each is called and the game without it. */
export const TACTICS: Readonly<Record<Tactic, { readonly name: string; without(data: GameData): GameData }>> =
  {
    throwing: { name: "throwing", without: withoutThrowing },
    terrain: { name: "using terrain", without: withoutTerrain },
  };

/** Players and the engine keep what they work out about a game by its identity. */
const made: WeakMap<GameData, Map<string, GameData>> = new WeakMap();

/**
 * The game without the gifts and tactics among these keys. A player plans with those, so it is shown rules that lack
 * them. The dungeons are the same.
 */
export function restrictedData(data: GameData, classId: string, barred: readonly string[]): GameData {
  const keys = barred.filter((key) => key.startsWith("gift.") || key.startsWith("tactic."));
  if (keys.length === 0) return data;
  const known = made.get(data) ?? new Map<string, GameData>();
  made.set(data, known);
  const name = [classId, ...keys].join();
  if (!known.has(name)) {
    const classes = data.classes.map((kind) => (kind.id === classId ? withoutGifts(kind, keys) : kind));
    const tactics = Object.entries(TACTICS).filter(([id]) => keys.includes(keyOf("tactic", id)));
    known.set(
      name,
      tactics.reduce<GameData>((game, [, { without }]) => without(game), { ...data, classes }),
    );
  }
  return known.get(name)!;
}

function withoutGifts(kind: ClassKind, barred: readonly string[]): ClassKind {
  const isKept = (id: string): boolean => !barred.includes(keyOf("gift", id));
  const { others, ...flags } = kind.gifts;
  const kept = Object.entries(flags).map(([property, has]) => [property, has && isKept(snakeCase(property))]);
  return { ...kind, gifts: { ...Object.fromEntries(kept), others: others?.filter(({ id }) => isKept(id)) } };
}

/** A missile that was made to be thrown would then go in the quiver, so it keeps its flag and loses its damage. */
function withoutThrowing(data: GameData): GameData {
  const items = data.items.map((kind): ItemKind => {
    const grounded = { ...kind, onThrown: undefined, thrownDamage: undefined };
    if (grounded.type === "weapon") return { ...grounded, thrown: false };
    return grounded.type === "missile" ? { ...grounded, damage: undefined } : grounded;
  });
  return { ...data, items };
}

/** Terrain and fields do to the hero what they did, and nothing to monsters. Nothing conducts. */
function withoutTerrain(data: GameData): GameData {
  const { effects } = behaviorOf(data);
  const added = new Map<string, EffectKind>();
  function forHeroAlone(id: string): string {
    const effect = effects.get(id)!;
    const when = effect.when === undefined ? "self.is(hero)" : `self.is(hero) and (${effect.when})`;
    const own = { ...effect, id: `${id} for the hero alone`, when };
    added.set(own.id, own);
    return own.id;
  }
  const contact = ({ onEnter, onTurn }: Contact): Contact => ({
    onEnter: onEnter && { ...onEnter, effect: forHeroAlone(onEnter.effect) },
    onTurn: onTurn && { ...onTurn, effect: forHeroAlone(onTurn.effect) },
  });
  const terrains = data.terrains?.map((kind) => ({ ...kind, ...contact(kind), conducts: undefined }));
  const fields = data.fields?.map((kind) => ({
    ...kind,
    ...contact(kind),
    explodes: kind.explodes && forHeroAlone(kind.explodes),
  }));
  return { ...data, terrains, fields, effects: [...(data.effects ?? []), ...added.values()] };
}

type Contact = Pick<NonNullable<GameData["fields"]>[number], "onEnter" | "onTurn">;
