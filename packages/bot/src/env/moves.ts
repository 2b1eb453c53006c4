import { familyOf, slotOf } from "@amulets/content";
import {
  type Action,
  type Cell,
  COMPASS,
  type GameView,
  type ItemView,
  isAimed,
  NO_CELL,
  type Shot,
  shotFor,
} from "@amulets/engine";

export const PACK_SLOTS: number = 26;
export const WORN_SLOTS: number = 14;
export const ABILITY_SLOTS: number = 8;
const TARGET_SLOTS: number = 8;

/** An action that waits for a target. Nothing has been played or spent. */
export interface Aiming {
  readonly shot: Shot;
  at(target: Cell): Action;
}

/** What a move is chosen from. */
export interface Moment {
  readonly view: GameView;
  readonly aiming: Aiming | undefined;
  /** The enemies in sight, the nearest first. */
  readonly targets: readonly Cell[];
}

/** One of an environment's numbered actions. */
export interface Move {
  readonly name: string;
  /** The question that it answers. A move without one is for when nothing is asked. */
  readonly answers?: "yes" | "aim" | "item" | "any";
  /** Undefined if the hero can tell that it would do nothing. */
  plan(moment: Moment): Action | Aiming | undefined;
}

function numbered(
  name: string,
  count: number,
  plan: (slot: number, moment: Moment) => ReturnType<Move["plan"]>,
  answers?: Move["answers"],
): Move[] {
  return Array.from({ length: count }, (_, slot) => ({
    name: `${name} ${slot}`,
    answers,
    plan: (moment) => plan(slot, moment),
  }));
}

function plain(
  type: "wait" | "search" | "descend" | "ascend" | "pick_up",
  isPossible: (view: GameView) => boolean,
): Move {
  return { name: type, plan: ({ view }) => (isPossible(view) ? { type } : undefined) };
}

function aimAt({ view, aiming }: Moment, target: Cell | undefined): Action | undefined {
  if (aiming === undefined || target === undefined || target === NO_CELL) return undefined;
  return view.map.lineOfFire(aiming.shot, target).length > 0 ? aiming.at(target) : undefined;
}

/** In the order of their numbers, which is the same in every game. */
export const MOVES: readonly Move[] = [
  ...COMPASS.map(
    ({ name: direction }): Move => ({
      name: `step ${direction}`,
      plan: ({ view, targets }) =>
        mayStepTo(view, view.map.neighbor(view.hero.cell, direction), targets)
          ? { type: "step", direction }
          : undefined,
    }),
  ),
  plain("wait", () => true),
  plain("search", () => true),
  plain("pick_up", (view) => view.canPickUp),
  plain("descend", (view) => view.hero.cell === view.stairs && !view.stairsSealed && !view.hero.is("aloft")),
  plain("ascend", (view) => view.hero.cell === view.stairsUp && view.canAscend && !view.hero.is("aloft")),
  { name: "fire", plan: ({ view }) => planShot(view) },
  { name: "cast", plan: ({ view }) => planSpell(view) },
  { name: "confirm", answers: "yes", plan: () => ({ type: "confirm" }) },
  { name: "cancel", answers: "any", plan: () => ({ type: "cancel" }) },
  ...COMPASS.map(
    ({ name: direction }): Move => ({
      name: `close ${direction}`,
      plan: ({ view }) =>
        mayClose(view, view.map.neighbor(view.hero.cell, direction))
          ? { type: "close", direction }
          : undefined,
    }),
  ),
  ...COMPASS.map(
    ({ name: direction }): Move => ({
      name: `aim ${direction}`,
      answers: "aim",
      plan: (moment) => aimAt(moment, farthest(moment.view, direction)),
    }),
  ),
  ...numbered("aim at enemy", TARGET_SLOTS, (rank, moment) => aimAt(moment, moment.targets[rank]), "aim"),
  ...numbered("use", PACK_SLOTS, (slot, { view }) => planUse(view, slot)),
  ...numbered("throw", PACK_SLOTS, (slot, { view }) => planThrow(view, slot)),
  ...numbered("drop", PACK_SLOTS, (slot, { view }) =>
    slot < view.hero.pack.length && !view.itemHere ? { type: "drop", slot } : undefined,
  ),
  ...numbered("remove", WORN_SLOTS, (slot, { view }) =>
    mayRemove(view, view.hero.worn[slot]) ? { type: "remove", slot } : undefined,
  ),
  ...numbered("ability", ABILITY_SLOTS, (slot, { view }) => planAbility(view, slot)),
  ...numbered(
    "choose",
    PACK_SLOTS,
    (slot, { view }) => (slot < view.hero.pack.length ? planChoice(view, slot) : undefined),
    "item",
  ),
  ...numbered(
    "choose worn",
    WORN_SLOTS,
    (slot, { view }) => planChoice(view, view.hero.pack.length + slot),
    "item",
  ),
];

