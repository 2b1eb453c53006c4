import type { Point } from "@amulets/worlds";
import type { Visit } from "@amulets/worlds/client";

const [NORTH, SOUTH, WEST, EAST]: [Point, Point, Point, Point] = [
  { x: 0, z: -1 },
  { x: 0, z: 1 },
  { x: -1, z: 0 },
  { x: 1, z: 0 },
];

/** By where a key is, so that WASD keeps its shape in any layout. */
const HEADINGS: Readonly<Record<string, Point>> = {
  ArrowUp: NORTH,
  ArrowDown: SOUTH,
  ArrowLeft: WEST,
  ArrowRight: EAST,
  KeyW: NORTH,
  KeyS: SOUTH,
  KeyA: WEST,
  KeyD: EAST,
};

/** Plays by the keyboard until the signal aborts. */
export function followKeys(visit: Visit, signal: AbortSignal): void {
  const held = new Set<string>();
  const steer = (): void => {
    const sum = (axis: keyof Point): number =>
      Math.sign([...held].reduce((total, code) => total + HEADINGS[code]![axis], 0));
    visit.steer({ x: sum("x"), z: sum("z") });
  };

  const press = (event: KeyboardEvent): void => {
    const { code, ctrlKey, metaKey, altKey, repeat, target } = event;
    const isOnControl = target instanceof Element && target.matches("button, summary");
    const act = code === "KeyE" ? "talk" : code === "Space" && !isOnControl ? "fight" : undefined;
    if (ctrlKey || metaKey || altKey || !(act || code in HEADINGS)) return;
    event.preventDefault();
    if (repeat) return;
    if (act) visit.act(act);
    else {
      held.add(code);
      steer();
    }
  };
  // A key that is let go in another window is never heard of.
  const letGoOfAll = (): void => {
    held.clear();
    steer();
  };
  addEventListener("keydown", press, { signal });
  addEventListener("keyup", ({ code }) => held.delete(code) && steer(), { signal });
  addEventListener("blur", letGoOfAll, { signal });
}
