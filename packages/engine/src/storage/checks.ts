import { StorageError } from "./envelope.js";

/** Throws a StorageError that names `path`, unless the value is one that play could have left there. */
export type Check = (value: unknown, path: string) => void;

/** Every field, so that one which is added to a snapshot doesn't compile until it has a check. */
export type Checks<Type> = Readonly<Record<keyof Type, Check>>;

/** Far past what play reaches, and with room to go on counting. */
const MOST: number = 2 ** 48;

export function where(holds: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (!holds(value)) throw new StorageError(`This save is damaged: its ${path} can't be right.`);
  };
}

export function whole(least: number = -MOST, most: number = MOST): Check {
  return where((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);
}

export function oneOf(...choices: readonly unknown[]): Check {
  return where((value) => choices.includes(value));
}

export function optional(check: Check): Check {
  return (value, path) => value === undefined || check(value, path);
}

export function listOf(check: Check, least: number = 0, most: number = MOST): Check {
  return (value, path) => {
    where(() => Array.isArray(value) && value.length >= least && value.length <= most)(value, path);
    for (const [index, each] of (value as unknown[]).entries()) check(each, `${path}[${index}]`);
  };
}

/** Fields that it doesn't name are a later version's, and are let be. */
export function object<Type = Record<string, unknown>>(checks: Checks<Type>): Check {
  return (value, path) => {
    where(() => typeof value === "object" && value !== null)(value, path);
    for (const [key, check] of Object.entries<Check>(checks))
      check((value as Record<string, unknown>)[key], `${path}.${key}`);
  };
}

export function tuple(...checks: readonly Check[]): Check {
  return all(where(Array.isArray), object(Object.fromEntries(checks.entries())));
}

export function recordOf(key: Check, check: Check): Check {
  return all(object({}), (value, path) => listOf(tuple(key, check))(Object.entries(value as object), path));
}

export function all(...checks: readonly Check[]): Check {
  return (value, path) => {
    for (const check of checks) check(value, path);
  };
}
