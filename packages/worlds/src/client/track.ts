import { distance, type Point } from "../lands/geometry.js";
import { fromCentimetres, fromYawSteps } from "../wire/units.js";

export interface Pose extends Point {
  readonly yaw: number;
}

interface Sample extends Pose {
  readonly tick: number;
}

const KEPT: number = 8;
/** Nothing walks this many metres in a tick, so a longer step is a jump, and isn't smoothed. */
const LONGEST_STEP: number = 0.6;

/** Where something was at its last few ticks. */
export class Track {
  private readonly samples: Sample[] = [];

  add({ tick, skipped }: { tick: number; skipped: number }, sent: Pose): void {
    const last = this.samples.at(-1);
    // Every move is sent, so it has stood still since it was last mentioned.
    const stillUntil = tick - 1 - skipped;
    if (last && last.tick < stillUntil) this.samples.push({ ...last, tick: stillUntil });
    this.samples.push({
      tick,
      x: fromCentimetres(sent.x),
      z: fromCentimetres(sent.z),
      yaw: fromYawSteps(sent.yaw),
    });
    if (this.samples.length > KEPT) this.samples.splice(0, this.samples.length - KEPT);
  }

  at(tick: number): Pose {
    const index = this.samples.findIndex((sample) => sample.tick > tick);
    const to = this.samples.at(index)!;
    const from = index > 0 ? this.samples[index - 1]! : to;
    if (from === to || distance(from, to) > LONGEST_STEP * (to.tick - from.tick))
      return { x: to.x, z: to.z, yaw: to.yaw };
    const share = (tick - from.tick) / (to.tick - from.tick);
    const turn = Math.atan2(Math.sin(to.yaw - from.yaw), Math.cos(to.yaw - from.yaw));
    return {
      x: from.x + (to.x - from.x) * share,
      z: from.z + (to.z - from.z) * share,
      yaw: from.yaw + turn * share,
    };
  }
}
