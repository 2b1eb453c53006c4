import { collection, color, type Infer, id, optional, recordType, text } from "@amulets/records";
import { FLOOR_VERBS } from "../floors/verbs.js";
import { TERRAIN_VERBS } from "../terrain/verbs.js";
import { soundField } from "./cosmetics.js";
import { cure, give, heal, raise } from "./verbs/body.js";
import { push, rouse, steal, summon, teleport, transform, vanish } from "./verbs/creatures.js";
import { aggravate, noise, reveal, search } from "./verbs/floor.js";
import { curse, drop, enchant, identify, uncurse } from "./verbs/gear.js";
import { all, each, oneOf, say } from "./verbs/groups.js";
import { bolt, burst, hurt } from "./verbs/harm.js";

export const VERBS = [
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
  rouse,
  reveal,
  identify,
  enchant,
  curse,
  uncurse,
  drop,
  aggravate,
  noise,
  search,
  ...TERRAIN_VERBS,
  ...FLOOR_VERBS,
  say,
  all,
  oneOf,
] as const;

export const effects = collection("effect", VERBS);
/** A record of effects.txt whose type is a verb, such as a `[bolt]`. */
export type EffectKind = Infer<typeof effects>;

const element = recordType(
  "element",
  {
    id: id({ help: "Its name in the data files." }),
    name: optional(text({ help: "Its name in messages. Without it, its id." })),
    color: optional(color({ help: "The colour of its bolts and bursts." })),
    sound: soundField("What is heard of its bolts and bursts."),
  },
  { help: "A sort of damage, which creatures may resist." },
);

export const elements = collection("element", [element]);
/** An `[element]`: a sort of damage, which may be resisted. */
export type ElementKind = Infer<typeof element>;
