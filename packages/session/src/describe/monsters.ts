import { type Range, statsIn, traitsOf } from "@amulets/content";
import { type GameView, type MonsterView, matchupIn, type Outcomes, type Windup } from "@amulets/engine";
import {
  type Badge,
  capitalized,
  counted,
  type Message,
  monsterSprite,
  moodOf,
  nameOfRecord,
  rangeText,
} from "@amulets/renderers";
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

const WINDING_UP: Badge = { glyph: "!", color: { red: 255, green: 110, blue: 90 } };

function isAllied({ allies }: GameView, { cell }: MonsterView): boolean {
  return allies.some((ally) => ally.cell === cell);
}

export function monsterLine(view: GameView, monster: MonsterView): MonsterLine {
  const { id, cell, kind, health, maxHealth } = monster;
  const odds = oddsAgainst(view, monster, "rough");
  const worst = worstAttackOf(odds);
  const isAlly = isAllied(view, monster);
  const { windup } = monster;
  const threat =
    windup && line(`${capitalized(nameOfRecord(windup.ability))} in ${windup.actionsLeft}`, "bad");
  return {
    id,
    cell,
    name: kind.name,
    sprite: monsterSprite(kind),
    health,
    maxHealth,
    mood: moodOf(monster),
    conditions: [...(threat ? [{ ...threat, badge: WINDING_UP }] : []), ...conditionsOf(monster)],
    hitsNeeded: hitsNeeded(odds, health) ?? "can't be hurt",
    damage: worst && rangeText(worst),
    isAlly,
    isDeadly: !isAlly && worst !== undefined && worst.high * odds.monsterActions >= view.hero.health,
  };
}

export function describeMonster(view: GameView, monster: MonsterView): Description {
  const { kind, health, maxHealth, statuses, speed, windup } = monster;
  const mood = moodOf(monster);
  const lines = [
    line(`${woundsOf(monster)} (${health}/${maxHealth})${mood ? `, ${mood}` : ""}.`),
    ...(windup ? [line(windupText(windup), "bad")] : []),
    ...(isAllied(view, monster)
      ? [line("On your side. Step into it to change places.", "good")]
      : fightLines(view, monster)),
    ...statLines(view, monster),
    ...statusLines(statuses, view.behavior, "it"),
    ...speedLines(speed),
    ...flavorOf(kind),
    ...natureLines(kind, view.behavior, "it"),
  ];
  return { title: capitalized(kind.name), sprite: monsterSprite(kind), lines };
}

/** "Slam comes after your next action." */
export function windupText({ ability, actionsLeft }: Pick<Windup, "ability" | "actionsLeft">): string {
  const when = actionsLeft === 1 ? "after your next action" : `in ${counted(actionsLeft, "turn")}`;
  return `${capitalized(nameOfRecord(ability))} comes ${when}.`;
}

/** Its level in a game with levels, and those of the shown stats in which it isn't as usual. */
function statLines(view: GameView, monster: MonsterView): Message[] {
  const { behavior } = view;
  const hasLevels = behavior.levels.size > 0;
  const own = statsIn(monster.kind);
  const added = monster.statuses
    .flatMap(({ kind }) => statsIn(kind))
    .concat(traitsOf(monster.kind, behavior).flatMap(({ trait }) => statsIn(trait)));
  const facts = [...behavior.stats.values()].flatMap((stat) => {
    const { id, shown, start, least, most } = stat;
    const base = own.find((each) => each.id === id)?.amount ?? start;
    const sum = added.reduce(
      (all, each) => all + (each.id === id ? each.amount : 0),
      base + (monster.raised.get(id) ?? 0),
    );
    const isTold = id === "level" ? hasLevels || shown : shown && sum !== start && !TOLD_ELSEWHERE.has(id);
    return isTold ? `${nameOfRecord(stat).toLowerCase()} ${Math.max(least, Math.min(most, sum))}` : [];
  });
  const reward =
    hasLevels &&
    monster.kind.reward &&
    !isAllied(view, monster) &&
    matchupIn(view, monster).reward.outcomes();
  if (reward) facts.push(`worth ${rangeText(reward)} experience`);
  return facts.length > 0 ? [line(`${capitalized(facts.join(", "))}.`)] : [];
}

const TOLD_ELSEWHERE: ReadonlySet<string> = new Set(["health", "max_health", "speed", "xp", "gold"]);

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
    monsterBlows.length > 0 &&
      line(
        `${totalOf(monsterBlows).high > 0 ? `It hits you for ${blows}` : "Its touch does no damage"}${aimOf(monsterBlows)}.`,
      ),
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
