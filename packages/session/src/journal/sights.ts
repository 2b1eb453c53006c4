import type { FieldKind, ItemKind, MonsterKind, StatusKind, TerrainKind, TrapKind } from "@amulets/content";
import type { Cell, GameView } from "@amulets/engine";

/** The sorts of thing that a journal has a chapter for. */
export interface Subjects {
  readonly terrain: TerrainKind;
  readonly field: FieldKind;
  readonly status: StatusKind;
  readonly monster: MonsterKind;
  readonly item: ItemKind;
  readonly trap: TrapKind;
}

export type Subject = keyof Subjects;

/** A kind that the hero can see, carries or is under, and the nearest place where it is. */
export type Sight = { [Each in Subject]: { subject: Each; kind: Subjects[Each]; cell: Cell } }[Subject];

/** Further off, ground is too small a part of the picture to be pointed at. */
const NOTICED_WITHIN: number = 5;

/** Each kind once. The ground comes first, the nearest first. */
export function sightsIn(view: GameView): Sight[] {
  const firsts = new Map<Sight["kind"], Sight>();
  for (const sight of everySightIn(view)) if (!firsts.has(sight.kind)) firsts.set(sight.kind, sight);
  return [...firsts.values()];
}

function everySightIn(view: GameView): Sight[] {
  const { hero, monsters, allies, piles, traps, map } = view;
  const here = hero.cell;
  const statuses = hero.statuses.map(({ kind }): Sight => ({ subject: "status", kind, cell: here }));
  if (hero.is("hallucinating")) return statuses;
  const items = [
    ...[...hero.pack, ...hero.worn].map((item) => ({ item, cell: here })),
    ...piles.filter(({ cell }) => map.isVisible(cell)),
  ];
  return [
    ...groundNear(view),
    ...statuses,
    ...[...monsters, ...allies].map(({ kind, cell }): Sight => ({ subject: "monster", kind, cell })),
    ...items.flatMap(({ item: { kind }, cell }): Sight | [] => (kind ? { subject: "item", kind, cell } : [])),
    ...traps.map(({ kind, cell }): Sight => ({ subject: "trap", kind, cell })),
  ];
}

function groundNear({ behavior, map, hero }: GameView): Sight[] {
  if (behavior.terrains.size + behavior.fields.size === 0) return [];
  const around = (middle: number, size: number): number[] =>
    Array.from({ length: 2 * NOTICED_WITHIN + 1 }, (_, step) => middle + step - NOTICED_WITHIN).filter(
      (at) => at >= 0 && at < size,
    );
  const columns = around(map.xOf(hero.cell), map.width);
  return around(map.yOf(hero.cell), map.height)
    .flatMap((y) => columns.map((x) => map.cellAt(x, y)))
    .filter((cell) => map.isVisible(cell))
    .sort((a, b) => map.distanceSquared(hero.cell, a) - map.distanceSquared(hero.cell, b))
    .flatMap((cell): Sight[] => {
      const feature = map.featureAt(cell);
      const fields = map.fieldsAt(cell).map(({ kind }): Sight => ({ subject: "field", kind, cell }));
      return feature ? [...fields, { subject: "terrain", kind: feature, cell }] : fields;
    });
}
