import { type Action, type Cell, COMPASS, type Direction, type GameView } from "@amulets/engine";

const DIRECTION_KEYS: Readonly<Record<Direction, string>> = {
  north: "ArrowUp",
  south: "ArrowDown",
  west: "ArrowLeft",
  east: "ArrowRight",
  northwest: "y",
  northeast: "u",
  southwest: "b",
  southeast: "n",
};

/** What a player presses for an action, with the game as it stands before it. */
export function keysFor(action: Action, view: GameView): string[] {
  const aim = "target" in action && action.target !== undefined ? keysToAim(view, action.target) : [];
  return [...keysToBegin(action, view), ...aim];
}

/** The same, as far as the aiming. */
export function keysToBegin(action: Action, view: GameView): string[] {
  const isOnlyAbility = action.type === "ability" && view.hero.abilities.length === 1;
  const letter = "slot" in action && !isOnlyAbility ? String.fromCharCode(97 + action.slot) : "";
  switch (action.type) {
    case "step":
      return [DIRECTION_KEYS[action.direction]];
    case "close": {
      const { map, hero } = view;
      const doors = COMPASS.filter(
        ({ name }) => map.terrainAt(map.neighbor(hero.cell, name)) === "open_door",
      );
      return doors.length > 1 ? ["c", DIRECTION_KEYS[action.direction]] : ["c"];
    }
    default: {
      const opening = {
        wait: ".",
        search: "s",
        descend: ">",
        pick_up: "g",
        drop: "d",
        use: "i",
        fire: "f",
        throw: "t",
        cast: "z",
        confirm: "y",
        aim: "",
        choose: "",
        cancel: "Escape",
        ascend: "<",
        remove: "w",
        ability: "v",
      }[action.type];
      return [opening, letter].filter((key) => key !== "");
    }
  }
}

/** Aiming starts on the nearest monster. */
function keysToAim(view: GameView, target: Cell): string[] {
  const { map, hero, monsters } = view;
  const distance = (cell: Cell): number => map.distanceSquared(hero.cell, cell);
  const cells = monsters.map(({ cell }) => cell).sort((a, b) => distance(a) - distance(b) || a - b);
  return [...keysToMove(view, cells[0] ?? hero.cell, target), "Enter"];
}

/** Moves the cursor. */
export function keysToMove({ map }: GameView, from: Cell, to: Cell): string[] {
  const moves = (by: number, back: string, forth: string): string[] =>
    Array(Math.abs(by)).fill(by < 0 ? back : forth);
  return [
    ...moves(map.xOf(to) - map.xOf(from), "ArrowLeft", "ArrowRight"),
    ...moves(map.yOf(to) - map.yOf(from), "ArrowUp", "ArrowDown"),
  ];
}
