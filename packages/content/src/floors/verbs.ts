import { optional, wholeNumber, yesNo } from "@amulets/records";
import { verb } from "../behavior/verb.js";

const light = verb(
  "light",
  "Lights the room that its user is in, for good. It fails outside a room, and in one that is lit already.",
  {
    radius: optional(
      wholeNumber({
        min: 1,
        max: 256,
        help: "It lights all within this many steps instead, in a room or not.",
      }),
    ),
    darkens: yesNo({ help: "It puts the light out instead." }),
  },
  ({ radius, darkens }, voice) =>
    `${darkens ? "darkens" : "lights"} ${radius === undefined ? "the room" : `all within ${voice.counted(radius, "step")}`}`,
);

const fall = verb(
  "fall",
  "Drops the hero to the next floor as the turn ends; a monster is gone. It fails on the last floor, and on one that the hero must not pass.",
  {},
  (_effect, voice) => `drops ${voice.whom} to the next floor`,
  "living",
);

export const FLOOR_VERBS = [light, fall] as const;
