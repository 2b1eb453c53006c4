import {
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
import { amountField } from "../behavior/amount.js";
import { chanceField, switchField } from "../floors/fields.js";
import type { Rules } from "../rules/rules.js";
import { articleField } from "./articles.js";
import {
  descriptionField,
  floorsIfLimited,
  MOST_FREQUENCY,
  MOST_POINTS,
  MOST_STEPS,
  nameField,
  tileField,
} from "./common.js";
import { effectField } from "./effects.js";

const trap = recordType(
  "trap",
  {
    id: id({ help: "Its name in the data files." }),
    name: nameField,
    article: articleField,
    description: descriptionField,
    tile: optional(tileField),
    floors: floorsIfLimited,
    frequency: wholeNumber({
      min: 0,
      max: MOST_FREQUENCY,
      default: 1,
      help: "How common it is beside the other traps.",
    }),
    effect: optional(effectField("What it does to the hero.")),
    damage: optional(
      amountField({
        min: 0,
        max: MOST_POINTS,
        usually: "range",
        help: "The damage it does, before defence.",
      }),
    ),
    ignoresDefense: yesNo({ help: "Defence is not taken off its damage." }),
    noise: wholeNumber({ min: 0, max: MOST_STEPS, default: 0, help: "How loud it is." }),
    drops: yesNo({ help: "It drops the hero to the next floor. Never on an Amulet's floor or the last." }),
    once: switchField("It is gone after it has been sprung."),
    hidden: chanceField(
      "The odds that it is hidden. Without it, always; otherwise it shows when it is seen.",
    ),
    cause: optional(
      text({ help: "What a hero that it kills was killed by. Without it, its article and its name." }),
    ),
  },
  {
    help: "A kind of trap. It needs at least one of effect, damage, noise and drops.",
    spelling: snakeCase,
    check(_kind, reader): void {
      if (["effect", "damage", "noise", "drops"].some((key) => reader.has(key))) return;
      reader.report([], "[trap] needs 'effect', 'damage', 'noise' or 'drops'", { code: "missing-key" });
    },
  },
);

export const traps = collection("trap", [trap]);
/** A `[trap]`. */
export type TrapKind = Infer<typeof trap>;

/** The traps of a game that has no traps.txt, as that file's text. */
export function builtInTraps({ dartTrapDamage, fallDamage, alarmLoudness }: Rules): string {
  return `[trap]
id     = dart
name   = dart trap
damage = ${dartTrapDamage.low} ${dartTrapDamage.high}

[trap]
id     = poison_needle
name   = poison needle
effect = poison

[trap]
id    = alarm
name  = alarm trap
noise = ${alarmLoudness}

[trap]
id     = teleport
name   = teleport trap
effect = teleport

[trap]
id              = trapdoor
name            = trapdoor
damage          = ${fallDamage.low} ${fallDamage.high}
ignores_defense = yes
drops           = yes
cause           = a fall through a trapdoor
`;
}
