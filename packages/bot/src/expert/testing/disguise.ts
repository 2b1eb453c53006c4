import type { Game } from "@amulets/engine";
import { stateOf, TERRAIN_NAMES } from "@amulets/engine/inspect";

/** Changes all that the hero can't know, and gives a way to put it back. */
export function disguise(game: Game): () => void {
  const state = stateOf(game);
  const { floor, hero, data } = state;
  const undos: (() => void)[] = [];
  const change = <Thing, Key extends keyof Thing>(thing: Thing, key: Key, value: Thing[Key]): void => {
    const old = thing[key];
    undos.push(() => Object.assign(thing as object, { [key]: old }));
    thing[key] = value;
  };
  const isSeen = (cell: number): boolean => game.view.map.isVisible(cell);
  change(
    floor,
    "monsters",
    floor.monsters.filter(({ cell }) => isSeen(cell)),
  );
  change(
    floor,
    "traps",
    floor.traps.filter(({ known }) => known),
  );
  change(
    floor,
    "piles",
    floor.piles.filter(({ seen }) => seen),
  );
  floor.occupants.forEach((monster, cell) => {
    if (monster !== undefined && !isSeen(cell)) change(floor.occupants, cell, undefined);
  });
  for (const monster of floor.monsters) {
    change(monster, "cooldown", monster.cooldown + 3);
    change(monster, "lastKnown", floor.start);
    if (monster.state === "hunting") change(monster, "state", "wandering");
  }
  const terrain = floor.terrain.slice();
  undos.push(() => floor.terrain.set(terrain));
  const unexplored = TERRAIN_NAMES.length;
  floor.known.remembered.forEach((known, cell) => {
    if (known >= unexplored) floor.terrain[cell] = 0;
  });
  for (const item of hero.pack.filter(
    ({ kind }) => !state.identified.has(kind.id) && kind.type === "scroll",
  )) {
    const other = data.items.findLast(({ id, type }) => type === "scroll" && !state.identified.has(id))!;
    change(item as { kind: typeof other }, "kind", { ...other, id: item.kind.id });
  }
  change(state, "dice", undefined as never);
  return (): void => {
    for (const undo of undos.reverse()) undo();
  };
}
