import { choice, list, optional, yesNo } from "@amulets/records";
import { nameOf } from "../behavior/names.js";
import { oddsField } from "./fields.js";

export const floorMechanics = {
  findsTraps: optional(
    oddsField("The odds that a search by 'self' finds a trap. Without it, find_one_in says."),
  ),
  findsDoors: optional(oddsField("The same for a secret door.")),
  findsPassages: optional(oddsField("The same for a secret passage.")),
  monstersSpringTraps: yesNo({ help: "A monster that steps on a trap springs it, unless it flies." }),
  mayBarTheWay: optional(
    list(choice({ secrets: "Secret doors and passages.", traps: "Traps." }), {
      help: "What may stand between the hero and the stairs without the floors command calling it unfair.",
    }),
  ),
  lightStat: optional(nameOf("stat", "The stat of the hero's that is added to a floor's dark_sight.")),
};
