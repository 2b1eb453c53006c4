import type { RunRecord } from "../batch/batch.js";
import type { ReportHeader } from "./header.js";

// Checks on what comes back from a file or a queue, where anything may have happened to it.

type Check = (value: unknown) => boolean;

const MOST_FLOORS: number = 10_000;

const text: Check = (value) => typeof value === "string";
const count: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const named: Check = object({ id: text, name: text });

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function object(fields: Readonly<Record<string, Check>>): Check {
  const checks = Object.entries(fields);
  return (value) => isObject(value) && checks.every(([key, check]) => check(value[key]));
}

function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

function recordOf(check: Check): Check {
  return (value) => isObject(value) && Object.values(value).every(check);
}

function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

function oneOf(...choices: readonly unknown[]): Check {
  return (value) => choices.includes(value);
}

const header: Check = object({
  engineVersion: count,
  player: text,
  playerOptions: recordOf(text),
  playerHash: optional(text),
  rulesHash: text,
  seeds: object({ first: count, count }),
  shard: optional(object({ index: count, count })),
  watchCommand: text,
  game: object({
    lastFloor: (value) => count(value) && Number(value) <= MOST_FLOORS,
    classes: listOf(named),
    monsters: listOf(named),
    items: listOf(named),
    title: optional(text),
    prize: optional(object({ one: text, many: text })),
    needsPrizes: optional(oneOf(false)),
  }),
});

const counts: Check = recordOf(count);

const whole: Check = Number.isSafeInteger;
const words: Check = listOf(text);

const shape: Check = object({
  hero: object({
    ...{ maxHealth: count, strength: whole, defense: whole, gear: words },
    blow: (value) => listOf(whole)(value) && (value as unknown[]).length === 2,
  }),
  guarded: oneOf(true, false),
  ...{ decisions: count, rests: count, closeCalls: count, hits: count, kills: count },
  offers: optional(listOf(object({ taken: optional(text), passed: words }))),
});

const hits: Check = object({
  melee: Number.isFinite,
  bow: optional(Number.isFinite),
  spell: optional(Number.isFinite),
});

const run: Check = object({
  class: text,
  seed: count,
  ending: oneOf("won", "died", "stuck"),
  floor: (value) => count(value) && value !== 0,
  turns: count,
  cause: optional(text),
  lastDecisions: optional(listOf(object({ turn: count, floor: count, x: count, y: count, reason: text }))),
  amuletsLeft: listOf(object({ floor: count, reason: oneOf("unseen", "seen", "fell") })),
  fuelRanOut: optional(counts),
  details: optional(
    object({
      floors: listOf(
        object({
          turn: count,
          health: count,
          potions: count,
          damage: counts,
          hazards: optional(counts),
          shape: optional(shape),
        }),
      ),
      met: counts,
      seen: optional(words),
      found: counts,
      used: counts,
      unused: counts,
      killer: optional(text),
    }),
  ),
  climbedTo: optional(count),
  level: optional(Number.isSafeInteger),
  usage: optional(object({ met: optional(listOf(text)), idle: listOf(text), used: listOf(text) })),
  things: optional(object({ met: counts, futile: optional(words) })),
  sparring: optional(listOf(object({ floor: count, hits: recordOf(hits), present: words }))),
  replay: optional(text),
});

export function isHeader(value: unknown): value is ReportHeader {
  return header(value);
}

/** Whether this is a sound record of just that run. */
export function isRecordOf(value: unknown, wanted: { seed: number; classId: string }): value is RunRecord {
  return isObject(value) && value.seed === wanted.seed && value.class === wanted.classId && run(value);
}
