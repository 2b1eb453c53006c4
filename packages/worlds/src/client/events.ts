import { RefusalReason } from "../generated/amulets/wire/v1/wire_pb.js";

/** Where a `WorldClient` stands. "closed" is final. */
export type ClientStatus = "connecting" | "playing" | "reconnecting" | "closed";

const REASONS = {
  [RefusalReason.UNSPECIFIED]: "refused",
  [RefusalReason.OTHER_CONTENT]: "other-content",
  [RefusalReason.BAD_NAME]: "bad-name",
  [RefusalReason.NAME_TAKEN]: "name-taken",
  [RefusalReason.WRONG_TOKEN]: "wrong-token",
  [RefusalReason.FULL]: "full",
  [RefusalReason.REPLACED]: "replaced",
  [RefusalReason.BAD_MESSAGE]: "bad-message",
  [RefusalReason.FLOOD]: "flood",
  [RefusalReason.CANNOT_SAVE]: "cannot-save",
} as const;

/** A world's refusal; or no world answered; or the client itself left. */
export type CloseReason = (typeof REASONS)[RefusalReason] | "unreachable" | "left";

export function closeReasonOf(reason: RefusalReason): CloseReason {
  return REASONS[reason] ?? "refused";
}

/** What a `WorldClient` tells its `onEvent`. */
export type ClientEvent =
  /** A new character's token. Whoever holds it owns the character, and the world can't send it again. */
  | { readonly type: "token"; readonly token: string }
  /** There is a scene: for the first time, or again after reconnecting. */
  | { readonly type: "playing" }
  | { readonly type: "reconnecting" }
  /** The last event. `message` is for the player. */
  | { readonly type: "closed"; readonly reason: CloseReason; readonly message: string }
  /** Once a second, when the slow fields are fresh. */
  | { readonly type: "snapshot" }
  | { readonly type: "arrived"; readonly land: string }
  | {
      readonly type: "blow";
      readonly attacker: number;
      readonly target: number;
      readonly damage: number;
      readonly kills: boolean;
    }
  | { readonly type: "experience"; readonly gained: number }
  | { readonly type: "level"; readonly level: number }
  | { readonly type: "speech"; readonly npc: number; readonly name: string; readonly text: string };
