import {
  aName,
  type Behavior,
  behaviorOf,
  defaultRules,
  explainWorn,
  familyOf,
  groundName,
  type ItemKind,
  slotOf,
  storyOf,
  wornTraitsOf,
} from "@amulets/content";
import { type GameView, type ItemView, thrownDamageOf } from "@amulets/engine";
import {
  capitalized,
  counted,
  itemName,
  itemSprite,
  type Message,
  rangeText,
  verbOf,
} from "@amulets/renderers";
import type { Description } from "../state.js";
import { effectLines, exactly, namedLines } from "./behavior.js";
import { flavorOf, isReadable, line } from "./lines.js";
import { comparisonOf, meritOf, worthOf } from "./merits.js";

const BUILT_IN_STATS: ReadonlyMap<string, unknown> = behaviorOf({ rules: defaultRules }).stats;

export function describeItem(view: GameView, item: ItemView): Description {
  const { behavior } = view;
  const { kind } = item;
  const powers = powersOf(view, item);
  const isBrief = kind?.description === undefined || isReadable(powers);
  // Arms and armour are chosen by their figures, so their description is flavour, and comes last.
  const lead = meritOf(view, item) === undefined || !isBrief ? kind?.description : undefined;
  const lines = [
    ...(lead ? [line(lead)] : []),
    ...(kind ? figuresOf(view, item, kind) : [line(`Unknown. ${wayToKnow(view, item)}`)]),
    ...(isBrief ? powers : []),
    ...cautionsOf(view, item),
    ...comparisonOf(view, item),
    ...(lead ? [] : flavorOf(kind ?? familyOf(item, behavior))),
  ];
  return { title: capitalized(itemName(item, behavior)), sprite: itemSprite(item, behavior), lines };
}

/** What using an item is called. Undefined for one that is only carried. */
export function verbFor({ behavior }: GameView, item: ItemView): string | undefined {
  const { type, kind } = item;
  if (type === "key") return undefined;
  if (kind?.type === "missile") return kind.thrown ? "Throw" : "Put in the quiver";
  return verbOf(item, behavior);
}

/** What a kind does, in one paragraph. */
export function summaryOf(view: GameView, item: ItemView): string {
  const powers = powersOf(view, { ...item, isHidden: true });
  const text = powers.map((each) => each.text).join(" ");
  return (isReadable(powers) && text) || (item.kind?.description ?? text);
}

/** What is generated from its records, if `describeItem` leaves that out. */
export function finePrintOf(view: GameView, item: ItemView): Message[] {
  const { kind } = item;
  if (kind === undefined) return [];
  const parts = explainWorn(kind, { behavior: view.behavior }, plussesOf(item));
  const lines = "effect" in kind ? [exactly(view, kind.effect)] : namedLines(undefined, undefined, parts);
  const shown = describeItem(view, item).lines;
  return lines.filter(({ text }) => text && !shown.some((each) => each.text === text));
}

function plussesOf({ isHidden, bonus, traits }: ItemView): { plus?: number; traits?: readonly string[] } {
  return isHidden ? {} : { plus: bonus, traits };
}

function powersOf(view: GameView, item: ItemView): Message[] {
  const { behavior } = view;
  const { kind } = item;
  if (kind === undefined) return [];
  const traits = wornTraitsOf(kind, item.traits).map(({ id }) => behavior.traits.get(id));
  const worn = explainWorn(withoutWorkings(kind, behavior), { behavior }, plussesOf(item));
  const description = traits.flatMap((trait) => trait?.description ?? []).join(" ") || undefined;
  const landing = kind.onThrown === undefined ? [] : effectLines(view, kind.onThrown);
  return [
    ...("effect" in kind ? effectLines(view, kind.effect) : namedLines(undefined, description, worn)),
    ...landing.map(({ text }, index) => line(index === 0 ? `Where it lands, if thrown: ${text}` : text)),
  ].filter(({ text }) => text !== "");
}

/** A game's own stats that it doesn't show are the workings behind a kind's description. */
function withoutWorkings(kind: ItemKind, behavior: Behavior): ItemKind {
  if (kind.description === undefined || !("stats" in kind)) return kind;
  const isTold = ({ id }: { readonly id: string }): boolean =>
    behavior.stats.get(id)!.shown || BUILT_IN_STATS.has(id);
  return { ...kind, stats: kind.stats?.filter(isTold), perPlus: kind.perPlus?.filter(isTold) };
}

function figuresOf(view: GameView, item: ItemView, kind: ItemKind): Message[] {
  const { rules, behavior } = view;
  if (kind.type === "amulet") return [line(storyOf(behavior).goal, "notable")];
  if (kind.type === "gold") return [line("It adds to your score.")];
  const merit = meritOf(view, item);
  const thrown = thrownDamageOf(kind);
  const locks = [...behavior.terrains.values()].flatMap((lock) =>
    lock.key === kind.id ? aName({ name: groundName(lock) }) : [],
  );
  const rangeOf = (steps: number): string => (steps < rules.mapWidth ? `, range ${steps}` : "");
  return [
    merit && `${capitalized(merit.noun)} ${merit.text}${kind.type === "bow" ? rangeOf(kind.range) : ""}.`,
    item.hitPlus && `${item.hitPlus > 0 ? "+" : ""}${item.hitPlus} to hit.`,
    kind.type === "bow" && slotOf(kind, behavior) === "weapon" && "It is held in place of a weapon.",
    kind.type === "missile" && !kind.thrown && "Shot from a bow.",
    thrown &&
      `Thrown: ${worthOf(view, { ...thrown, further: undefined }, item.bonus).text} damage${rangeOf(rules.throwRange)}.`,
    kind.type === "device" &&
      kind.recharge &&
      `Regains a charge every ${kind.recharge.formula ?? rangeText(kind.recharge)} turns.`,
    kind.wards && "Where it lies, no enemy steps or strikes.",
    kind.crumbles && "Once dropped, it can't be picked up whole.",
    locks.length > 0 && `Carry it, and step into ${locks.join(" or ")} to open that.`,
  ].flatMap((fact) => (fact ? line(fact) : []));
}

function cautionsOf({ behavior }: GameView, item: ItemView): Message[] {
  const { wearTurns, plusKnownBy, knownAfter } = familyOf(item, behavior);
  const secret = item.type === "device" ? "charges" : "plusses";
  const way =
    plusKnownBy === "use"
      ? "you use it"
      : `it is identified${knownAfter ? ` or worn for ${counted(knownAfter, "turn")}` : ""}`;
  return [
    item.isHidden && line(`Its ${secret} are unknown until ${way}.`, "hint"),
    wearTurns > 1 && line(`Takes ${wearTurns} turns to put on or take off.`, "warning"),
    item.kind?.type === "armor" && item.kind.noisy && line("Noisy: your steps wake sleepers.", "warning"),
    item.cursed && line("Cursed: it can't be replaced.", "bad"),
  ].flatMap((each) => each || []);
}

/** By its family alone, since a kind's own way would give it away. */
function wayToKnow(view: GameView, item: ItemView): string {
  const { knownBy = "use" } = familyOf(item, view.behavior);
  const [verb, ...particles] = (verbFor(view, item) ?? "Use").split(" ");
  const trying = [verb, "it", ...particles].join(" ");
  if (knownBy === "identify") return `${trying} to try it. Only identifying it will name it.`;
  return knownBy === "use" ? `${trying} to learn what it does.` : `${trying}, and what happens may tell you.`;
}
