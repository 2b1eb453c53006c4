import { type Action, type GameView, isAimed } from "@amulets/engine";
import { anItem } from "./items.js";
import { nameOfRecord, theMonster } from "./names.js";

/** An action in a few words, from the view before it is played: "attacks the rat", "uses an amber potion". */
export function describeAction(action: Action, view: GameView): string {
  const monsterOn = (cell: number): string | undefined => {
    const monster = view.monsters.find((each) => each.cell === cell);
    return monster && theMonster(monster);
  };
  const at = (cell: number): string => monsterOn(cell) ?? `${view.map.xOf(cell)},${view.map.yOf(cell)}`;
  const { pack, worn, abilities } = view.hero;
  const item = (slot: number, among = pack): string => {
    const held = among[slot];
    return held ? anItem(action.type === "drop" ? held : { ...held, count: 1 }, view.behavior) : "nothing";
  };
  switch (action.type) {
    case "step": {
      const victim = monsterOn(view.map.neighbor(view.hero.cell, action.direction));
      return victim ? `attacks ${victim}` : `steps ${action.direction}`;
    }
    case "wait":
      return "waits";
    case "search":
      return "searches";
    case "close":
      return `closes the door to the ${action.direction}`;
    case "descend":
      return "takes the stairs";
    case "ascend":
      return "climbs the stairs";
    case "remove":
      return `takes off ${item(action.slot, worn)}`;
    case "ability": {
      const kind = abilities[action.slot]?.kind;
      if (kind === undefined) return "uses nothing";
      const aim = isAimed(kind.effect, view.behavior) ? action.target : undefined;
      return `uses ${nameOfRecord(kind)}${aim === undefined ? "" : ` at ${at(aim)}`}`;
    }
    case "pick_up":
      return `picks up ${view.itemHere ? anItem(view.itemHere, view.behavior) : "nothing"}`;
    case "drop":
      return `drops ${item(action.slot)}`;
    case "use":
      return `uses ${item(action.slot)}`;
    case "fire":
      return `fires at ${at(action.target)}`;
    case "throw":
      return `throws ${item(action.slot)} at ${at(action.target)}`;
    case "cast": {
      const { spell } = view.hero;
      if (spell === undefined) return "casts nothing";
      const casts = `casts ${nameOfRecord({ id: spell })}`;
      return isAimed(spell, view.behavior) ? `${casts} at ${at(action.target)}` : casts;
    }
    case "confirm":
      return "says yes";
    case "aim":
      return `aims at ${at(action.target)}`;
    case "choose":
      return `${view.question?.type === "choose_item" ? "chooses" : "identifies"} ${item(action.slot, [...pack, ...worn])}`;
    case "cancel":
      return "says no";
  }
}
