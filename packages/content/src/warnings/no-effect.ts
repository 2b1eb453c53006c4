import { closestWord } from "@amulets/records";
import { plansWithNoEffect } from "../floors/warnings.js";
import type { GameData } from "../game-data.js";
import { wordsForThings } from "../kinds/things.js";
import { type ContentSource, spellingsIn } from "../loading/content-source.js";
import { defaultRules } from "../rules/rules.js";
import { misaimedEffects } from "./misaimed-effects.js";
import { unusedAbilities } from "./unused-abilities.js";
import type { Warning } from "./warning.js";

const BUILT_IN_TRAP_RULES = [
  ["dartTrapDamage", "dart_trap_damage"],
  ["fallDamage", "fall_damage"],
  ["alarmLoudness", "alarm_loudness"],
] as const;

/** Keys that are read and then do nothing, or nothing that could be wanted. */
export function* keysWithNoEffect(data: GameData, source: ContentSource): Iterable<Warning> {
  const code = "no-effect";
  yield* unusedAbilities(data);
  yield* misaimedEffects(data);
  yield* plansWithNoEffect(data);
  for (const { id, type, frequency } of data.items) {
    const at = { collection: "item", id, code: "odd-item" } as const;
    const usualType = id === "arrow" ? "missile" : id;
    if (["gold", "amulet", "arrow"].includes(id) && type !== usualType) {
      yield { ...at, keys: [], message: `the game uses '${id}' as a [${usualType}], but it is a [${type}]` };
    } else if (type === "amulet" && frequency > 0) {
      const hint = "Amulets belong in their vaults, so give it a frequency of 0";
      yield { ...at, keys: ["frequency"], message: `'${id}' is an Amulet, but has a frequency`, hint };
    }
  }
  for (const { id, floor = 1 } of data.goals) {
    const message = `no run reaches floor ${floor}, since the last floor is ${data.rules.lastFloor}`;
    if (floor > data.rules.lastFloor) yield { collection: "goal", id, keys: ["floor"], code, message };
  }
  yield* goalsAboutNothing(data);
  if (spellingsIn(source.base, "traps.txt").length === 0) return;
  for (const [property, key] of BUILT_IN_TRAP_RULES) {
    if (JSON.stringify(data.rules[property]) === JSON.stringify(defaultRules[property])) continue;
    const message = `'${key}' does nothing in a game that has its own traps.txt`;
    yield { collection: "rules", id: "", keys: [key], code, message, hint: "change the trap there instead" };
  }
}

function* goalsAboutNothing(data: GameData): Iterable<Warning> {
  const words = wordsForThings(data);
  for (const { id, of = [] } of data.goals) {
    for (const word of of.filter((each) => !words.has(each))) {
      const meant = closestWord(word, words);
      const message = `'${word}' names no item, family, gift, ability, monster or tactic`;
      const hint = meant && `did you mean '${meant}'?`;
      yield { collection: "goal", id, keys: ["of"], code: "no-effect", message, ...(hint && { hint }) };
    }
  }
}
