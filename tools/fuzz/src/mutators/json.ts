import type { Random } from "../random.js";
import type { Show } from "../target.js";
import { EDGE_NUMBERS, mutateList, mutateText, ODD_WORDS } from "./text.js";

/** A copy with one part changed. Each key on the way down is as likely as the next, however much it holds. */
export function mutateJson(value: unknown, random: Random, show: Show, path: string = ""): unknown {
  const key = typeof value === "object" && value ? random.pick(Object.keys(value)) : undefined;
  if (key === undefined || random.oneIn(path === "" ? 50 : 6)) {
    const changed = random.oneIn(3) ? ofAnyType(random) : ofSameType(value, random);
    show(path, changed);
    return changed;
  }
  const part = mutateJson((value as Record<string, unknown>)[key], random, show, `${path}.${key}`);
  return Array.isArray(value) ? value.with(Number(key), part) : { ...(value as object), [key]: part };
}

function ofSameType(value: unknown, random: Random): unknown {
  if (typeof value === "number") return random.of([random.of(EDGE_NUMBERS), value + random.roll(-80, 80)]);
  if (typeof value === "string") return random.of([mutateText(value, random), random.of(ODD_WORDS)]);
  if (Array.isArray(value)) return mutateList(value, random);
  if (typeof value === "object" && value)
    return Object.fromEntries(mutateList(Object.entries(value), random));
  return !value;
}

function ofAnyType(random: Random): unknown {
  return random.of<unknown>([
    undefined,
    null,
    true,
    [],
    [[]],
    [null],
    {},
    { toString: 1 },
    random.of(EDGE_NUMBERS),
    random.of(ODD_WORDS),
  ]);
}
