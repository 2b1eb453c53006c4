import { aimedStepOf, type EffectKind, theName } from "@amulets/content";
import {
  type Action,
  type AimedEffect,
  type Cell,
  type GameView,
  type ItemView,
  type MonsterView,
  matchupIn,
  type Question,
  type Shot,
} from "@amulets/engine";
import { type AimPreview, capitalized, nameOfRecord, rangeText, verbOf } from "@amulets/renderers";
import { chanceText } from "../describe/odds.js";

type Magic = Extract<EffectKind, { type: "bolt" | "burst" }>;

/** Something that is about to be shot, thrown or cast. */
export interface Aim {
  readonly shot: Shot;
  /** "Fire", "Throw" */
  readonly verb: string;
  readonly actionAt: (target: Cell) => Action;
  /** What is thrown, or zapped. */
  readonly item?: ItemView;
}

export function aimOfMagic(view: GameView, effect: AimedEffect, actionAt: Aim["actionAt"]): Aim {
  const magic = magicOf(view, effect);
  const element = magic?.element === undefined ? undefined : view.behavior.elements.get(magic.element);
  const name = magic?.cause ?? nameOfRecord(element ?? { id: effect });
  return { shot: effect, verb: `${magic?.type === "burst" ? "Hurl" : "Cast"} ${name}`, actionAt };
}

/** Of a device, which may be unknown, or of a scroll that has been read already. */
export function aimOfQuestion(view: GameView, { effect, slot }: Extract<Question, { type: "aim" }>): Aim {
  const actionAt = (target: Cell): Action => ({ type: "aim", target });
  const item = slot === undefined ? undefined : view.hero.pack[slot];
  return item
    ? { shot: effect, verb: verbOf(item, view.behavior), actionAt, item }
    : aimOfMagic(view, effect, actionAt);
}

/** Undefined for a missile. No aimed effect has a missile's id. */
function magicOf({ behavior }: GameView, shot: Shot): Magic | undefined {
  return aimedStepOf(shot, behavior.effects);
}

/** The effect that bursts where a shot ends, if the hero knows of one. */
function burstOf(view: GameView, { shot, item }: Aim): AimedEffect | undefined {
  const effect = item && item.type !== "device" ? item.kind?.onThrown : shot;
  return effect !== undefined && magicOf(view, effect)?.type === "burst" ? effect : undefined;
}

/** Only what the hero can see of it, so that it maps no dark ground. */
export function previewOf(view: GameView, aim: Aim, target: Cell): AimPreview {
  const { map, behavior } = view;
  const effect = burstOf(view, aim);
  const element = magicOf(view, effect ?? aim.shot)?.element;
  const path = map.lineOfFire(aim.shot, target);
  const end = path.at(-1);
  const burst = effect !== undefined && end !== undefined ? map.burstAt(end, effect) : [];
  const isVisible = (cell: Cell): boolean => map.isVisible(cell);
  const color = element === undefined ? undefined : behavior.elements.get(element)?.color;
  return { path: path.filter(isVisible), burst: burst.filter(isVisible), color };
}

/** Whether only the direction counts: the game aims by the compass, and the shot flies on past its target. */
export function isByDirection(view: GameView, { shot }: Aim): boolean {
  const magic = magicOf(view, shot);
  const fliesOn = magic ? magic.type === "bolt" && !magic.carries : shot !== "lob";
  return fliesOn && view.behavior.mechanics.aim === "compass";
}

/** What the shot would do: "Fire at the rat: 85% to hit." */
export function forecastOf(view: GameView, aim: Aim, target: Cell): string {
  const { shot, verb, item } = aim;
  const { map, hero } = view;
  const bursting = burstOf(view, aim);
  const magic = magicOf(view, bursting ?? shot);
  const { path, burst } = previewOf(view, aim, target);
  if (target === hero.cell)
    return isByDirection(view, aim) ? `${verb} in which direction?` : `${verb} where?`;
  if (map.lineOfFire(shot, target).length === 0) return "No line of fire.";
  const reached = new Set(bursting ? burst : path);
  const isReached = ({ cell }: { readonly cell: Cell }): boolean => reached.has(cell);
  const [victim, ...others] = view.monsters.filter(isReached);
  const friend = view.allies.find(isReached);
  const isCaught = isReached(hero) && !(magic?.type === "burst" && magic.sparesUser);
  const danger =
    (isCaught ? (bursting ? " It will catch you too!" : " It may bounce back at you!") : "") +
    (friend ? ` ${capitalized(theName(friend.kind))}, your ally, is in the way!` : "");
  if (victim === undefined) {
    if (!view.monsters.some(({ cell }) => cell === target))
      return `${verb} ${shot === "lob" ? "there" : "at nothing"}.${danger}`;
    const [across, down] = [map.xOf(target) - map.xOf(hero.cell), map.yOf(target) - map.yOf(hero.cell)];
    const isAskew =
      view.behavior.mechanics.aim === "compass" && across * down * (across ** 2 - down ** 2) !== 0;
    return `${isAskew ? "Not in line: shots go in eight directions." : "Out of reach."}${danger}`;
  }
  if (others.length > 0) return `${verb} at ${others.length + 1} monsters.${danger}`;
  const isMissile = shot === "arrow" || (shot === "throw" && item?.type !== "device");
  const prospect = isMissile
    ? chanceToHit(view, victim, path.length, item)
    : harmTo(view, victim, bursting ?? shot);
  return `${verb} at ${theName(victim.kind)}${prospect}.${danger}`;
}

function harmTo(view: GameView, victim: MonsterView, effect: AimedEffect): string {
  const damage = matchupIn(view, victim).heroMagic(effect)?.outcomes();
  return damage === undefined ? "" : `: ${rangeText(damage)} damage`;
}

function chanceToHit(
  view: GameView,
  victim: MonsterView,
  steps: number,
  thrown: ItemView | undefined,
): string {
  const used = thrown ? [thrown] : view.hero.worn.filter(({ type }) => type === "bow" || type === "missile");
  const sum = (plus: "bonus" | "hitPlus"): number => used.reduce((all, item) => all + (item[plus] ?? 0), 0);
  const options = { steps, bonus: sum("bonus"), hitPlus: sum("hitPlus") };
  // Whether a missile hits doesn't hang on its damage.
  const shot = matchupIn(view, victim).heroShot({ low: 1, high: 1 }, options);
  return `: ${chanceText(shot.outcomes())} to hit`;
}
