/**
 * Where played runs are kept: texts by name, on shelves. A store never throws. It may lose any text at any time,
 * but what it gives back is exactly what it was given under that name.
 */
export interface RunStore {
  /** Tells this engine and these players from any that might play differently. */
  readonly build: string;
  /** The most recently used first. */
  shelves(): Promise<string[]>;
  read(shelf: string, name: string): Promise<string | undefined>;
  write(shelf: string, name: string, text: string): Promise<void>;
  /** A full store throws out the shelves that have gone longest without this, or a write. */
  markUsed(shelf: string): Promise<void>;
}
