import type { PlayerKind, PlayerOption } from "./player.js";

/** Values by the options' names, such as `{ drink_below: 20 }`. */
export type PlayerOptions = Readonly<Record<string, number>>;

const TURN_LIMIT: PlayerOption = {
  default: 30_000,
  least: 1,
  most: 10_000_000,
  help: "The turn on which a run that hasn't ended counts as stuck.",
};

/** A player's own options, and `turn_limit`, which every player has. */
export function optionsOf(kind: PlayerKind): ReadonlyMap<string, PlayerOption> {
  return new Map(Object.entries({ turn_limit: TURN_LIMIT, ...kind.options }));
}

/** Every option of a player, as given or by default. Throws a RangeError that says what is wrong with one. */
export function readPlayerOptions(
  kind: PlayerKind,
  given: Readonly<Record<string, string | number>> = {},
): PlayerOptions {
  const declared = optionsOf(kind);
  const values = new Map([...declared].map(([name, option]) => [name, option.default]));
  for (const [name, written] of Object.entries(given)) {
    const option = declared.get(name);
    if (option === undefined) {
      throw new RangeError(
        `the ${kind.name} player has no option '${name}'; it has ${[...declared.keys()].join(", ")}`,
      );
    }
    const value = /^[+-]?\d+$/.test(String(written).trim()) ? Number(written) : Number.NaN;
    if (!(value >= option.least && value <= option.most)) {
      throw new RangeError(
        `'${name}' should be a whole number from ${option.least} to ${option.most}, not '${written}'`,
      );
    }
    values.set(name, value);
  }
  return Object.fromEntries(values);
}
