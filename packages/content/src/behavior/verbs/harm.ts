import { list, optional, text, wholeNumber, yesNo } from "@amulets/records";
import { MOST_POINTS, MOST_STEPS } from "../../kinds/common.js";
import { effectField } from "../../kinds/effects.js";
import { amountField } from "../amount.js";
import { formulaField } from "../formulas/field.js";
import { orElse, orRule } from "../implied.js";
import { nameOf } from "../names.js";
import { type Voice, verb } from "../verb.js";

const damage = amountField({ min: 0, max: MOST_POINTS, help: "The damage that it does." });

const harmful = {
  element: optional(nameOf("element", "What it is made of, for 'resists' and 'boosts'.")),
  armored: yesNo({ help: "Defence is taken off its damage." }),
  cause: optional(text({ help: "What messages say did the damage. Without it, its element's name." })),
};

// biome-ignore lint/nursery/useExplicitReturnType: the inferred type is what is being declared
function aimed(rangeRule: string) {
  return {
    damage: orElse(0, damage),
    ...harmful,
    range: orRule(
      rangeRule,
      wholeNumber({
        min: 1,
        max: MOST_STEPS,
        help: `How far the hero can aim it. Without it, ${rangeRule}.`,
      }),
    ),
    noise: orRule(
      "fight_loudness",
      wholeNumber({ min: 0, max: MOST_STEPS, help: "How loud it is. Without it, fight_loudness." }),
    ),
    hits: optional(
      formulaField({ help: "Whether it strikes each one in its way, as 'other'. Without it, every one." }),
    ),
    onGround: optional(
      list(effectField(), {
        help: "The effects that happen at each cell that it covers, such as a [spill].",
      }),
    ),
    unnoticed: optional(yesNo({ help: "It makes no noise, and doesn't alert its victims." })),
  };
}

function causeOf({ cause, element }: { cause?: string; element?: string }, voice: Voice): string {
  return cause ?? (element === undefined ? "it" : voice.name("element", element));
}

function unless({ hits }: { hits?: string }): string {
  return hits === undefined ? "" : `, if ${hits}`;
}

export const hurt = verb(
  "hurt",
  "Does damage. What follows it reads that as 'damage'.",
  { damage, ...harmful },
  (effect, voice) => {
    const isNamed = effect.cause !== undefined || effect.element !== undefined;
    return `hurts ${voice.whom} for ${voice.amount(effect.damage)}${isNamed ? ` with ${causeOf(effect, voice)}` : ""}`;
  },
  "living",
);

export const bolt = verb(
  "bolt",
  "Flies where the hero aims it; from a trigger or a trap, it strikes 'other' alone. Its 'then' follows for each victim.",
  {
    ...aimed("lightning_range"),
    pierces: yesNo({ help: "It passes through its victims." }),
    bounces: optional(
      yesNo({ help: "It comes straight back from a wall or a door, and may strike its user." }),
    ),
    fickle: optional(
      yesNo({
        help: "It is after one side at a time, first its user's enemies, and passes the other. A miss turns it on the other side, and each stretch between bounces starts on the side that the last didn't.",
      }),
    ),
    bores: optional(yesNo({ help: "It goes through walls, which its 'on_ground' may dig with a [lay]." })),
    carries: optional(
      yesNo({ help: "Its user goes with it, to the last free cell before its target or its first victim." }),
    ),
  },
  (effect, voice) => {
    const does = effect.damage ? `does ${voice.boosted(effect.damage, effect.element)} to` : "strikes";
    if (!voice.isAimed) return `${causeOf(effect, voice)} ${does} ${voice.whom}`;
    const reach = effect.range === undefined ? "" : `, up to ${voice.counted(effect.range, "step")} away`;
    return `${causeOf(effect, voice)} ${does} ${effect.pierces ? "all" : "the first"} on its line${reach}${effect.bounces ? ", bouncing off walls" : ""}${effect.carries ? ", and its user goes with it" : ""}${unless(effect)}`;
  },
  "living",
);

export const burst = verb(
  "burst",
  "Bursts where the hero aims it, or else on its target, or where its user died. Its 'then' follows for each victim.",
  {
    ...aimed("fireball_range"),
    radius: wholeNumber({ min: 0, max: 50, default: 1, help: "How far it spreads, in steps." }),
    sparesUser: yesNo({ help: "The hero isn't caught in it. A monster is never caught in its own." }),
  },
  (effect, voice) => {
    const does = effect.damage ? `does ${voice.boosted(effect.damage, effect.element)} to` : "strikes";
    const center = effect.to === "self" ? ` of ${voice.whom}` : "";
    const all = effect.sparesUser ? "all others" : "all";
    return `${causeOf(effect, voice)} ${does} ${all} within ${voice.counted(effect.radius, "step")}${center}${unless(effect)}`;
  },
);
