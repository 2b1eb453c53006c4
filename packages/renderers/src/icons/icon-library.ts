import { type IconSet, shardOf } from "./icon-set.js";

/** Icons by name: some at hand, and the rest fetched when they are asked for. */
export class IconLibrary {
  private readonly outlines: Map<string, string>;
  private readonly shards: Map<string, Promise<void>> = new Map();

  constructor(
    atHand: IconSet,
    private readonly fetchShard?: (shard: string) => Promise<IconSet>,
  ) {
    this.outlines = new Map(Object.entries(atHand));
  }

  /** Undefined if there is no such icon, or it has yet to be loaded. */
  get(name: string): string | undefined {
    return this.outlines.get(name);
  }

  /** Fetches those that aren't at hand. It never fails: what can't be had stays undefined, until the next try. */
  async load(names: Iterable<string>): Promise<void> {
    const missing = [...names].filter((name) => !this.outlines.has(name));
    await Promise.all(missing.map((name) => this.loadShard(shardOf(name))));
  }

  private loadShard(shard: string): Promise<void> | undefined {
    if (this.fetchShard && !this.shards.has(shard)) {
      const keep = (icons: IconSet): void => {
        for (const [name, outline] of Object.entries(icons)) this.outlines.set(name, outline);
      };
      this.shards.set(
        shard,
        this.fetchShard(shard).then(keep, () => void this.shards.delete(shard)),
      );
    }
    return this.shards.get(shard);
  }
}
