import type { Prowess } from "@amulets/engine/inspect";

/** Items of which the hero could take only one, by id. */
export interface Offer {
  /** Absent if it left them all. */
  readonly taken?: string;
  readonly passed: readonly string[];
}

/** How one floor of a run went. */
export interface FloorShape {
  /** On arrival. */
  readonly hero: Prowess;
  /** It holds an Amulet, a guardian of the stairs, or the monster that the game is won by slaying. */
  readonly guarded: boolean;
  readonly decisions: number;
  /** The waits and searches with no enemy awake in sight. */
  readonly rests: number;
  /** How often the hero fell to a quarter of its health, and lived to regain half or to leave the floor. */
  readonly closeCalls: number;
  /** The hero's blows, shots and magic that landed, and the monsters that they killed. */
  readonly hits: number;
  readonly kills: number;
  readonly offers?: readonly Offer[];
}
