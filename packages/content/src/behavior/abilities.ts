import {
  choice,
  collection,
  type Infer,
  id,
  optional,
  recordType,
  snakeCase,
  text,
  wholeNumber,
  yesNo,
} from "@amulets/records";
import { descriptionField, MOST_STEPS, MOST_TURNS } from "../kinds/common.js";
import { effectField } from "../kinds/effects.js";
import { soundField } from "./cosmetics.js";
import { formulaField } from "./formulas/field.js";
import { orElse } from "./implied.js";

const ability = recordType(
  "ability",
  {
    id: id({ help: "Its name in the data files." }),
    name: optional(text({ help: "Its name on the screen. Without it, its id." })),
    description: descriptionField,
    effect: effectField("What it does. A bolt or a burst is aimed at the target."),
    target: choice(
      {
        foe: "The nearest enemy in sight.",
        friend: "The nearest other monster of its side in sight.",
        self: "Its user.",
      },
      {
        default: "foe",
        help: "Whom a monster uses it on, as 'other'. The hero aims it, or else uses it on themself.",
      },
    ),
    range: optional(
      wholeNumber({
        min: 1,
        max: MOST_STEPS,
        help: "How near that one must be. Without it, the bolt's or burst's range, or in sight.",
      }),
    ),
    when: optional(
      formulaField({ help: "It is used only if this holds. A monster tries each target in turn." }),
    ),
    chance: orElse(
      100,
      wholeNumber({ min: 0, max: 100, help: "How often a monster uses it when it could, in percent." }),
    ),
    cooldown: wholeNumber({
      min: 0,
      max: MOST_TURNS,
      default: 0,
      help: "The turns before it can be used again.",
    }),
    windup: wholeNumber({
      min: 0,
      max: 20,
      default: 0,
      help: "The actions spent getting ready. The cells that it will strike are marked, and the aim doesn't change.",
    }),
    free: yesNo({ help: "Using it takes no time." }),
    warning: optional(
      text({ help: "What follows a monster's name as it winds up, as in 'draws a deep breath'." }),
    ),
    used: optional(text({ help: "What follows its name as it uses it, as in 'breathes fire'." })),
    sound: soundField("What is heard as it winds up."),
  },
  {
    help: "An effect that a monster or the hero may use at will. A monster, a class, a trait, a status or gear names it in 'abilities'.",
    spelling: snakeCase,
    check({ free, windup = 0, cooldown = 0 }, reader): void {
      const code = "bad-ability";
      if (free && windup > 0)
        reader.report(["free", "windup"], "an ability that winds up can't be free", { code });
      else if (free && cooldown === 0)
        reader.report(["free", "cooldown"], "a free ability needs a 'cooldown'", {
          code,
          hint: "or it could be used without end",
        });
    },
  },
);

export const abilities = collection("ability", [ability]);

/** An `[ability]`: an effect that is used at will. */
export type Ability = Infer<typeof ability>;
