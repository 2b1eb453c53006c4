/** A world can't start, or bots can't play, for a reason that the message gives in full. */
export class WorldError extends Error {
  override readonly name: string = "WorldError";
}

export type Log = (line: string) => void;
