import { choice, list, wholeNumber } from "@amulets/records";
import { MOST_STEPS } from "../../kinds/common.js";
import { verb } from "../verb.js";
import { familiesField } from "./gear.js";

const HIDDEN_THINGS = {
  layout: "The ground and its walls, but no secret door.",
  items: "All that lies on the floor.",
  magic: "The items that are magic.",
  gold: "The gold.",
  amulet: "The Amulet.",
  traps: "The traps.",
  doors: "The secret doors.",
} as const;

export const reveal = verb(
  "reveal",
  "Shows the hero something of the whole floor, for good. It fails if there is none.",
  {
    what: list(choice(HIDDEN_THINGS), { help: "What it shows." }),
    families: familiesField("Of the items, only those of these families."),
  },
  ({ what, families }, voice) =>
    `shows the floor's ${what
      .join(" and ")
      .replace("items", families?.map((id) => voice.name("family", id)).join(" and ") ?? "items")
      .replace("amulet", "Amulet")
      .replace("doors", "secret doors")}`,
  "hero",
);

export const aggravate = verb(
  "aggravate",
  "Turns every monster on the floor against the hero for good.",
  {},
  () => "angers the whole floor",
);

export const noise = verb(
  "noise",
  "Draws the wanderers within earshot, and wakes the nearer sleepers.",
  { loudness: wholeNumber({ min: 0, max: MOST_STEPS, help: "How many steps it carries." }) },
  ({ loudness }, voice) => `makes a noise that carries ${voice.counted(loudness, "step")}`,
);

export const search = verb(
  "search",
  "The hero searches the cells around, at no cost of a turn.",
  {},
  () => "searches around you",
  "hero",
);
