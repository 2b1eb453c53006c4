import { aName, capitalized, endingOf, floorNameOf, theName } from "@amulets/content";
import { prizeIn } from "./items.js";
import { theMonster } from "./names.js";
import { type Sentences, say } from "./sentences.js";

type OfFloors = Extract<
  keyof Sentences,
  | `floor_${string}`
  | `secret_${string}`
  | `trap_${string}`
  | `door_${string}`
  | "stairs_unsealed"
  | "light_changed"
  | "monster_trapped"
  | "monster_dropped"
  | "guardian_fell"
  | "way_out_opened"
  | "run_ended"
>;

export const FLOOR_SENTENCES: Pick<Sentences, OfFloors> = {
  door_opened: ({ byHero }) => (byHero ? undefined : say("A door swings open.", "warning")),
  door_closed: () => say("You close the door."),
  secret_door_found: () => say("You find a secret door!", "notable"),
  trap_found: ({ trap }) => say(`You spot ${aName(trap)}.`, "notable"),
  trap_sprung: ({ trap }) =>
    say(`You set off ${aName(trap)}!${trap.noise > 0 ? " The noise carries." : ""}`, "bad"),
  floor_left: ({ fell, amuletLeft }, view) => {
    // It may lie on the next floor too, or not be what wins.
    const isLost =
      view === undefined ||
      (view.goal.amulets > 0 && view.behavior.game?.amuletsLie !== "until_taken" && !view.canAscend);
    if (amuletLeft && isLost)
      return say(`You leave ${theName(prizeIn(view))} behind. This run can't be won now.`, "bad");
    return fell ? say("You fall!", "bad") : undefined;
  },
  floor_entered: ({ depth, holdsAmulet }, view) => {
    const place = view && floorNameOf(view.behavior, depth);
    const isNewPlace = place && place !== floorNameOf(view.behavior, depth - 1);
    const prize = (view?.rules.amuletFloors.length === 1 ? theName : aName)(prizeIn(view));
    const news = holdsAmulet ? ` ${capitalized(prize)} lies somewhere here.` : "";
    return say(`You reach floor ${depth}${isNewPlace ? `: ${place}` : ""}.${news}`, "notable");
  },
  stairs_unsealed: () => say("Stone grinds somewhere: the stairs are open.", "notable"),
  run_ended: ({ ending }, view) => {
    if (ending.type === "died") return say(`You die, killed by ${ending.cause}.`, "bad");
    const words = view && endingOf(view.behavior, { hero: view.hero.classKind, floor: view.depth }).text;
    return say(`${words ?? ""} You have won!`.trim(), "notable");
  },
  floor_climbed: () => say("You climb the stairs."),
  floor_felt: ({ message }) => say(message, "notable"),
  secret_passage_found: () => say("You find a hidden passage!", "notable"),
  light_changed: ({ isLit }) => say(isLit ? "Light floods the place." : "Darkness falls.", "notable"),
  monster_trapped: ({ monster, trap }) => say(`${theMonster(monster)} sets off ${aName(trap)}.`),
  monster_dropped: ({ monster }) => say(`${theMonster(monster)} falls out of sight.`),
  guardian_fell: () => say("With its guardian dead, the way down is open.", "notable"),
  way_out_opened: () => say("You have what you came for. Now climb out!", "notable"),
};
