import { capitalized } from "@amulets/content";
import { counted } from "../measures/words.js";
import type { Blindness, BlindSpot } from "./blind-spots.js";
import type { Habit } from "./habits.js";

const MOST_NAMED: number = 8;

const FATES: Readonly<Record<BlindSpot["why"], string>> = {
  never_used: "Found and never used",
  never_thrown: "Used, but never thrown",
  never_applied: "Used, but never drunk, read, eaten, zapped or shot with",
  never_sprung: "Found and never sprung",
  never_taken: "Seen and never picked up",
  never_met: "Never met",
};

/** What belongs beside a verdict. `who` is such as "the classic player". A result of an older version has none. */
export function blindnessNotes(
  { blindSpots = [], changedRecords = 0 }: Partial<Blindness>,
  who: string,
): string[] {
  if (blindSpots.length === 0) return [];
  const share =
    changedRecords === 1
      ? "the changed record"
      : `${blindSpots.length} of the ${changedRecords} changed records`;
  const lists = Object.entries(FATES).flatMap(([why, fate]) => {
    const spots = blindSpots.filter((spot) => spot.why === why);
    return spots.length === 0 ? [] : `${fate}: ${firstFew(spots.map(spotText))}.`;
  });
  const remedy = blindSpots.every(({ why }) => why === "never_met")
    ? "More runs, another class or a stronger player may get there."
    : "Try another player.";
  return [
    `${capitalized(who)} was blind to ${share}, so the result says nothing of what ${blindSpots.length === 1 ? "it is" : "they are"} worth. ${remedy}`,
    ...lists,
  ];
}

export function habitNotes(habits: readonly Habit[], who: string): string[] {
  const groups = new Map(habits.map((habit) => [`${habit.class} ${habit.idleIn}`, habit]));
  return [...groups.values()].map(({ class: classId, idleIn }) => {
    const items = habits
      .filter((habit) => habit.class === classId && habit.idleIn === idleIn)
      .map(({ id, runs }) => `${id} (${counted(runs, "run")})`);
    const other = idleIn === "base" ? "candidate" : "base";
    return `The difference may be the player's habit, not the game's. As ${classId}, ${who} uses these in the ${other}, but in the ${idleIn} finds them and never does: ${firstFew(items)}.`;
  });
}

function spotText({ type, id, runs, class: classId }: BlindSpot): string {
  const facts = [classId && `as ${classId}`, runs && counted(runs, "run")].filter(Boolean).join(", ");
  return `${id.startsWith(`${type}_`) ? id : `${type} ${id}`}${facts && ` (${facts})`}`;
}

function firstFew(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
