import { choice } from "@amulets/records";
import { amountField, fixedAmount } from "../amount.js";
import { verb } from "../verb.js";

export const identify = verb(
  "identify",
  "Asks the hero for an unknown kind in the pack, and names it.",
  {},
  () => "names one unknown thing in your pack",
  "hero",
);

export const enchant = verb(
  "enchant",
  "Adds to the hero's weapon or armour. Unless it takes away, it also lifts a curse.",
  {
    what: choice(["weapon", "armor"], { default: "weapon", help: "Which of the two." }),
    amount: {
      ...amountField({ min: -1000, max: 1000, help: "Added to its damage or defence. Below 0 it rusts." }),
      default: fixedAmount(1),
    },
  },
  ({ what, amount }, voice) => `adds ${voice.amount(amount)} to your ${what}`,
  "hero",
);

export const curse = verb(
  "curse",
  "Curses the hero's weapon or armour.",
  {},
  () => "curses your weapon or armor",
  "hero",
);

export const uncurse = verb(
  "uncurse",
  "Lifts the curses from the hero's weapon and armour.",
  {},
  () => "lifts the curses from what you use",
  "hero",
);
