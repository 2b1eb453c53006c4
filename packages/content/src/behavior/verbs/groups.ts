import { choice, list, optional, text, wholeNumber, yesNo } from "@amulets/records";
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
      {
        monsters: "The monsters.",
        everyone: "The monsters and the hero.",
        foes: "Its user's enemies.",
        friends: "Those on its user's side.",
      },
      { default: "monsters", help: "Who is counted. The one at the centre never is." },
    ),
    radius: optional(
      wholeNumber({ min: 1, max: MOST_STEPS, help: "How many steps it reaches. Without it, any." }),
    ),
    throughWalls: yesNo({ help: "It needs no line of sight." }),
    sameRoom: optional(yesNo({ help: "Only those in the same room, or in a corridor those beside it." })),
    sameCorridor: optional(
      yesNo({
        help: "With same_room, also those in the same corridor, however it winds, as far as its doors.",
      }),
    ),
  },
  (effect, voice) => {
    const who = { monsters: "monster", everyone: "creature", foes: "enemy", friends: "friend" }[effect.among];
    const near = effect.radius === undefined ? "" : ` within ${voice.counted(effect.radius, "step")}`;
    const what = effect.do.map((id) => voice.explain(id, true)).join(" ");
    return `to each ${who}${effect.sameRoom ? " in the room" : effect.throughWalls ? "" : " in sight"}${near}: ${what}`;
  },
);

export const say = verb(
  "say",
  "Gives the player a message, wherever it stands in a chain. It always works.",
  { message: text({ help: "The message." }) },
  () => "",
);
