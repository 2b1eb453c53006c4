import { ok } from "node:assert/strict";
import { Autopilot, builtInPlayers } from "@amulets/bot";
import { behaviorOf, type GameData, rulesHash } from "@amulets/content";
import { ContentError, type Game } from "@amulets/engine";
import { type Drawing, newCustomGame, type Placement, stateOf } from "@amulets/engine/inspect";
import { explainRecord } from "@amulets/workshop";
import { type MutatedGame, mutateGame } from "../mutators/content.js";
import { checkSaving, playAtRandom } from "../play.js";
import type { Random } from "../random.js";
import { GAMES } from "../samples.js";
import { checkWords, type Show, unlessRefused } from "../target.js";

const ARENA: readonly string[] = [
  "#########",
  "#a.b.c.d#",
  "#.efg...#",
  "#.h@i.j.#",
  "#.klm...#",
  "#n.o.p.q#",
  "#########",
];

/** Whatever passes the check is explained, and played: on a floor of its own, and in a room full of what changed. */
export async function content(random: Random, show: Show): Promise<string> {
  const sample = random.of(GAMES);
  show("game", sample.name);
  const mutated = mutateGame(sample, random, show);
  const { data, subjects } = mutated;
  rulesHash(data);
  for (const subject of subjects) explainRecord(data, subject).filter(Boolean).forEach(checkWords);
  const played = await unlessRefused(ContentError, () => {
    for (const drawing of [undefined, arenaFor(mutated, random), arenaFor(mutated, random)]) {
      const depth = random.roll(1, data.rules.lastFloor);
      const start = { seed: random.roll(1, 1e6), classId: random.of(data.classes).id, depth, drawing };
      show("plays", start);
      const game = newCustomGame(data, start);
      // Or most runs would end before anything had been tried.
      if (drawing) stateOf(game).hero.health = stateOf(game).hero.maxHealth = 1000;
      if (random.oneIn(4)) playAsBot(data, game, random, show);
      playAtRandom(game, 120, random);
      checkSaving(data, game, random);
    }
    return true;
  });
  if (!played) return "no floor";
  return data === sample.data ? "unchanged" : "played";
}

function arenaFor({ data, subjects }: MutatedGame, random: Random): Drawing | undefined {
  if (data.rules.mapWidth < ARENA[0]!.length || data.rules.mapHeight < ARENA.length) return undefined;
  const { terrains, fields } = behaviorOf(data);
  const among = (kinds: Iterable<{ readonly id: string }>): string | undefined => {
    const ids = [...kinds].map(({ id }) => id);
    const changed = ids.filter((id) => subjects.some((subject) => subject.id === id));
    return random.pick(changed.length > 0 && random.oneIn(2) ? changed : ids);
  };
  const item = (): Placement => ({ item: among(data.items) });
  const monster = (): Placement => ({ monster: among(data.monsters) });
  const placement = (): Placement =>
    random.either(
      item,
      item,
      item,
      monster,
      monster,
      () => ({ trap: among(data.traps) }),
      () => ({ terrain: among(terrains.values()) }),
      () => ({ field: among(fields.values()) }),
    );
  const symbols = ARENA.join("").match(/[a-z]/g)!;
  return { rows: ARENA, legend: Object.fromEntries(symbols.map((symbol) => [symbol, placement()])) };
}

function playAsBot(data: GameData, game: Game, random: Random, show: Show): void {
  // The expert first studies the whole game, which takes as long as many cases.
  const name = random.oneIn(20) ? "expert" : random.of(["classic", "novice"]);
  show("player", name);
  const autopilot = new Autopilot(data, game, builtInPlayers[name]!);
  for (let left = 60; left > 0 && autopilot.step(); left--);
  const cause = autopilot.result?.ending === "stuck" ? autopilot.result.cause : undefined;
  ok(!cause?.includes("threw"), `${name}: ${cause}`);
}
