import { type GameData, theName } from "@amulets/content";
import { sampleOf } from "../measures/estimate.js";
import { rateChange } from "../measures/rate-change.js";
import { className, onlyClass, type Sample, stuck } from "../measures/sample.js";
import { measuringPlayer } from "../players/choice.js";
import { CONFIDENCE } from "../stats/estimate.js";
import { excludesZero } from "../stats/several.js";

/** A difference in stuck rates that is large enough to move a win rate, whether or not it is chance. */
const NOTABLE_STUCK_CHANGE: number = 0.02;

export function warningsAbout(before: Sample, after: Sample): string[] {
  return [
    ...loneClasses(before, after, "base"),
    ...loneClasses(after, before, "candidate"),
    ...stuckRates(before, after),
    ...fuelShortages(before, "base"),
    ...fuelShortages(after, "candidate"),
  ];
}

export function otherPlayerNamed(base: GameData, candidate: { data: GameData; player: string }): string[] {
  const [was, is] = [measuringPlayer(base), measuringPlayer(candidate.data)];
  return was === is || was === candidate.player
    ? []
    : [
        `the base names the ${was} player, but ${candidate.player} measures both versions; --base-player ${was} compares the players`,
      ];
}

function loneClasses(sample: Sample, other: Sample, version: string): string[] {
  return sample.data.classes
    .filter(({ id }) => !other.data.classes.some((kind) => kind.id === id))
    .map(({ id }) => `the class ${id} is only in the ${version}, so it is left out`);
}

function fuelShortages({ runs }: Sample, version: string): string[] {
  const short = runs.map(({ fuelRanOut }) => fuelRanOut).filter((counts) => counts !== undefined);
  const effects = [...new Set(short.flatMap((counts) => Object.keys(counts)))].join(", ");
  return short.length === 0
    ? []
    : [
        `effects ran out of fuel and were cut short in ${short.length} of ${runs.length} runs in the ${version}: ${effects}`,
      ];
}

function stuckRates(before: Sample, after: Sample): string[] {
  const groups = [
    { who: "", from: before.runs, to: after.runs },
    ...after.classes.map((id) => ({
      who: ` as ${theName({ name: className(after.data, id) })}`,
      from: onlyClass(before, id).runs,
      to: onlyClass(after, id).runs,
    })),
  ];
  const odd = groups.find(({ from, to }) => {
    const change = rateChange(from, to, stuck)(CONFIDENCE);
    return excludesZero(change) || Math.abs(change.value) >= NOTABLE_STUCK_CHANGE;
  });
  if (odd === undefined) return [];
  const [base, candidate] = [odd.from, odd.to].map((runs) => sampleOf(runs, stuck).total);
  return [
    `the stuck rates differ${odd.who}: ${base} of ${odd.from.length} runs in the base, ${candidate} in the candidate. ` +
      "A stuck run is the bot's failure, so part of the difference may not be the game's",
  ];
}
