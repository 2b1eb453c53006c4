import type { Behavior } from "./behavior.js";
import type { EffectKind } from "./effects.js";

export const CHAIN_LIMITS = { depth: 8, steps: 64 } as const;

type Effects = Behavior["effects"];
export type Shooting = Extract<EffectKind, { type: "bolt" | "burst" }>;

type Choosing = Extract<EffectKind, { type: "enchant" }>;

/** A mistake in how effects lead to one another. It is shown at a key of one of `ids`. */
export interface ChainFault {
  readonly ids: readonly string[];
  readonly keys: readonly string[];
  readonly code: string;
  readonly message: string;
  readonly hint: string;
}

const LINKS: readonly string[] = ["do", "then", "else", "each", "on_ground"];
const MOST_NAMES_IN_CYCLE: number = 12;

/** @internal The ids that an effect leads to directly. */
export function linksOf(effect: EffectKind): readonly string[] {
  const own =
    "do" in effect ? effect.do : "onGround" in effect ? effect.onGround : "each" in effect ? effect.each : [];
  return [...(own ?? []), ...(effect.then ?? []), ...(effect.else ?? [])];
}

/** The bolt or burst that the hero aims on using an effect, if its first step is one. */
export function aimedStepOf(id: string, effects: Effects): Shooting | undefined {
  return firstStepsOf(id, effects).find(isAimedStep);
}

/** @internal The `[enchant]` whose item the hero chooses on using an effect, if its first step is one. */
export function choosingStepOf(id: string, effects: Effects): Choosing | undefined {
  return firstStepsOf(id, effects).find(isChoosingStep);
}

function isChoosingStep(effect: EffectKind): effect is Choosing {
  return effect.type === "enchant" && effect.what === "chosen";
}

function isAimedStep(effect: EffectKind): effect is Shooting {
  return (effect.type === "bolt" || effect.type === "burst") && effect.to !== "self";
}

function firstStepsOf(id: string, effects: Effects): EffectKind[] {
  const effect = effects.get(id);
  if (effect?.type !== "all" && effect?.type !== "one_of") return effect ? [effect] : [];
  return effect.do.slice(0, firstCountOf(effect)).flatMap((each) => firstStepsOf(each, effects));
}

/** How many of an effect's links are its first step. */
function firstCountOf(effect: EffectKind): number {
  return effect.type === "one_of" ? effect.do.length : Number(effect.type === "all");
}

export function chainFaults(effects: Effects): ChainFault[] {
  const faults = faultsOfSize(effects);
  // Only chains that are known to be short can be followed.
  return faults.length > 0 ? faults : [...effects.values()].flatMap((each) => faultsOfAsking(each, effects));
}

interface Size {
  readonly depth: number;
  readonly steps: number;
}

/** One that is at fault counts as nothing, so that those which lead to it aren't reported too. */
const NOTHING: Size = { depth: 0, steps: 0 };

function faultsOfSize(effects: Effects): ChainFault[] {
  const faults: ChainFault[] = [];
  const sizes = new Map<string, Size>();
  // A loop, not recursion: a file may hold a chain of any length.
  const path: { id: string; links: readonly string[]; next: number }[] = [];
  const placeInPath = new Map<string, number>();
  const enter = (id: string): void => {
    const effect = effects.get(id);
    if (!effect || sizes.has(id)) return;
    placeInPath.set(id, path.length);
    path.push({ id, links: linksOf(effect), next: 0 });
  };

  for (const start of effects.keys()) {
    for (enter(start); path.length > 0 && faults.length < MOST_NAMES_IN_CYCLE; ) {
      const top = path.at(-1)!;
      const link = top.links[top.next++];
      if (link === undefined) {
        const size = sizeOf(top.links.map((each) => sizes.get(each) ?? NOTHING));
        const fault = tooLarge(top.id, size);
        if (fault) faults.push(fault);
        sizes.set(top.id, fault ? NOTHING : size);
        placeInPath.delete(path.pop()!.id);
      } else if (placeInPath.has(link)) {
        faults.push(cycleOf(path.slice(placeInPath.get(link)).map(({ id }) => id)));
      } else {
        enter(link);
      }
    }
  }
  return faults;
}

function sizeOf(links: readonly Size[]): Size {
  return links.reduce(
    (size, link) => ({ depth: Math.max(size.depth, link.depth + 1), steps: size.steps + link.steps }),
    { depth: 1, steps: 1 },
  );
}

function tooLarge(id: string, { depth, steps }: Size): ChainFault | undefined {
  const at = { ids: [id], keys: LINKS, code: "chain-too-long" };
  if (depth > CHAIN_LIMITS.depth) {
    const message = `'${id}' starts a chain ${depth} effects deep, and the limit is ${CHAIN_LIMITS.depth}`;
    return { ...at, message, hint: "an [all] can list effects side by side" };
  }
  if (steps <= CHAIN_LIMITS.steps) return undefined;
  const message = `'${id}' comes to ${steps} steps in all, and the limit is ${CHAIN_LIMITS.steps}`;
  return { ...at, message, hint: "an effect counts each time that it is named, with all that follows it" };
}

function cycleOf(ids: readonly string[]): ChainFault {
  const names = [
    ...ids.slice(0, MOST_NAMES_IN_CYCLE),
    ...(ids.length > MOST_NAMES_IN_CYCLE ? ["…"] : []),
    ids[0],
  ];
  const message = `effects lead round in a cycle: ${names.join(" → ")}`;
  return {
    ids,
    keys: LINKS,
    code: "effect-cycle",
    message,
    hint: "to repeat an effect, give a status with on_turn",
  };
}

/** A question in the middle of a chain would leave it half run, which no save can hold. */
function faultsOfAsking(effect: EffectKind, effects: Effects): ChainFault[] {
  const { id } = effect;
  const isAimed = aimedStepOf(id, effects) !== undefined;
  if (isAimed && ["arrow", "throw", "lob"].includes(id)) {
    const hint = "that is what missiles are aimed by, so choose another id";
    return [
      { ids: [id], keys: ["id"], code: "bad-id", message: `an aimed effect can't be called '${id}'`, hint },
    ];
  }
  const hasTarget = isAimed || ["each", "burst", "summon"].includes(effect.type);
  const hasItem = choosingStepOf(id, effects) !== undefined;
  const later = new Set(linksOf(effect).slice(firstCountOf(effect)));
  return [...later].flatMap((link): ChainFault | [] => {
    const steps = firstStepsOf(link, effects);
    const asksForItem = steps.some((step) => step.type === "identify" || (!hasItem && isChoosingStep(step)));
    if (!asksForItem && (hasTarget || !steps.some(isAimedStep))) return [];
    return {
      ids: [id, link],
      keys: [effect.then?.includes(link) ? "then" : effect.else?.includes(link) ? "else" : "do"],
      code: "late-question",
      message: `'${link}' asks ${asksForItem ? "for an item" : "where to aim"}, so it can only be a first step`,
      hint: `put it first, and the rest of '${id}' after it`,
    };
  });
}
