import type { Item, ItemsFile, Weapon } from "../generated/amulets/items/v1/items_pb.js";
import type { Fight, MonsterKind } from "../generated/amulets/monsters/v1/monsters_pb.js";
import type { NpcKind } from "../generated/amulets/npcs/v1/npcs_pb.js";
import type { Entry } from "./entry.js";

export type IconNames = ReadonlySet<string> | undefined;

export interface Kinds<Kind> {
  readonly noun: string;
  readonly byId: Map<number, Kind>;
  /** Every entry has an id. Otherwise a reference to an unknown one may be right, and isn't reported. */
  readonly isComplete: boolean;
}

const LONGEST: number = 1000;
const MOST_POINTS: number = 1_000_000_000;
const SLOWEST_MS: number = 3_600_000;
const LONGEST_NAME: number = 100;
const LONGEST_LINE: number = 2000;

export function indexKinds<Kind extends { id: number; name: string }>(
  noun: string,
  file: Entry<unknown>,
  entries: readonly Entry<Kind>[],
): Kinds<Kind> {
  const first = new Map<number, Entry<Kind>>();
  for (const entry of entries) {
    const { id, name } = entry.value;
    const label = name === "" ? `a nameless ${noun}` : `${noun} '${name}'`;
    const holder = first.get(id);
    if (id === 0)
      entry.error("id", "missing-id", `${label} has no id`, {
        hint: "ids start at 1; 0 is the same as none",
      });
    else if (!holder) first.set(id, entry);
    else {
      const hint = `the first is on line ${holder.place("id").line}`;
      entry.error("id", "duplicate-id", `${label} has id ${id}, which is taken by '${holder.value.name}'`, {
        hint,
      });
    }
    if (name.trim() === "") entry.error("name", "missing-name", `${noun} ${id} has no name`);
    if (name.length > LONGEST_NAME)
      entry.error("name", "too-long", `a name may have ${LONGEST_NAME} characters at most`);
  }
  const isComplete = !file.isDamaged && entries.every(({ value, isDamaged }) => value.id !== 0 || !isDamaged);
  return { noun, byId: new Map([...first].map(([id, { value }]) => [id, value])), isComplete };
}

export function knownIds({ byId }: Kinds<{ name: string }>): { hint: string } {
  const known: string[] = [];
  for (const [id, { name }] of byId) if (known.push(`${id} (${name})`) === 10) break;
  return {
    hint:
      known.length === 0 ? "there are none" : `the ids are ${known.join(", ")}${byId.size > 10 ? ", …" : ""}`,
  };
}

function checkAttack(entry: Entry<Weapon | Fight>): void {
  const { damage, swingMs, hitMs, reach } = entry.value;
  entry.within("damage", damage, 0, MOST_POINTS);
  entry.within("reach", reach, 0, LONGEST);
  entry.within("swing_ms", swingMs, 0, SLOWEST_MS);
  if (entry.within("hit_ms", hitMs, 0, SLOWEST_MS) && hitMs > swingMs && !entry.isDamaged) {
    entry.warn(
      "hit_ms",
      "late-hit",
      `the blow lands after the swing's ${swingMs} ms, so each swing takes ${hitMs} ms`,
    );
  }
}

function checkModel(look: Entry<{ model: string }>, icons: IconNames): void {
  const { model } = look.value;
  if (!icons || icons.has(model)) return;
  const { hint } = look.file.report.suggest(model.replace(/\.\w+$/, "_"), icons) ?? {
    hint: "the icons are at game-icons.net",
  };
  look.warn("model", "unknown-icon", `no icon is named '${model}', so a placeholder is drawn`, { hint });
}

export function checkItem(entry: Entry<Item>, icons: IconNames): void {
  const weapon = entry.part("weapon", entry.value.weapon);
  if (weapon) checkAttack(weapon);
  const look = entry.part("look", entry.value.look);
  if (!look) return;
  checkModel(look, icons);
  look.within("length", look.value.length, 0, LONGEST);
  look.within("grip", look.value.grip, 0, LONGEST);
}

export function checkStartingWeapon(file: Entry<ItemsFile>, items: Kinds<Item>): void {
  const id = file.value.startingWeapon;
  const item = items.byId.get(id);
  if (item && !item.weapon) {
    file.warn(
      "starting_weapon",
      "harmless-weapon",
      `the starting weapon '${item.name}' has no 'weapon' block, so it does no harm`,
    );
  } else if (!item && items.isComplete) {
    const message =
      id === 0
        ? "there is no starting weapon: give 'starting_weapon' an item's id"
        : `the starting weapon ${id} is no item`;
    file.error("starting_weapon", "unknown-item", message, knownIds(items));
  }
}

export function checkMonsterKind(entry: Entry<MonsterKind>, icons: IconNames): void {
  entry.within("level", entry.value.level, 0, MOST_POINTS);
  entry.within("max_health", entry.value.maxHealth, 1, MOST_POINTS);
  entry.within("experience", entry.value.experience, 0, MOST_POINTS);
  const fight = entry.part("fight", entry.value.fight);
  if (fight) {
    checkAttack(fight);
    for (const field of ["sight", "leash", "wander"] as const)
      fight.within(field, fight.value[field], 0, LONGEST);
  }
  const look = entry.part("look", entry.value.look);
  if (!look) return;
  checkModel(look, icons);
  look.within("height", look.value.height, 0, LONGEST);
}

export function checkNpcKind(entry: Entry<NpcKind>): void {
  const { name, talks, lines, look } = entry.value;
  entry.part("look", look)?.within("radius", look!.radius, 0, LONGEST);
  if (talks && lines.length === 0)
    entry.warn("talks", "no-lines", `'${name}' talks, but has no 'lines' to say`);
  if (lines.some((line) => line.length > LONGEST_LINE)) {
    entry.error("lines", "too-long", `a line may have ${LONGEST_LINE} characters at most`);
  }
}
