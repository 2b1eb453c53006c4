/** Works each thing out once. */
export class Memo<Key, Value> {
  readonly #values: Map<Key, Value> = new Map();

  of(key: Key, workOut: () => Value): Value {
    const known = this.#values.get(key);
    if (known !== undefined || this.#values.has(key)) return known as Value;
    const value = workOut();
    this.#values.set(key, value);
    return value;
  }
}

/** At most so many of a list, evenly spaced. */
export function spreadOver<Entry>(list: readonly Entry[], most: number): readonly Entry[] {
  if (list.length <= most) return list;
  return Array.from({ length: most }, (_, index) => list[Math.floor(((index + 0.5) * list.length) / most)]!);
}
