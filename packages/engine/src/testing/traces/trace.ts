import type { GameData } from "@amulets/content";
import { Dice } from "../../dice.js";
import type { GameEvent } from "../../events.js";
import { newGame } from "../../game.js";
import { onEvent, stateOf } from "../../inspect/index.js";
import type { GameState, Item } from "../../state.js";
import { checksumOf } from "../../storage/checksum.js";
import type { RunStart } from "../../turn/start-run.js";
import { frozenAction } from "./frozen-player.js";

const MOST_ACTIONS: number = 700;

/** FNV-1a over values of any shape. A kind counts by its id, and the order of an object's keys doesn't. */
class Digest {
  #hash: number = 0x811c9dc5;

  add(value: unknown): void {
    if (typeof value === "number" || typeof value === "boolean") {
      this.#hash = Math.imul(this.#hash ^ Number(value), 0x01000193);
    } else if (typeof value === "string") {
      for (let index = 0; index < value.length; index++) this.add(value.charCodeAt(index));
    } else if (Array.isArray(value)) {
      this.add(value.length);
      for (const each of value) this.add(each);
    } else if (typeof value !== "object" || value === null) {
      this.add(-1);
    } else if ("id" in value && typeof value.id === "string") {
      this.add(value.id);
    } else {
      const entries = Object.entries(value).filter(([, each]) => each !== undefined);
      this.add(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
    }
  }

  toString(): string {
    return (this.#hash >>> 0).toString(16).padStart(8, "0");
  }
}

/**
 * Plays a run, and sums it up in a line. Its hash takes in each die as it is rolled, each event as it
 * happened and as the hero noticed it, and the hero, gear and monsters' minds after each action.
 */
export function traceOf(data: GameData, start: RunStart, listen?: (event: GameEvent) => void): string {
  const digest = new Digest();
  const whim = new Dice(start.seed + 1_000_000);
  const { roll } = Dice.prototype;
  Dice.prototype.roll = function (this: Dice, low: number, high: number): number {
    const rolled = roll.call(this, low, high);
    digest.add([low, high, rolled]);
    return rolled;
  };
  try {
    const game = newGame(data, start);
    const { view } = game;
    onEvent(game, (event) => {
      digest.add(event);
      listen?.(event);
    });
    for (let actions = 0; actions < MOST_ACTIONS && view.ending === undefined; actions++) {
      digest.add(game.act(frozenAction(view, whim)));
      digest.add(factsOf(stateOf(game)));
      digest.add([view.hero.defense, view.hero.damage, view.hero.conditions, view.score, checksumOf(game)]);
      digest.add(
        view.monsters.map(({ id, asleep, fleeing, afraid, confused }) => [
          id,
          asleep,
          fleeing,
          afraid,
          confused,
        ]),
      );
    }
    return `${view.ending?.type ?? "alive"} ${view.depth} ${view.turn} ${digest}`;
  } finally {
    Dice.prototype.roll = roll;
  }
}

function factsOf({ hero, floor, identified, kills, question }: GameState): unknown[] {
  const { weapon, armor, bow, quiver } = hero.equipment;
  const { poisoned, regenerating, confused, blind, asleep, glowing } = hero.conditions;
  const factsOfItem = (item: Item | undefined): unknown => item && [item.count, item.bonus, item.cursed];
  return [
    [hero.cell, hero.health, hero.maxHealth, hero.strength, hero.gold, hero.amulets, hero.spellTimer],
    [poisoned, regenerating, confused, blind, asleep, glowing],
    [weapon, armor, bow, quiver, ...hero.pack].map(factsOfItem),
    [identified.size, [...kills.values()], question, floor.monstersCreated],
    floor.piles.map(({ cell, seen }) => (seen ? cell : -cell)),
    floor.monsters.map((each) => [
      ...[each.id, each.cell, each.health, each.state, each.destination, each.lastKnown, each.searchCount],
      ...[each.patience, each.cooldown, each.fear, each.confusion, each.rallied, each.aggravated],
    ]),
  ];
}
