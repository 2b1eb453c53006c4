import { capitalized } from "@amulets/content";
import { unitOf } from "../measures/measure.js";
import { changeText, changeUnit, counted, estimateText, valueText } from "../measures/words.js";
import { BARRED_ONE_IN } from "./lots.js";
import { LEAST_RUNS, type ThingWorth, type WhyUseless, type WorthVerdict } from "./verdicts.js";
import type { Worth } from "./worth.js";

/** `Harpoon: useless. It was at hand in 41 runs, and never used.` */
export function thingSentence({ measure, runs, player, baseline }: Worth, thing: ThingWorth): string {
  const { name, whenMet, met, seen, used, dealt, verdict, why } = thing;
  const unit = unitOf(measure);
  const amount = estimateText(whenMet, unit, changeText).replace(/(?= \(|$)/, ` ${changeUnit(unit)}`);
  const adds = `${met === runs ? "It" : `In the ${counted(met, "run")} of ${runs.toLocaleString("en-US")} that met it, it`} adds ${amount}.`;
  const seldom = used === 0 ? "never" : "hardly ever";
  const reasons: Readonly<Record<WhyUseless, string>> = {
    never_taken: `The ${player} player saw it in ${counted(seen, "run")}, and ${seldom} took it.`,
    never_used: `It was at hand in ${counted(met, "run")}, and ${seldom} used.`,
    does_nothing: `It was at hand in ${counted(met, "run")}, and the ${player} player's use of it ${seldom} changed anything.`,
    harms: `The ${player} player does better without it. ${adds}`,
    adds_nothing: adds,
  };
  const sentences: Readonly<Record<WorthVerdict, string>> = {
    dominant: `dominant. ${adds}`,
    matters: `it matters. ${adds}`,
    useless: `useless. ${reasons[why ?? "adds_nothing"]}`,
    unclear: `can't tell. ${adds}`,
    rare: `too rare to say. ${seen === 0 ? "No run" : `Only ${counted(seen, "run")}`} met it.`,
  };
  const own =
    dealt === undefined || met === 0
      ? ""
      : ` It deals ${valueText(dealt, unit)} of the ${valueText(baseline.value, unit)} itself.`;
  return `${capitalized(name)}: ${sentences[verdict]}${own}`;
}

/** How the figures were got, and how to get better ones. */
export function methodNotes({ things, design, complete }: Worth): string[] {
  const has = (wanted: WorthVerdict): boolean => things.some(({ verdict }) => verdict === wanted);
  const isBlind = things.some(({ why }) => why !== undefined && why !== "adds_nothing");
  return [
    !complete && "It was stopped, so nothing is judged.",
    things.length > 1 &&
      `The intervals are wide enough for ${things.length === 2 ? "both" : `all ${things.length}`} to hold together, 19 times in 20.`,
    design === "groups" &&
      `Each trial barred one thing in ${BARRED_ONE_IN}, by lot. To bar a thing alone, name it with --of.`,
    complete &&
      design === "groups" &&
      things[0]?.verdict === "unclear" &&
      `${capitalized(things[0].name)} looks worth most, which may be luck. --of ${things[0].id}, from a new seed, would tell sooner.`,
    complete && has("unclear") && 'Unclear is not "useless": more runs would narrow its interval.',
    complete && has("rare") && things.length > 1 && `Rare is met in fewer than ${LEAST_RUNS} runs.`,
    isBlind && "What one player has no use for, another may: try --player.",
  ].filter((note) => note !== false);
}