function mayStepTo({ map, hero }: GameView, cell: Cell, targets: readonly Cell[]): boolean {
  if (cell === NO_CELL || !map.canReach(hero.cell, cell)) return false;
  // The blind feel their way into the unexplored.
  return targets.includes(cell) || map.terrainAt(cell) === "unexplored" || map.footingAt(cell) !== "barred";
}

function mayClose({ map, hasDoorways, piles, monsters, allies }: GameView, cell: Cell): boolean {
  if (hasDoorways || map.terrainAt(cell) !== "open_door") return false;
  return ![...piles, ...monsters, ...allies].some((thing) => thing.cell === cell);
}

function mayRemove({ hero, rules, behavior }: GameView, item: ItemView | undefined): boolean {
  return (
    item !== undefined &&
    !item.cursed &&
    (behavior.mechanics.wornFillsPack || hero.packLoad < rules.packSlots)
  );
}

/** The last known ground in a direction, or the next cell if there is none. */
function farthest({ map, hero }: GameView, direction: (typeof COMPASS)[number]["name"]): Cell {
  let cell = map.neighbor(hero.cell, direction);
  while (cell !== NO_CELL && map.footingAt(map.neighbor(cell, direction)) !== "barred")
    cell = map.neighbor(cell, direction);
  return cell;
}

function planShot({ hero }: GameView): Aiming | undefined {
  if (hero.equipment.quiver === undefined || !hero.worn.some(({ type }) => type === "bow")) return undefined;
  return { shot: "arrow", at: (target) => ({ type: "fire", target }) };
}

function aimedIfNeedBe({ behavior, hero }: GameView, effect: string, at: Aiming["at"]): Action | Aiming {
  return isAimed(effect, behavior) ? { shot: effect, at } : at(hero.cell);
}

function planSpell(view: GameView): Action | Aiming | undefined {
  const { spell, spellTimer } = view.hero;
  return spell === undefined || spellTimer > 0
    ? undefined
    : aimedIfNeedBe(view, spell, (target) => ({ type: "cast", target }));
}

function planAbility(view: GameView, slot: number): Action | Aiming | undefined {
  const ability = view.hero.abilities[slot];
  return ability?.wait === 0
    ? aimedIfNeedBe(view, ability.kind.effect, (target) => ({ type: "ability", slot, target }))
    : undefined;
}

function planUse(view: GameView, slot: number): Action | Aiming | undefined {
  const { hero, behavior } = view;
  const item = hero.pack[slot];
  if (item === undefined || item.charges === 0) return undefined;
  const { kind, type } = item;
  if (kind && "effect" in kind && isAimed(kind.effect, behavior))
    return { shot: kind.effect, at: (target) => ({ type: "use", slot, target }) };
  if (["potion", "scroll", "food", "device"].includes(type)) return { type: "use", slot };

  const place = kind ? slotOf(kind, behavior) : familyOf(item, behavior).slot;
  const rivals = hero.worn.filter((worn) => familyOf(worn, behavior).slot === place);
  const isBarred =
    rivals.length >= (familyOf(item, behavior).worn ?? 1) && (rivals.length > 1 || rivals[0]!.cursed);
  return place === undefined || isBarred ? undefined : { type: "use", slot };
}

function planThrow({ hero, behavior }: GameView, slot: number): Aiming | undefined {
  const item = hero.pack[slot];
  const shot = item && shotFor(item, behavior);
  return shot && { shot, at: (target) => ({ type: "throw", slot, target }) };
}

function planChoice({ choices }: GameView, slot: number): Action | undefined {
  return choices.includes(slot) ? { type: "choose", slot } : undefined;
}
