import type { Decision, Player, PlayerContext, PlayerKind } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import { type Reads, readsOf, wasRead } from "./reads.js";

/** What all the watched records of one content share. */
interface Ledger {
  readonly values: unknown[];
  /** Where a read is marked just now. */
  marks: Uint8Array;
}

const SLOTS: unique symbol = Symbol("slots");

interface WatchedRecord {
  /** Under one key, since a getter sees records of too many shapes for V8 to find a key quickly. */
  readonly [SLOTS]: { readonly ledger: Ledger; readonly first: number };
}

/** Everything looks for records by these, so watching them would only cost time. */
const IDENTIFYING: readonly string[] = ["id", "type"];
/** No run reads these, so they may change freely. */
const UNPLAYED: Partial<GameData> = { sounds: [], tiles: [], goals: [] };

/** By a key's place in its record. Records share them, or V8 would make a slow dictionary of each. */
const getters: ((this: WatchedRecord) => unknown)[] = [];

/**
 * A game's content, which notes the values that are read of it. Each key of each record is a slot.
 *
 * What is worked out from a value and kept would hide every later use of it. The engine keeps such things by the
 * `GameData` object, so each run gets a new one. A player's studies are too dear to repeat, so whatever a player has
 * ever read counts as read by every run from then on.
 */
export class WatchedContent {
  /** For players. */
  readonly data: GameData;
  /** All that has no slot: the rules, and which records there are. */
  readonly outline: string;
  /** Each slot's value, as one line of text. */
  readonly values: readonly string[];
  readonly #ledger: Ledger = { values: [], marks: new Uint8Array() };
  readonly #readInRun: Uint8Array;
  readonly #readByPlayer: Uint8Array;

  constructor(plain: GameData) {
    const parts = Object.entries({ ...plain, ...UNPLAYED });
    const withRecords = (change: (record: object) => unknown): unknown =>
      Object.fromEntries(parts.map(([name, part]) => [name, Array.isArray(part) ? part.map(change) : part]));
    this.data = withRecords((record) => watched(record, this.#ledger)) as GameData;
    this.outline = JSON.stringify(withRecords(outlineOf));
    this.values = this.#ledger.values.map((value) => JSON.stringify(value) ?? "");
    this.#readInRun = new Uint8Array(this.values.length);
    this.#readByPlayer = new Uint8Array(this.values.length);
  }

  /** Forgets what the engine has read, and gives the content for it to play another run with. */
  afresh(): GameData {
    this.#ledger.marks = this.#readInRun.fill(0);
    return { ...this.data };
  }

  /** All that the run depends on so far. */
  get reads(): Reads {
    return readsOf(this.#readInRun, this.#readByPlayer);
  }

  get playersReads(): Reads {
    return readsOf(this.#readByPlayer, this.#readByPlayer);
  }

  countAsReadByPlayer(reads: Reads): void {
    for (const slot of this.values.keys()) if (wasRead(reads, slot)) this.#readByPlayer[slot] = 1;
  }

  /** The same player, with its reads told apart from the engine's. */
  watch(kind: PlayerKind): PlayerKind {
    const create = (context: PlayerContext): Player => {
      const player = this.#asPlayer(() => kind.create(context));
      return {
        decide: (view, events): Decision => this.#asPlayer(() => player.decide(view, events)),
        memoriesForNextFloor: (): unknown => this.#asPlayer(() => player.memoriesForNextFloor?.()),
      };
    };
    return { ...kind, create };
  }

  #asPlayer<Result>(think: () => Result): Result {
    this.#ledger.marks = this.#readByPlayer;
    try {
      return think();
    } finally {
      this.#ledger.marks = this.#readInRun;
    }
  }
}

function outlineOf(record: object): unknown[] {
  return Object.entries(record).map(([key, value]) => (IDENTIFYING.includes(key) ? value : key));
}

function watched(record: object, ledger: Ledger): object {
  const first = ledger.values.length;
  const copy = Object.defineProperty({}, SLOTS, { value: { ledger, first } });
  for (const [key, value] of Object.entries(record)) {
    if (IDENTIFYING.includes(key)) Object.defineProperty(copy, key, { value, enumerable: true });
    else
      Object.defineProperty(copy, key, {
        get: getterAt(ledger.values.push(value) - 1 - first),
        enumerable: true,
      });
  }
  return copy;
}

function getterAt(place: number): (this: WatchedRecord) => unknown {
  getters[place] ??= function (this: WatchedRecord): unknown {
    const { ledger, first } = this[SLOTS];
    ledger.marks[first + place] = 1;
    return ledger.values[first + place];
  };
  return getters[place];
}
