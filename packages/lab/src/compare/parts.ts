import { type GameData, type KeyChange, type LoadedContent, rulesHash, withChanges } from "@amulets/content";
import { CallError } from "../batch/errors.js";

/** One change, or the few that can't be told apart, and the two versions that show what it does. */
export interface Part {
  readonly keys: readonly string[];
  /** The changes that both versions have, because it makes no sense without them. */
  readonly needs: readonly string[];
  readonly before: GameData;
  readonly after: GameData;
}

const MOST_PARTS: number = 100;

/** Splits a change into the parts that affect play. Each key is in one part, so the parts' effects can be added up. */
export function partsOf(base: GameData, candidate: GameData, changes: readonly KeyChange[]): Part[] {
  const playing = changes.filter(({ affectsPlay }) => affectsPlay).map(({ key }) => key);
  if (playing.length > MOST_PARTS) {
    throw new CallError(
      `${playing.length} changes affect play, and --each measures at most ${MOST_PARTS}; move some of them into a --base-mod`,
    );
  }
  const mixer = new Mixer(base, candidate, changes);
  const required = new Map(playing.map((key) => [key, mixer.leastWith(key)]));
  const parts: Part[] = [];
  for (const [key, all] of required) {
    if (parts.some(({ keys }) => keys.includes(key))) continue;
    const others = all.filter((other) => other !== key && !required.get(other)?.includes(key));
    const needs = mixer.faultsOf(others).length === 0 ? others : [];
    const keys = all.filter((other) => !needs.includes(other) && required.has(other));
    parts.push({ keys, needs, before: mixer.gameWith(needs), after: mixer.gameWith(all) });
  }
  return parts;
}

/** Makes the games that lie between a base and its candidate. */
class Mixer {
  readonly #base: GameData;
  readonly #candidate: GameData;
  readonly #keys: readonly string[];
  readonly #loaded: Map<string, LoadedContent> = new Map();
  readonly #byHash: Map<string, GameData>;

  constructor(base: GameData, candidate: GameData, changes: readonly KeyChange[]) {
    this.#base = base;
    this.#candidate = candidate;
    this.#keys = changes.map(({ key }) => key);
    this.#byHash = new Map([base, candidate].map((data) => [rulesHash(data), data]));
  }

  /** Games that play alike are one object, so that none is played twice. */
  gameWith(keys: readonly string[]): GameData {
    const data = this.#isWhole(keys)
      ? this.#candidate
      : keys.length === 0
        ? this.#base
        : this.#load(keys).data!;
    const hash = rulesHash(data);
    if (!this.#byHash.has(hash)) this.#byHash.set(hash, data);
    return this.#byHash.get(hash)!;
  }

  faultsOf(keys: readonly string[]): string[] {
    if (keys.length === 0 || this.#isWhole(keys)) return [];
    const errors = this.#load(keys).diagnostics.filter(({ severity }) => severity === "error");
    return errors.map(({ message }) => message);
  }

  /** This change, and as few others as make a sound game with it. */
  leastWith(key: string): string[] {
    let taken = [key];
    for (let [fault] = this.faultsOf(taken); fault !== undefined; [fault] = this.faultsOf(taken)) {
      const cure = this.#cureFor(fault, taken);
      taken = cure === undefined ? [...this.#keys] : [...taken, cure];
    }
    for (const other of taken.filter((each) => each !== key)) {
      const without = taken.filter((each) => each !== other);
      if (this.faultsOf(without).length === 0) taken = without;
    }
    return this.#keys.filter((each) => taken.includes(each));
  }

  /** Each try loads a game, so the changes that the message names go first. */
  #cureFor(fault: string, taken: readonly string[]): string | undefined {
    const timesSaid = (keys: readonly string[]): number =>
      this.faultsOf(keys).filter((each) => each === fault).length;
    const words = new Set(fault.match(/\w+/g));
    const isNamed = (key: string): number => Number(words.has(key.split(".").at(-1)!));
    return this.#keys
      .filter((key) => !taken.includes(key))
      .sort((one, other) => isNamed(other) - isNamed(one))
      .find((key) => timesSaid([...taken, key]) < timesSaid(taken));
  }

  #isWhole(keys: readonly string[]): boolean {
    return keys.length === this.#keys.length;
  }

  #load(keys: readonly string[]): LoadedContent {
    const name = keys.toSorted().join();
    const loaded = this.#loaded.get(name) ?? withChanges(this.#base, this.#candidate, keys);
    this.#loaded.set(name, loaded);
    return loaded;
  }
}
