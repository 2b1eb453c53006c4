import { choice, list, optional, wholeNumber, yesNo } from "@amulets/records";
import { MOST_STEPS } from "../../kinds/common.js";
import { effectField } from "../../kinds/effects.js";
import { verb } from "../verb.js";

export const all = verb(
  "all",
  "Does several effects in order. It worked if any of them did.",
  { do: list(effectField(), { help: "The effects." }) },
  (effect, voice) => effect.do.map((each) => voice.explain(each)).join(" "),
);

export const oneOf = verb(
  "one_of",
  "Does one of several effects, at random.",
  { do: list(effectField(), { help: "The effects. One that is named twice is twice as likely." }) },
  (effect, voice) => `at random: ${[...new Set(effect.do)].map((each) => voice.explain(each)).join(" Or: ")}`,
);

export const each = verb(
  "each",
  "Does effects to every creature around its target, each in turn as 'other'. It worked if any of them did.",
  {
    do: list(effectField(), { help: "The effects." }),
    among: choice(
      { monsters: "The monsters.", everyone: "The monsters and the hero." },
      { default: "monsters", help: "Who is counted. The one at the centre never is." },
    ),
    radius: optional(
      wholeNumber({ min: 1, max: MOST_STEPS, help: "How many steps it reaches. Without it, any." }),
    ),
    throughWalls: yesNo({ help: "It needs no line of sight." }),
  },
  (effect, voice) => {
    const who = effect.among === "monsters" ? "monster" : "creature";
    const near = effect.radius === undefined ? "" : ` within ${voice.counted(effect.radius, "step")}`;
    const what = effect.do.map((id) => voice.explain(id, true)).join(" ");
    return `to each ${who}${effect.throughWalls ? "" : " in sight"}${near}: ${what}`;
  },
);
