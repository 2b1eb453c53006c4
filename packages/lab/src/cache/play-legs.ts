import { Autopilot, type Bearings, type Decision, type RunPlan } from "@amulets/bot";
import { newGame } from "@amulets/engine";
import { gameOnLanding, type Landing, landingOf } from "@amulets/engine/inspect";
import type { Needs, RunRecord } from "../batch/batch.js";
import { playOut } from "../batch/play-out.js";
import { type Notes, Telemetry } from "../batch/telemetry.js";
import type { Leg } from "./library.js";
import type { WatchedContent } from "./watched-content.js";

/** A run that is about to go down the stairs: the game, its player, and what has been noted of it. */
interface Halt {
  readonly landing: Landing;
  readonly bearings: Bearings;
  readonly notes: unknown;
}

const DESCENT: Decision = { action: { type: "descend" }, reason: "goes on from the stairs" };
const HALT_OPENING: string = '{"landing":';

/** Plays the rest of a run: from its start, or from where a leg left it. */
export function playLegs(
  content: WatchedContent,
  plan: RunPlan,
  needs: Needs,
  after: Leg | undefined,
): Leg[] {
  const data = content.afresh();
  const halt = after && (JSON.parse(after.end) as Halt);
  const game = halt ? gameOnLanding(data, halt.landing) : newGame(data, plan);
  const autopilot = new Autopilot(
    content.data,
    game,
    content.watch(plan.player),
    plan.options,
    halt?.bearings,
  );
  const telemetry = new Telemetry(game, needs, halt && (revived(halt.notes) as Notes));
  const legs: Leg[] = [];
  const endLeg = (end: Halt | RunRecord): number =>
    legs.push({ end: JSON.stringify(end), reads: content.reads });

  const before = ({ action }: Decision): void => {
    if (action.type !== "descend") return;
    const [landing, bearings] = [landingOf(game), autopilot.bearings()];
    if (landing && bearings) endLeg({ landing, bearings, notes: flattened(telemetry.notes()) });
  };
  endLeg(playOut(autopilot, telemetry, { first: halt && DESCENT, before }));
  return legs;
}

/** Undefined if the run goes on after this leg. */
export function recordAfter(leg: Leg | undefined): RunRecord | undefined {
  return leg === undefined || leg.end.startsWith(HALT_OPENING) ? undefined : JSON.parse(leg.end);
}

/** JSON has no maps and sets. Their marks have a space in them, which no id has. */
function flattened(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(flattened);
  if (value instanceof Map) return { "a map": flattened([...value]) };
  if (value instanceof Set) return { "a set": flattened([...value]) };
  return withEach(value, flattened);
}

function revived(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(revived);
  if ("a map" in value) return new Map(revived(value["a map"]) as [unknown, unknown][]);
  if ("a set" in value) return new Set(revived(value["a set"]) as unknown[]);
  return withEach(value, revived);
}

function withEach(object: object, change: (value: unknown) => unknown): object {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}
