import type { EquipmentSlot, GameEvent, GameView, ItemView } from "@amulets/engine";
import { anItem, itemName, plainItem, verbOf } from "./items.js";
import type { Message } from "./log.js";
import { theMonster } from "./names.js";
import { type Sentences, say } from "./sentences.js";

const EQUIPPING: Readonly<Record<EquipmentSlot, string>> = {
  weapon: "wield",
  armor: "put on",
  bow: "take up",
  quiver: "fill your quiver with",
};

function an(item: ItemView, view: GameView | undefined): string {
  return anItem(item, view?.behavior);
}

function bare(item: ItemView, view: GameView | undefined): string {
  return itemName(plainItem(item), view?.behavior);
}

function doing(item: ItemView, view: GameView | undefined, verb?: string): Message {
  const deed = verb ?? verbOf(item, view?.behavior).toLowerCase();
  const sentence = `You ${deed} ${an({ ...item, cursed: false }, view)}.`;
  return item.cursed ? say(`${sentence} It is cursed!`, "bad") : say(sentence);
}

type ItemEvent = Exclude<Extract<GameEvent, { item: ItemView }>["type"], "item_lost" | "item_washed_up">;

export const ITEM_SENTENCES: Pick<Sentences, ItemEvent> = {
  item_seen: ({ item }, view) =>
    say(`You see ${an(item, view)}.`, item.type === "amulet" ? "notable" : "plain"),
  item_picked_up: ({ item }, view) =>
    item.type === "amulet"
      ? say(`You take ${an(item, view)}!`, "notable")
      : doing(item, view, item.price ? "buy" : "pick up"),
  item_dropped: ({ item }, view) => doing(item, view, "drop"),
  item_equipped: ({ item, slot }, view) => doing(item, view, EQUIPPING[slot]),
  gear_worn: ({ item }, view) => doing(item, view),
  item_removed: ({ item }, view) =>
    doing(item, view, item.type === "armor" || item.type === "gear" ? "take off" : "put away"),
  item_used: ({ item }, view) => doing(item, view),
  item_lobbed: ({ item }, view) => doing(item, view, "throw"),
  item_crumbled: ({ item }, view) => say(`The ${bare(item, view)} falls to dust in your hand.`, "warning"),
  device_failed: ({ item, isEmpty }, view) =>
    say(`The ${bare(item, view)} ${isEmpty ? "has no charges left" : "does nothing"}.`, "warning"),
  item_identified: ({ item }, view) => {
    // Without a look, it is its plusses that have been learnt.
    const was = bare(item.look ? { ...item, kind: undefined } : item, view);
    return say(`The ${was} is ${an({ ...item, count: 1 }, view)}.`, "notable");
  },
  item_withdrawn: ({ item }, view) => say(`The ${bare(item, view)} is no longer to be had.`),
  stolen: ({ monster, item }, view) => say(`${theMonster(monster)} steals ${an(item, view)}!`, "bad"),
  monster_took: ({ monster, item }, view) =>
    say(`${theMonster(monster)} picks up ${an(item, view)}.`, "warning"),
};
