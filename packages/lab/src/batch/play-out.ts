import type { Autopilot, Decision } from "@amulets/bot";
import type { RunRecord } from "./batch.js";
import type { Telemetry } from "./telemetry.js";

interface Hooks {
  /** Played in place of the player's first choice, with no call of `before`. */
  readonly first?: Decision | undefined;
  before?(decision: Decision): void;
  after?(decision: Decision): void;
}

/** Plays a run to its end, noting each action. */
export function playOut(
  autopilot: Autopilot,
  telemetry: Telemetry,
  { first, before, after }: Hooks,
): RunRecord {
  for (let decision = first ?? autopilot.choose(); decision; decision = autopilot.choose()) {
    if (decision !== first) before?.(decision);
    autopilot.play(decision);
    telemetry.saw(decision.action);
    after?.(decision);
  }
  return { ...autopilot.result!, ...telemetry.finish() };
}
