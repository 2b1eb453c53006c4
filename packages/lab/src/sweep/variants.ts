import { builtInPlayers, optionsOf } from "@amulets/bot";
import { type GameData, rulesHash } from "@amulets/content";
import { CallError } from "../batch/errors.js";
import { checkPlayer, isModulePath } from "../batch/prepare.js";
import { needsRuns, WIN_RATE } from "../measures/measure.js";
import { type GivenOptions, measuringPlayer } from "../players/choice.js";
import type { SweepPlan } from "./result.js";
import { loadVariant, playerOptionOf, presentValue, settingOf } from "./variable.js";

/** What is played at one value. */
export interface Variant {
  readonly value: number;
  readonly data: GameData;
  /** Those that made it of the game. */
  readonly settings: readonly string[];
  readonly playerOptions: GivenOptions | undefined;
}

interface Variants {
  readonly player: string;
  readonly variants: readonly Variant[];
  readonly present: number | undefined;
  /** The plan's, unless it has the game's own rules. */
  readonly base?: GameData | undefined;
}

/** All are made first, so that a value which the content or the player refuses is found before any run is spent. */
export function variantsOf(plan: SweepPlan, game: GameData, values: readonly number[]): Variants {
  const { source, variable, playerOptions } = plan;
  const option = playerOptionOf(variable);
  if (option !== undefined) return playerVariants(plan, game, values, option);
  if (plan.base)
    throw new CallError("a base goes with a sweep of a player's option, such as player.drink_below");
  return {
    player: measuringPlayer(game, plan),
    variants: values.map((value) => {
      const settings = [settingOf(variable, value)];
      return { value, data: loadVariant(source, settings), settings, playerOptions };
    }),
    present: presentValue(variable, source),
  };
}

function playerVariants(
  plan: SweepPlan,
  data: GameData,
  values: readonly number[],
  option: string,
): Variants {
  const { variable, base, measure = WIN_RATE, playerOptions: given = {} } = plan;
  if (variable.mode !== "set")
    throw new CallError(`a player's option is set, not added to, so write ${variable.path}=FROM..TO`);
  if (!needsRuns(measure))
    throw new CallError(`${measure.name} plays no runs, so no player's option moves it`);
  if (Object.hasOwn(given, option))
    throw new CallError(`${option} is swept, so it can't be given a value too`);
  const variants = values.map((value) => ({
    value,
    data,
    settings: [],
    playerOptions: { ...given, [option]: String(value) },
  }));
  const player = measuringPlayer(data, { player: plan.player, playerOptions: variants[0]?.playerOptions });
  // A module's options are known only on the thread that loads it.
  const isBuiltIn = !isModulePath(player);
  if (isBuiltIn) for (const { playerOptions } of variants) checkPlayer({ player, playerOptions });
  return {
    player,
    variants,
    present: isBuiltIn ? optionsOf(builtInPlayers[player]!).get(option)?.default : undefined,
    base: base && rulesHash(base) !== rulesHash(data) ? base : undefined,
  };
}
