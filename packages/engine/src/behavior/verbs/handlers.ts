import { floorHandlers } from "../../dungeon/verbs.js";
import { terrainHandlers } from "../../terrain/verbs.js";
import type { Handlers } from "../occasion.js";
import { cure, give, heal, raise } from "./body.js";
import { push, rouse, steal, summon, teleport, transform, vanish } from "./creatures.js";
import { aggravate, noise, reveal, search } from "./floor.js";
import { curse, drop, enchant, identify, uncurse } from "./gear.js";
import { all, each, oneOf, say } from "./groups.js";
import { bolt, burst, hurt } from "./harm.js";

/** There is one handler for each verb that content declares, and no other, or this doesn't compile. */
export const HANDLERS: Handlers = {
  heal,
  hurt,
  give,
  cure,
  raise,
  bolt,
  burst,
  each,
  push,
  teleport,
  summon,
  transform,
  steal,
  vanish,
  reveal,
  identify,
  enchant,
  curse,
  uncurse,
  aggravate,
  noise,
  search,
  rouse,
  drop,
  say,
  all,
  one_of: oneOf,
  ...floorHandlers,
  ...terrainHandlers,
};
