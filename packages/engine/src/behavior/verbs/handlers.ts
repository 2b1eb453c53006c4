import type { EffectKind } from "@amulets/content";
import type { Handler } from "../occasion.js";
import { cure, give, heal, raise } from "./body.js";
import { push, steal, summon, teleport, transform, vanish } from "./creatures.js";
import { aggravate, noise, reveal, search } from "./floor.js";
import { curse, enchant, identify, uncurse } from "./gear.js";
import { all, each, oneOf } from "./groups.js";
import { bolt, burst, hurt } from "./harm.js";

type Handlers = { readonly [Verb in EffectKind["type"]]: Handler<Verb> };

/** There is one handler for each verb that content declares, and no other, or this doesn't compile. */
export function handlerOf<Verb extends EffectKind["type"]>(verb: Verb): Handlers[Verb] {
  const handlers: Handlers = {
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
    all,
    one_of: oneOf,
  };
  return handlers[verb];
}
