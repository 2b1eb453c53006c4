import { aName, type GameData, questOf, rulesHash, storyOf } from "@amulets/content";
import { ENGINE_VERSION } from "@amulets/engine";
import type { Batch, Seeds } from "../batch/batch.js";
import { itemName } from "./item-name.js";

export const FORMAT_VERSION: number = 1;

export interface Named {
  readonly id: string;
  readonly name: string;
}

interface Prize {
  readonly one: string;
  readonly many: string;
}

export const USUAL_PRIZE: Prize = { one: "an Amulet", many: "Amulets" };

/** Part `index`, from 1, of `count`. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** What was played, and enough of the game to write any report of it without the content at hand. */
export interface ReportHeader {
  readonly formatVersion: number;
  readonly engineVersion: number;
  readonly player: string;
  readonly playerOptions: Readonly<Record<string, string>>;
  /** A digest of the player's module, if it is one. */
  readonly playerHash?: string;
  readonly rulesHash: string;
  /** Those of the whole batch, also in a shard. */
  readonly seeds: Seeds;
  readonly shard?: Shard;
  /** Shows any of the runs, once SEED and CLASS are filled in. */
  readonly watchCommand: string;
  readonly game: {
    readonly lastFloor: number;
    /** Only those that were played. */
    readonly classes: readonly Named[];
    readonly monsters: readonly Named[];
    readonly items: readonly Named[];
    /** These three are there only where a game differs from the usual. */
    readonly title?: string;
    /** As in "an Amulet" and "Amulets". */
    readonly prize?: Prize;
    readonly needsPrizes?: false;
  };
}

/** What a report's header says beyond its batch. */
export interface HeaderOptions {
  /** The part of the batch that the report holds. The default is all of it. */
  readonly shard?: Shard;
  /** Tells one version of a player's module from another. A built-in player has none. */
  readonly playerHash?: string;
  /** The command line's words for this content, such as `["--mod", "hard"]`. */
  readonly contentArguments?: readonly string[];
}

const WHICH_RUN: string = "--seed SEED --class CLASS";

/** The header for a whole batch or, given a shard, for that part of it. */
export function describeBatch(batch: Batch, options: HeaderOptions = {}): ReportHeader {
  const { data, player, seeds } = batch;
  const playerOptions = Object.entries(batch.playerOptions ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  const words = [
    "--player",
    player,
    ...playerOptions.flatMap(([key, value]) => ["--player-option", `${key}=${value}`]),
    ...(options.contentArguments ?? []),
  ];
  const named = ({ id, name }: Named): Named => ({ id, name });
  return {
    formatVersion: FORMAT_VERSION,
    engineVersion: ENGINE_VERSION,
    player,
    playerOptions: Object.fromEntries(playerOptions),
    playerHash: options.playerHash,
    rulesHash: rulesHash(data),
    seeds: { first: seeds.first, count: seeds.count },
    shard: options.shard,
    watchCommand: `amulets replay ${WHICH_RUN} ${words.map(shellWord).join(" ")}`,
    game: {
      lastFloor: data.rules.lastFloor,
      classes: batch.classes.flatMap((id) => data.classes.filter((kind) => kind.id === id).map(named)),
      monsters: data.monsters.map(named),
      items: data.items
        .filter((item) => item.type !== "gold" && item.type !== "amulet")
        .map((item) => ({ id: item.id, name: itemName(item, data) })),
      ...wordsOf(data),
    },
  };
}

/**
 * The seeds and classes that a report with this header holds. Shards are runs of seeds, as even as can be.
 * @internal
 */
export function runsOf({ seeds, shard, game }: ReportHeader): Pick<Batch, "seeds" | "classes"> {
  const { index, count } = shard ?? { index: 1, count: 1 };
  const from = Math.ceil((seeds.count * (index - 1)) / count);
  const to = Math.ceil((seeds.count * index) / count);
  return {
    seeds: { first: seeds.first + from, count: to - from },
    classes: game.classes.map(({ id }) => id),
  };
}

/** The command that shows a run. */
export function commandToWatch(header: ReportHeader, run: { seed: number; class: string }): string {
  return header.watchCommand.replace(WHICH_RUN, () => `--seed ${run.seed} --class ${shellWord(run.class)}`);
}

/** The first way in which the runs under `found` don't belong with those under `wanted`. Shards may differ. */
export function mismatch(found: ReportHeader, wanted: ReportHeader): string | undefined {
  const wantedAspects = aspectsOf(wanted);
  for (const [what, aspect] of Object.entries(aspectsOf(found))) {
    if (aspect !== wantedAspects[what]) return `${what} (${aspect}, not ${wantedAspects[what]})`;
  }
  // Names are not in the rules hash, but causes of death are made of them.
  const namesIn = ({ game: { lastFloor, classes, monsters, items } }: ReportHeader): string =>
    JSON.stringify([lastFloor, classes, monsters, items.map(({ id }) => id)]);
  return namesIn(found) === namesIn(wanted) ? undefined : "content with other names";
}

function wordsOf(data: GameData): Pick<ReportHeader["game"], "title" | "prize" | "needsPrizes"> {
  const story = storyOf(data);
  const prize = { one: aName(story.prize), many: story.prizes };
  return {
    ...(story.title !== "Amulets" && { title: story.title }),
    ...((prize.one !== USUAL_PRIZE.one || prize.many !== USUAL_PRIZE.many) && { prize }),
    ...(questOf(data).amulets === 0 && { needsPrizes: false }),
  };
}

function aspectsOf(header: ReportHeader): Record<string, string | number> {
  return {
    "another engine version": header.engineVersion,
    "other content": `rules hash ${header.rulesHash}`,
    // One module may lie at different paths on different machines.
    "another player": header.playerHash ? `the module ${header.playerHash}` : header.player,
    "other player options": JSON.stringify(header.playerOptions),
    "other seeds": `${header.seeds.count} from ${header.seeds.first}`,
    "other classes": header.game.classes.map(({ id }) => id).join(" "),
  };
}

function shellWord(word: string): string {
  return /^[\w./:=+,%@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
