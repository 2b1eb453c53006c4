import type { Behavior } from "../behavior/behavior.js";
import { explainEffectKind } from "../behavior/explain.js";
import { QUALITIES } from "../behavior/qualities.js";
import { capitalized, listOf } from "../words.js";
import type { FieldKind } from "./field.js";
import { NOTHING } from "./keys.js";
import { groundName, passersOf } from "./nature.js";
import type { TerrainKind } from "./terrain.js";

/** What a terrain does, in a sentence for each part, made from its record. */
export function explainTerrain(kind: TerrainKind, behavior: Behavior): string[] {
  const { moveTime = 100, lasts, cycle, becomes = "", conducts = [], feeds = [], emits = [] } = kind;
  const names = new Names(behavior);
  const turns = lasts && (lasts.low === lasts.high ? `${lasts.low}` : `${lasts.low}–${lasts.high}`);
  const affects = kind.onEnter || kind.onTurn || kind.drops || kind.trodden || moveTime !== 100;
  return sentences([
    ...passage(kind),
    kind.key && `it is opened by the ${names.item(kind.key)}`,
    kind.drops && "whoever steps in falls to the floor below",
    ...contact(kind, behavior),
    moveTime !== 100 && `a step onto it takes ${moveTime}% of a turn`,
    kind.trodden && `a step turns it to ${names.terrain(kind.trodden)}`,
    affects && kind.spares.length > 0 && `it spares ${names.whom(kind.spares)}`,
    kind.hides.length > 0 && `it hides ${names.whom(kind.hides)} until one is beside them`,
    kind.swallows && "items that land in it are lost",
    conducts.length > 0 && `it conducts ${listOf(conducts.map((id) => names.element(id)))}`,
    feeds.length > 0 && `it feeds ${names.fields(feeds.map(({ id }) => id))}`,
    emits.length > 0 && `it gives off ${names.fields(emits.map(({ id }) => id))}`,
    kind.smothers && `it puts out ${names.fields(kind.smothers)}`,
    ...(kind.turnedBy ?? []).map(
      ({ element, into }) => `${names.element(element)} turns it to ${names.terrain(into)}`,
    ),
    turns && `it turns to ${names.terrain(becomes)} after ${turns} turn${turns === "1" ? "" : "s"}`,
    cycle !== undefined && `it turns to ${names.terrain(becomes)} every ${cycle} turns`,
  ]);
}

/** The same for a field. */
export function explainField(kind: FieldKind, behavior: Behavior): string[] {
  const { fades, fadesEvery, explodes, destroys } = kind;
  const names = new Names(behavior);
  return sentences([
    kind.opaque && "it blocks sight",
    ...contact(kind, behavior),
    kind.spares.length > 0 && `it spares ${names.whom(kind.spares)}`,
    kind.spreads === "evenly" && "it spreads",
    kind.spreads === "by_fuel" && "it spreads along whatever feeds it",
    fades > 0 && `it fades by ${fades} ${fadesEvery > 1 ? `every ${fadesEvery} turns` : "a turn"}`,
    kind.smothers && `it puts out ${names.fields(kind.smothers)}`,
    destroys &&
      `it destroys any ${listOf(
        destroys.map((id) => names.family(id)),
        "or",
      )} that lies in it`,
    ...(kind.turnedBy ?? []).map(({ element, into }) => {
      const result = into === NOTHING ? "clears it" : `turns it to ${names.fields([into])}`;
      return `${names.element(element)} ${result}`;
    }),
    explodes && `then the whole cloud explodes: ${clauseFor(explodes, behavior)}`,
  ]);
}

function passage(kind: TerrainKind): string[] {
  const passers = passersOf(kind);
  const stopped = (["sight", "shots"] as const).filter((passer) => !passers.includes(passer));
  if (kind.over !== "floor") {
    const through = (["sight", "shots"] as const).filter((passer) => passers.includes(passer));
    return through.length > 0 ? [`it lets ${listOf(through)} through`] : [];
  }
  const crossers = (["swimmers", "fliers"] as const).filter((passer) => passers.includes(passer));
  const feet = crossers.length > 0 ? `only ${listOf(crossers)} can cross it` : "it bars the way";
  return [
    passers.includes("walkers") ? [] : feet,
    stopped.length > 0 ? `it blocks ${listOf(stopped)}` : [],
  ].flat();
}

function contact({ onEnter, onTurn }: TerrainKind | FieldKind, behavior: Behavior): string[] {
  return Object.entries({ "on entering": onEnter, "each turn": onTurn }).flatMap(([when, action]) =>
    action
      ? `${when}${action.chance < 100 ? ` (${action.chance}%)` : ""}, ${clauseFor(action.effect, behavior)}`
      : [],
  );
}

function clauseFor(effect: string, behavior: Behavior): string {
  const told = explainEffectKind(effect, { behavior, isUnaimed: true }) || "nothing";
  return `${told.charAt(0).toLowerCase()}${told.slice(1).replace(/\.$/, "")}`;
}

function sentences(parts: readonly (string | false | undefined)[]): string[] {
  return parts.flatMap((part) => (part ? `${capitalized(part)}.` : []));
}

class Names {
  constructor(private readonly behavior: Behavior) {}

  terrain(id: string): string {
    const kind = this.behavior.terrains.get(id);
    return kind ? groundName(kind) : id;
  }

  fields(ids: readonly string[]): string {
    return listOf(ids.map((id) => spoken(this.behavior.fields.get(id), id)));
  }

  element(id: string): string {
    return spoken(this.behavior.elements.get(id), id);
  }

  family(id: string): string {
    return spoken(this.behavior.families.get(id), id);
  }

  item(id: string): string {
    return this.behavior.items.find((kind) => kind.id === id)?.name ?? id;
  }

  whom(ids: readonly string[]): string {
    const { monsters, statuses, traits } = this.behavior;
    const one = (id: string): string => {
      if (id === "all" || id === "hero") return id === "all" ? "everyone" : "you";
      if (id === "flies" || id === "swims") return `whoever ${id}`;
      const monster = monsters.find((kind) => kind.id === id);
      if (monster) return `any ${monster.name}`;
      const record = Object.hasOwn(QUALITIES, id) ? undefined : (statuses.get(id) ?? traits.get(id));
      return `whoever is ${spoken(record, id)}`;
    };
    return listOf(ids.map(one));
  }
}

function spoken(record: { readonly name?: string } | undefined, id: string): string {
  return record?.name?.toLowerCase() ?? id.replaceAll("_", " ");
}
