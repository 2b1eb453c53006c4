import { explainEffectKind, theName } from "@amulets/content";
import type { Cell, GameView, TrapView } from "@amulets/engine";
import { capitalized, heroSprite, monsterSprite, rangeText, trapSprite } from "@amulets/renderers";
import type { Description } from "../state.js";
import {
  abilityLines,
  effectLines,
  namedLines,
  natureLines,
  partsOf,
  speedLines,
  statusLines,
} from "./behavior.js";
import { describeGround } from "./ground.js";
import { describeItem } from "./items.js";
import { flavorOf, isReadable, line, ONE_OF_A_CHOICE, told } from "./lines.js";
import { describeMonster, windupText } from "./monsters.js";
import { experienceOf, shownStatsOf } from "./status.js";

/** All that the hero knows of a cell, the topmost first. */
export function describeCell(view: GameView, cell: Cell): Description[] {
  const { hero } = view;
  const isHere = (thing: { readonly cell: Cell }): boolean => thing.cell === cell;
  const things = [
    ...(isHere(hero) ? [describeHero(view)] : []),
    ...[...view.monsters, ...view.allies].filter(isHere).map((monster) => describeMonster(view, monster)),
    ...view.sensed.filter(isHere).map(({ kind }) => ({
      title: capitalized(kind.name),
      sprite: monsterSprite(kind),
      lines: [line("Sensed, but out of sight.", "hint"), ...natureLines(kind, view.behavior, "it")],
    })),
    ...view.marks.filter(isHere).map((mark) => ({
      title: "Marked ground",
      sprite: undefined,
      lines: [line(windupText(mark), "bad"), ...abilityLines(mark.ability, view.behavior, "it")],
    })),
    ...view.piles.filter(isHere).map(({ item }) => {
      const { lines, ...rest } = describeItem(view, item);
      const isChoice = view.pileChoices.some((cells) => cells.length > 1 && cells.includes(cell));
      return { ...rest, lines: isChoice ? [line(ONE_OF_A_CHOICE, "notable"), ...lines] : lines };
    }),
    ...view.traps.filter(isHere).map((trap) => describeTrap(view, trap)),
  ];
  return [...things, ...describeGround(view, cell, things.length > 0)];
}

function describeHero(view: GameView): Description {
  const { hero, behavior } = view;
  const { classKind, spell } = hero;
  const stats = shownStatsOf(view).flatMap(({ id, name, value }) => [
    line(`${name} ${value}.`),
    ...flavorOf(behavior.stats.get(id)),
  ]);
  // A gift's own spell is told with the gift.
  const isGranted = spell !== undefined && hero.statuses.some(({ kind }) => kind.casts === spell);
  const experience = experienceOf(view);
  const earned = [...behavior.levels.values()]
    .flatMap(({ id, traits = [] }) => (Number(id) <= experience!.level ? traits : []))
    .flatMap(({ id, amount }) => {
      const trait = behavior.traits.get(id)!;
      const parts = partsOf(trait, { behavior, given: amount });
      return namedLines(trait.name, trait.description, parts);
    });
  const lines = [
    line(`Health ${hero.health}/${hero.maxHealth}.`),
    ...(experience ? [line(`Level ${experience.level}, experience ${experience.xp}.`)] : []),
    ...statusLines(hero.statuses, behavior, "you"),
    ...(isGranted ? effectLines(view, spell) : []),
    ...speedLines(hero.speed),
    ...stats,
    ...hero.abilities.flatMap(({ kind }) => abilityLines(kind, behavior, "you")),
    ...natureLines(classKind, behavior, "you", false),
    ...earned,
  ];
  return { title: `You, ${theName(classKind)}`, sprite: heroSprite(classKind), lines };
}

export function describeTrap({ behavior }: GameView, { kind }: Pick<TrapView, "kind">): Description {
  const facts = [
    kind.damage &&
      `Does ${kind.damage.formula ?? rangeText(kind.damage)} damage${kind.ignoresDefense ? "" : ", less your defense"}.`,
    kind.noise > 0 && "Makes a noise that wakes monsters.",
    kind.drops && "Drops you to the next floor.",
  ];
  const effect = kind.effect === undefined ? undefined : behavior.effects.get(kind.effect);
  const explained = kind.effect && explainEffectKind(kind.effect, { behavior, isUnaimed: true });
  const generated = explained ? [line(explained, "warning")] : [];
  const description = effect?.description ?? (isReadable(generated) ? undefined : kind.description);
  const lines = [
    ...facts.flatMap((fact) => (fact ? line(fact, "warning") : [])),
    ...told(description, generated, "warning"),
    ...(description === kind.description ? [] : flavorOf(kind)),
  ];
  return { title: capitalized(kind.name), sprite: trapSprite(kind), lines };
}
