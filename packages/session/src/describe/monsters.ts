import type { Range } from "@amulets/content";
import type { GameView, MonsterView, Outcomes } from "@amulets/engine";
import { capitalized, counted, type Message, monsterSprite, moodOf, rangeText } from "@amulets/renderers";
import type { Description, MonsterLine } from "../state.js";
import { natureLines, speedLines, statusLines } from "./behavior.js";
import { flavorOf, line } from "./lines.js";
import { chanceText, type Odds, oddsAgainst, totalOf } from "./odds.js";
import { conditionsOf } from "./status.js";

/** Nearest first, and then in reading order. */
export function nearestMonsters({ monsters, map, hero }: GameView): MonsterView[] {
  const distance = ({ cell }: MonsterView): number => map.distanceSquared(hero.cell, cell);
  return monsters.toSorted((a, b) => distance(a) - distance(b) || a.cell - b.cell);
}

export function monsterLine(view: GameView, monster: MonsterView): MonsterLine {
  const { id, cell, kind, health, maxHealth } = monster;
  const odds = oddsAgainst(view, monster, "rough");
  const worst = worstAttackOf(odds);
  return {
    id,
    cell,
    name: kind.name,
    sprite: monsterSprite(kind),
    health,
    maxHealth,
    mood: moodOf(monster),
    conditions: conditionsOf(monster),
    hitsNeeded: hitsNeeded(odds, health) ?? "can't be hurt",
    damage: worst && rangeText(worst),
    isDeadly: worst !== undefined && worst.high * odds.monsterActions >= view.hero.health,
  };
}

export function describeMonster(view: GameView, monster: MonsterView): Description {
  const { kind, health, maxHealth, statuses, speed } = monster;
  const mood = moodOf(monster);
  const lines = [
    line(`${woundsOf(monster)} (${health}/${maxHealth})${mood ? `, ${mood}` : ""}.`),
    ...fightLines(view, monster),
    ...statusLines(statuses, view.behavior, "it"),
    ...speedLines(speed),
    ...natureLines(kind, view.behavior, "it"),
    ...flavorOf(kind),
  ];
  return { title: capitalized(kind.name), sprite: monsterSprite(kind), lines };
}

function fightLines(view: GameView, monster: MonsterView): Message[] {
  const odds = oddsAgainst(view, monster, "fine");
  const { heroBlows, monsterBlows, monsterShot, monsterActions } = odds;
  const { ranged } = monster.kind;
  const hits = hitsNeeded(odds, monster.health);
  const worst = worstAttackOf(odds)?.high ?? 0;
  const blows = monsterBlows.map(rangeText).join(" then ");
  const { health } = view.hero;
  return [
    line(hits ? `You kill it in ${hits}${aimOf(heroBlows)}.` : "Your blows can't hurt it."),
    monsterBlows.length > 0 && line(`It hits you for ${blows}${aimOf(monsterBlows)}.`),
    ranged &&
      monsterShot &&
      line(`Its ${ranged.kind}: ${rangeText(monsterShot)}, from ${counted(ranged.range, "step")}.`),
    worst * monsterActions >= health &&
      line(`It could kill you ${worst >= health ? "in one attack" : "before you act again"}!`, "bad"),
  ].flatMap((each) => each || []);
}

/** Nothing where blows never miss. The roll to hit is the same for each blow. */
function aimOf([first]: readonly Outcomes[]): string {
  return first === undefined || first.landing > 0.9999 ? "" : ` (${chanceText(first)} to hit)`;
}

function woundsOf({ health, maxHealth }: MonsterView): string {
  if (health >= maxHealth) return "Unhurt";
  if (health * 3 >= maxHealth * 2) return "Lightly wounded";
  return health * 3 >= maxHealth ? "Wounded" : "Badly wounded";
}

function worstAttackOf({ monsterBlows, monsterShot }: Odds): Range | undefined {
  const melee = monsterBlows.length > 0 ? totalOf(monsterBlows) : undefined;
  return monsterShot && monsterShot.high > (melee?.high ?? -1) ? monsterShot : melee;
}

/** Of the blows that land. Undefined if none can do harm. */
function hitsNeeded({ heroBlows }: Odds, health: number): string | undefined {
  const strongest = Math.max(...heroBlows.map(({ high }) => high));
  const weakest = Math.min(...heroBlows.map(({ low }) => low));
  if (strongest <= 0) return undefined;
  const low = Math.ceil(health / strongest);
  if (weakest === 0) return `${low}+ hits`;
  const high = Math.ceil(health / weakest);
  return high === 1 ? "1 hit" : `${rangeText({ low, high })} hits`;
}
