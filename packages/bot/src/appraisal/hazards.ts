import type { FieldKind, TerrainKind, TrapKind } from "@amulets/content";
import type { Cell } from "@amulets/engine";
import type { Arena, Scene } from "./arena.js";
import { FIGHTS_TO_COME } from "./bouts.js";
import type { Counting } from "./counting.js";
import { figureOf, wornBy } from "./figure.js";
import type { GainTrials } from "./gains.js";
import { idle } from "./idling.js";
import { Memo } from "./memo.js";

const TRIALS: number = 8;
const AFTERMATH: number = 20;
/** The turns of a hard fight, and the chance that a turn is one of them. */
const FIGHT_TURNS: number = 10;
const IN_A_FIGHT: number = 0.2;
/** As parts of the hero's health. */
const NEW_MONSTER: number = 0.5;
const CURSE: number = 0.5;
const USUAL_STRENGTH: number = 20;

/** What comes of stepping somewhere, and off again. */
export interface Hazard {
  /** As a part of the hero's health, with all that isn't a wound reckoned as if it were. */
  readonly cost: number;
  /** The most health that it took. */
  readonly worst: number;
  /** It may teleport the hero, or drop it. */
  readonly carriesOff: boolean;
}

export type Ground = TrapKind | TerrainKind | FieldKind;

export class HazardTrials {
  readonly #hazards: Memo<Ground, Hazard> = new Memo();

  constructor(
    private readonly arena: Arena,
    private readonly counting: Counting,
    private readonly gains: GainTrials,
  ) {}

  of(ground: Ground): Hazard {
    return this.#hazards.of(ground, () => {
      const { arena } = this;
      const world = arena.pose(arena.newcomer, this.#sceneOf(ground));
      const before = figureOf(world.hero);
      const trials = Array.from({ length: TRIALS }, (_, trial) => {
        world.rewind(trial);
        const onto = idle(arena, 1, { type: "step", direction: "east" });
        const off = idle(arena, AFTERMATH, { type: "step", direction: "east" });
        return { onto, off, hurt: onto.hurt + off.hurt, summoned: world.monsters.length };
      });
      let cost = 0;
      for (const { onto, off, hurt, summoned } of trials) {
        cost +=
          hurt / before.maxHealth + summoned * NEW_MONSTER + ((onto.turns - 1) * IN_A_FIGHT) / FIGHT_TURNS;
        cost -= Math.min(0, this.counting.gain(before, off.after)) * FIGHTS_TO_COME;
        if (wornBy(off.after).some(({ cursed }, index) => cursed && !wornBy(before)[index]?.cursed))
          cost += CURSE;
        for (const { kind, turns } of onto.after.statuses)
          cost -=
            Math.min(0, this.gains.status(kind)) * IN_A_FIGHT * Math.min(FIGHTS_TO_COME, turns / FIGHT_TURNS);
      }
      return {
        cost: Math.max(0, cost / TRIALS),
        worst: Math.max(...trials.map(({ hurt }) => hurt)),
        carriesOff: trials.some(({ off }) => off.isGone),
      };
    });
  }

  #sceneOf(ground: Ground): Scene {
    const cell = this.arena.cellAt(1);
    if ("ignoresDefense" in ground) return { traps: [{ kind: ground, cell }] };
    if ("over" in ground) {
      // Each terrain has a number of its own, which tells the world that the floor has changed.
      const featureChanges = (): number => 1 + [...this.arena.behavior.terrains.values()].indexOf(ground);
      const featureAt = (other: Cell): TerrainKind | undefined => (other === cell ? ground : undefined);
      return { ground: { featureAt, featureChanges } };
    }
    return {
      ground: { fields: [{ kind: ground, cell, strength: Math.max(ground.strength, USUAL_STRENGTH) }] },
    };
  }
}
