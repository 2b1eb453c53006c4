import type { GameData } from "@amulets/content";
import type { Arena } from "./arena.js";

const byContent: WeakMap<GameData, Map<string, unknown>> = new WeakMap();

/** @internal What the built-in players have found by their dearest trials of a content, as plain data that may be kept. */
export function studiesOf(data: GameData): Map<string, unknown> {
  if (!byContent.has(data)) byContent.set(data, new Map());
  return byContent.get(data)!;
}

/** A memo whose values, which must be plain JSON, lie among those. */
export class Study<Value> {
  readonly #all: Map<string, unknown>;
  readonly #prefix: string;

  constructor({ data, classId }: Arena, subject: string) {
    this.#all = studiesOf(data);
    this.#prefix = `${classId} ${subject} `;
  }

  of(key: string, workOut: () => Value): Value {
    const name = this.#prefix + key;
    if (!this.#all.has(name)) this.#all.set(name, workOut());
    return this.#all.get(name) as Value;
  }
}
