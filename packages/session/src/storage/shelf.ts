import { StorageError } from "@amulets/engine";
import { morgueOf } from "../describe/morgue.js";
import { fateOf } from "../describe/status.js";
import type { SessionSetup } from "../host.js";
import { type Run, replayTextOf } from "../play/run.js";
import { originOf } from "../variants.js";
import { freeName, placeOf, setAside } from "./documents.js";
import { folderFor } from "./folders.js";
import { type OtherRun, readOtherRuns } from "./other-runs.js";
import { readRun } from "./saved-run.js";
import { readScores, type ScoreBook, withScore, writeScores } from "./scores.js";

/** What the one save slot holds. */
export type Slot =
  | { readonly type: "empty" }
  | { readonly type: "run"; readonly text: string; readonly run: Run }
  | { readonly type: "unreadable"; readonly text: string; readonly fault: string };

/** Every run of the game that is in progress. */
export interface Saves {
  readonly slot: Slot;
  readonly others: readonly OtherRun[];
}

/** All that is stored for one game with one list of mods. Write to it only while it is claimed. */
export class Shelf {
  readonly #setup: SessionSetup;
  readonly #folder: string;
  #unlock: (() => void) | undefined;

  constructor(setup: SessionSetup) {
    this.#setup = setup;
    this.#folder = folderFor(setup.game, setup.mods ?? []);
  }

  /** The save's name in the store. */
  get slotName(): string {
    return `${this.#folder}/save.json`;
  }

  /** False if another tab or process has it. */
  async claim(): Promise<boolean> {
    this.#unlock ??= await this.#setup.store.lock(`${this.#folder}/lock`);
    return this.#unlock !== undefined;
  }

  release(): void {
    this.#unlock?.();
    this.#unlock = undefined;
  }

  async readSlot(): Promise<Slot> {
    const text = await this.#read("save.json");
    if (text === undefined) return { type: "empty" };
    try {
      return { type: "run", text, run: readRun(this.#setup.data, text, originOf(this.#setup)) };
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      return { type: "unreadable", text, fault: error.message };
    }
  }

  async readSaves(): Promise<Saves> {
    const [slot, others] = await Promise.all([this.readSlot(), readOtherRuns(this.#setup).catch(() => [])]);
    return { slot, others };
  }

  writeSlot(text: string): Promise<void> {
    return this.#write("save.json", text);
  }

  /** Keeps a copy of a save that can't be read, and gives where. */
  async keepUnreadable(text: string): Promise<string> {
    const { store } = this.#setup;
    return placeOf(store, await setAside(store, this.slotName, text));
  }

  async readScores(): Promise<ScoreBook> {
    return readScores(await this.#read("scores.json"));
  }

  /** The record of every run that has been filed, the latest first. */
  async readRecords({ scores }: ScoreBook): Promise<string[]> {
    const files = (await this.#setup.store.list?.(`${this.#folder}/morgue`)) ?? [];
    const filed = files.flatMap((name) => /^([\d-]+)\.txt$/.exec(name)?.[1] ?? []);
    const records = new Set([...filed, ...scores.map(({ record }) => record)]);
    return [...records].sort((one, other) => other.localeCompare(one, "en", { numeric: true }));
  }

  readMorgue(record: string): Promise<string | undefined> {
    return this.#read(`morgue/${record}.txt`);
  }

  readReplay(record: string): Promise<string | undefined> {
    return this.#read(`replays/${record}.json`);
  }

  /**
   * Files a run's morgue file, replay and score, and only then empties the slot: if it is cut short, it can be
   * done again. One that is given up has no score. Gives where a person would find the morgue file, if anywhere.
   */
  async file(run: Run): Promise<string | undefined> {
    const { store, host, data } = this.#setup;
    const { view, seed } = run.game;
    const morgue = await freeName(store, `${this.#folder}/morgue/${stampOf(host.now())}`, ".txt");
    const record = morgue.slice(morgue.lastIndexOf("/") + 1, -".txt".length);
    await store.write(morgue, morgueOf(run));
    const replay = replayTextOf(run);
    if (replay !== undefined) await this.#write(`replays/${record}.json`, replay);

    const score = {
      runId: run.id,
      score: view.score,
      classId: view.hero.classKind.id,
      fate: fateOf(view),
      turns: view.turn,
      seed,
      record,
    };
    await this.#retire(run, (scores) =>
      run.unscored || !view.ending ? scores : withScore(scores, score, data.rules.highScoresKept),
    );
    await store.remove(this.slotName);
    return store.locate?.(morgue);
  }

  /** Notes that a run is over, by its end or by being given up. A second time, it does nothing. */
  async #retire(run: Run, change: (scores: ScoreBook["scores"]) => ScoreBook["scores"]): Promise<void> {
    const text = await this.#read("scores.json");
    const { scores, ended, fault } = readScores(text);
    if (ended.includes(run.id)) return;
    if (fault !== undefined && text !== undefined)
      await setAside(this.#setup.store, `${this.#folder}/scores.json`, text);
    await this.#write("scores.json", writeScores({ scores: change(scores), ended: [...ended, run.id] }));
  }

  #read(name: string): Promise<string | undefined> {
    return this.#setup.store.read(`${this.#folder}/${name}`);
  }

  #write(name: string, text: string): Promise<void> {
    return this.#setup.store.write(`${this.#folder}/${name}`, text);
  }
}

/** YYYY-MM-DD-HHMMSS, in local time. */
function stampOf(date: Date): string {
  const two = (part: number): string => String(part).padStart(2, "0");
  const time = [date.getHours(), date.getMinutes(), date.getSeconds()].map(two).join("");
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}-${time}`;
}
