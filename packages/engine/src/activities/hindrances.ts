import type { Behavior, EffectKind, Quality, StatusKind } from "@amulets/content";
import type { GameView } from "../view/view.js";
import type { Halt } from "./activity.js";

const QUALITIES: ReadonlyMap<Halt, Quality> = new Map([
  ["confused", "staggering"],
  ["blind", "sightless"],
  ["rooted", "rooted"],
]);

/** @internal The hero's status that would stop an errand for this reason, if there is one. */
export function statusBehind(halt: Halt, { hero, behavior }: GameView): StatusKind | undefined {
  const quality = QUALITIES.get(halt);
  const isToBlame = ({ is, onTurn }: StatusKind): boolean =>
    halt === "poisoned"
      ? onTurn?.chance === 100 && surelyHurts(onTurn.effect, behavior)
      : quality !== undefined && is?.includes(quality) === true;
  return hero.statuses.find(({ kind }) => isToBlame(kind))?.kind;
}

/** What hurts only now and then, as hunger may, must not forbid travel for as long as it lasts. */
function surelyHurts(id: string, behavior: Behavior): boolean {
  const effect: EffectKind | undefined = behavior.effects.get(id);
  if (effect === undefined || effect.when !== undefined || (effect.chance?.low ?? 100) < 100) return false;
  if (effect.type === "all") return effect.do.some((each) => surelyHurts(each, behavior));
  return effect.type === "hurt";
}
