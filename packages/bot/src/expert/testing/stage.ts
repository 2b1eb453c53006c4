import type { GameData } from "@amulets/content";
import type { Game } from "@amulets/engine";
import { type Drawing, type GameState, newCustomGame, stateOf } from "@amulets/engine/inspect";
import { testContent } from "@amulets/testing/game";
import { Autopilot } from "../../autopilot.js";
import type { Decision, PlayerKind } from "../../player.js";
import type { PlayerOptions } from "../../player-options.js";
import { expertPlayer } from "../expert-player.js";

export interface Scene {
  readonly sets?: readonly string[];
  /** The files of a mod. */
  readonly mod?: Readonly<Record<string, string>>;
  readonly legend?: Drawing["legend"];
  /** By default, a hero with 40 health whose blows do 5. */
  readonly classId?: string;
  /** Beside the club. */
  readonly kit?: string;
  readonly health?: number;
  readonly depth?: number;
  readonly seed?: number;
  /** By default, the expert. */
  readonly player?: PlayerKind;
  readonly options?: PlayerOptions;
}

/** An imp has 12 health, and its blows do 3. */
const LEGEND: NonNullable<Drawing["legend"]> = {
  i: { monster: "imp" },
  z: { monster: "imp", state: "asleep" },
  s: { monster: "slinger" },
  k: { monster: "keeper" },
  p: { monster: "post" },
  A: { item: "amulet" },
};

/** `"heal: id = a; amount = 3"` as a record. */
export function records(...lines: readonly string[]): string {
  return lines.map((line) => `[${line.replace(": ", "]\n").replaceAll("; ", "\n")}\n`).join("");
}

/** A player on a drawn floor. */
export class Stage {
  readonly game: Game;
  readonly state: GameState;
  readonly decisions: Decision[] = [];
  readonly #autopilot: Autopilot;

  constructor(rows: readonly string[], scene: Scene = {}) {
    const { sets = [], classId = "plain", kit = "", depth = 1, seed = 1 } = scene;
    const data: GameData = testContent([`class.plain.kit=club ${kit}`, ...sets], scene.mod);
    const drawing = { rows, legend: { ...LEGEND, ...scene.legend } };
    this.game = newCustomGame(data, { seed, classId, depth, drawing });
    this.state = stateOf(this.game);
    this.state.hero.health = scene.health ?? this.state.hero.health;
    this.#autopilot = new Autopilot(data, this.game, scene.player ?? expertPlayer, scene.options);
  }

  /** Plays so many decisions, or fewer if the floor is left or the run ends. Gives their reasons. */
  play(count: number): string[] {
    const { depth } = this.game.view;
    const first = this.decisions.length;
    for (let played = 0; played < count && this.game.view.depth === depth; played++) {
      const move = this.#autopilot.step();
      if (move === undefined) break;
      this.decisions.push(move.decision);
    }
    const { result } = this.#autopilot;
    if (result?.ending === "stuck") throw new Error(result.cause);
    return this.decisions.slice(first).map(({ reason }) => reason);
  }

  /** Plays until a reason is given, and fails if it never is. */
  playUntil(reason: string, most: number = 200): this {
    for (let played = 0; played < most; played++) if (this.play(1)[0] === reason) return this;
    throw new Error(
      `It never "${reason}", only: ${[...new Set(this.decisions.map((past) => past.reason))].join("; ")}`,
    );
  }

  get health(): number {
    return this.game.view.hero.health;
  }
}
