import type { Item } from "../state.js";
import { rollItem } from "./population.js";
import type { Site } from "./site.js";

/** What a `[loot]` gives. Without one, an item as those of the floor are chosen. */
export function drawLoot(site: Site, _id: string | undefined): Item[] {
  return [rollItem(site, site.data.items) ?? []].flat();
}
