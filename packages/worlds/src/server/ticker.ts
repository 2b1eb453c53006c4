import { TICK_MS, TICKS_A_SECOND } from "../wire/units.js";

/** How long the ticks of a run took. */
export interface Spread {
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly worstMs: number;
}

/** How a run of ticks went. */
export interface TickStats {
  /** The latest tick's number. */
  readonly tick: number;
  readonly count: number;
  readonly perSecond: number;
  /** Simulating, encoding and sending, by the clock. */
  readonly work: Spread;
  /** The same in processor time, which leaves out waiting for a busy machine. */
  readonly cpu: Spread;
  /** The whole process's processor time for each tick, on average: with reading, saving and collecting garbage. */
  readonly processMs?: number;
}

const KEPT: number = 10 * 60 * TICKS_A_SECOND;
/** A world that falls further behind than this lets the time go, rather than racing to catch up. */
const MOST_BEHIND_MS: number = 10 * TICK_MS;
/** Left between ticks even when behind: Node accepts one connection a turn, so back-to-back ticks starve logins. */
const BREATH_MS: number = 10;

/** Calls `work` twenty times a second, and times it. */
export class Ticker {
  private tick: number = 0;
  private due: number = performance.now();
  private timer: NodeJS.Timeout;
  private readonly startTimes: Float64Array = new Float64Array(KEPT);
  private readonly workTimes: Float64Array = new Float64Array(KEPT);
  private readonly startCpuTimes: Float64Array = new Float64Array(KEPT);
  private readonly cpuTimes: Float64Array = new Float64Array(KEPT);

  constructor(private readonly work: () => void) {
    this.timer = setTimeout(() => this.run());
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Of the ticks after `since`, up to the last ten minutes'. */
  stats(since: number = 0): TickStats {
    const { tick } = this;
    const count = Math.max(0, Math.min(KEPT, tick - Math.max(0, since)));
    const spreadOf = (ring: Float64Array): Spread => {
      const times = Float64Array.from({ length: count }, (_, age) => ring[(tick - age) % KEPT]!).sort();
      const quantile = (share: number): number => times[Math.ceil(share * count) - 1] ?? 0;
      return { medianMs: quantile(0.5), p99Ms: quantile(0.99), worstMs: quantile(1) };
    };
    const spanOf = (ring: Float64Array): number => ring[tick % KEPT]! - ring[(tick - count + 1) % KEPT]!;
    return {
      tick,
      count,
      perSecond: count > 1 ? ((count - 1) * 1000) / spanOf(this.startTimes) : 0,
      work: spreadOf(this.workTimes),
      cpu: spreadOf(this.cpuTimes),
      processMs: count > 1 ? spanOf(this.startCpuTimes) / (count - 1) : 0,
    };
  }

  private run(): void {
    const start = performance.now();
    const startCpu = cpuMs();
    this.work();
    const endCpu = cpuMs();
    const end = performance.now();
    const slot = ++this.tick % KEPT;
    this.startTimes[slot] = start;
    this.workTimes[slot] = end - start;
    this.startCpuTimes[slot] = startCpu;
    this.cpuTimes[slot] = endCpu - startCpu;
    this.due = Math.max(this.due + TICK_MS, end - MOST_BEHIND_MS);
    this.timer = setTimeout(() => this.run(), Math.max(BREATH_MS, this.due - end));
  }
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
