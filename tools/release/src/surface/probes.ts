import type { Release } from "../stored/releases.js";
import { callsIn } from "./calls.js";
import { flagsIn } from "./flags.js";
import { routesIn } from "./routes.js";
import { wireFields } from "./wire.js";

type Probe = (folder: string) => string[] | Promise<string[]>;

/** Each gives facts about the checkout, worded so that growth adds some and only a break takes any away. */
export const PROBES: Readonly<Record<string, Probe>> = {
  flags: flagsIn,
  calls: callsIn,
  routes: routesIn,
  wire: wireFields,
};

/** What a probe finds, on a release's content. */
export function probe(name: string, release: Release): Promise<Set<string>> {
  return release.inCopyOf(["data", "game", "play"], async (copy) => new Set(await PROBES[name]!(copy)));
}
