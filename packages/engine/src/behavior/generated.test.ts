import type { GameData } from "@amulets/content";
import { QUALITIES } from "@amulets/content";
import { testContent } from "@amulets/testing/game";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Dice } from "../dice.js";
import { imagine } from "../imagine/index.js";
import { type Action, COMPASS, type Game, type GameView, loadGame, saveGame } from "../index.js";
import { newCustomGame, stateOf } from "../inspect/index.js";
import { inBrief } from "../testing/frost.js";

const EFFECT_COUNT = 10;
const words = (...parts: fc.Arbitrary<string | number>[]) => fc.tuple(...parts).map((each) => each.join(""));
const the = fc.constant;
const yes = the("yes");
const some = (keys: Record<string, fc.Arbitrary<string | number>>, requiredKeys: string[] = []) =>
  fc.record(keys, { requiredKeys }).map((given) =>
    Object.entries(given)
      .map(([key, value]) => `${key}=${value}`)
      .join("; "),
  );

const status = fc.constantFrom(
  "s0",
  "s1",
  "s2",
  "s0",
  "s1",
  "s2",
  "asleep",
  "confused",
  "frightened",
  "blind",
  "poisoned",
);
const stat = fc.constantFrom(
  "luck",
  "health",
  "max_health",
  "strength",
  "defense",
  "sight",
  "gold",
  "level",
  "speed",
  "xp",
);
const whose = fc.constantFrom("self", "other");
const { formula } = fc.letrec<{ formula: string }>((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      "1",
      "3",
      "7",
      "999999",
      "2d4",
      "depth",
      "turn",
      "distance",
      "damage",
      "given",
      "plus",
      "count",
      "dx",
      "self.is(seen)",
    ),
    words(whose, the("."), stat),
    words(whose, the(".is("), status, the(")")),
    words(
      the("("),
      tie("formula"),
      fc.constantFrom(" + ", " - ", " * ", " / ", " % ", " < ", " or "),
      tie("formula"),
      the(")"),
    ),
    words(the("(self.level)d("), tie("formula"), the(")")),
    words(the("curve("), tie("formula"), the(")")),
  ),
}));
const amount = fc.oneof(fc.constantFrom("1", "2", "4", "0 3", "2 6"), formula);
const element = fc.constantFrom("fire", "lightning", "poison");
const monster = fc.constantFrom("imp", "post", "slinger");

/** An effect names only those after it, so that none is in a cycle. */
function effect(index: number) {
  const later = Array.from({ length: EFFECT_COUNT - index - 1 }, (_, step) => `e${index + step + 1}`);
  const next = fc.constantFrom(...later, "heal", "teleport", "create_monster", "frighten");
  const verb = (name: string, keys: Parameters<typeof some>[0] = {}, needed: string[] = []) =>
    words(
      the(`${name} e${index} `),
      some(keys, needed),
      the("; "),
      fc.oneof(
        the(""),
        words(some({ to: whose }), the("; then="), next),
        words(some({ when: formula, chance: fc.nat(100), else: next }), the("; then="), next),
      ),
    );
  const two = words(next, the(" "), next);
  return fc.oneof(
    verb("heal", { amount }, ["amount"]),
    verb("hurt", { damage: amount, element }, ["damage"]),
    { weight: 4, arbitrary: verb("give", { status, turns: amount }, ["status", "turns"]) },
    verb("cure", { status }, ["status"]),
    verb("raise", { stat, amount: words(fc.constantFrom("", "-"), formula) }, ["stat", "amount"]),
    verb(index < 2 ? "bolt" : "hurt", { damage: amount, element }, ["damage"]),
    verb(index < 2 ? "burst" : "hurt", { damage: amount, element }, ["damage"]),
    verb("each", { do: two, among: fc.constantFrom("everyone", "foes", "friends") }, ["do"]),
    verb("all", { do: two }, ["do"]),
    verb("one_of", { do: two }, ["do"]),
    verb("push", { steps: fc.integer({ min: -3, max: 3 }) }, ["steps"]),
    verb("summon", { monster, health: amount, each: next, state: the("hunting") }),
    verb("transform", { monster, fresh: yes }),
    verb("steal", { what: fc.constantFrom("gold", "item") }),
    verb("enchant", {
      amount: words(the("0 + "), formula),
      what: fc.constantFrom("all", index < 2 ? "chosen" : "armor"),
      charges: words(the("0 + "), formula),
      trait: the("t0"),
    }),
    verb("drop", { item: fc.constantFrom("gold", "w", "r0"), count: amount }),
    verb("rouse", { state: fc.constantFrom("asleep", "wandering") }),
    verb("teleport", { beside: yes }, ["beside"]),
    index < 2
      ? verb("bolt", { damage: amount, hits: formula, bounces: yes, carries: yes, on_ground: next })
      : verb("say", { message: yes }, ["message"]),
    verb("reveal", { what: the("layout items traps doors") }, ["what"]),
    ...["teleport", "vanish", "curse", "aggravate", "search"].map((name) => verb(name)),
  );
}

const trigger = words(the("e"), fc.nat(EFFECT_COUNT - 1), fc.constantFrom("", " 40"));
const triggers = Object.fromEntries(
  [
    "turn",
    "step",
    "hit",
    "hurt",
    "kill",
    "death",
    "see",
    "miss",
    "attack",
    "attacked",
    "damaged",
    "arrive",
  ].map((when) => [`on_${when}`, trigger]),
);
const bundle = (qualities: string[]) => ({
  ...triggers,
  is: fc.constantFrom(...qualities),
  speed: fc.integer({ min: -100, max: 200 }),
  max_health: fc.integer({ min: -50, max: 20 }),
  sight: fc.integer({ min: -9, max: 3 }),
  strength: fc.integer({ min: -3, max: 3 }),
  abilities: fc.constantFrom("a0", "a1 a0"),
  strays: fc.nat(100),
  strides: the(2),
  move_time: fc.constantFrom(10, 150),
  attack_time: fc.constantFrom(10, 300),
  seeks: the("gold ring"),
  resists: words(element, the(":"), fc.integer({ min: -200, max: 100 })),
});
const qualities = Object.keys(QUALITIES).filter((quality) => quality !== "vault_only");
const statusKeys = some({
  ...bundle(qualities),
  on_end: trigger,
  ends: status,
  again: fc.constantFrom("add", "ignore"),
  timeless: yes,
  lacks: fc.constantFrom(...qualities),
});
const traitKeys = some(bundle(qualities.filter((quality) => quality !== "helpless")));

const anyEffect = words(the("e"), fc.nat(EFFECT_COUNT - 1));
const abilityKeys = words(
  some(
    {
      effect: anyEffect,
      target: fc.constantFrom("foe", "friend", "self"),
      when: formula,
      chance: fc.nat(100),
    },
    ["effect"],
  ),
  fc.constantFrom("", "; windup=1", "; windup=2; cooldown=3", "; free=yes; cooldown=1"),
);
const ringKeys = some({
  ...triggers,
  traits: the("t1"),
  per_plus: words(
    stat.filter((id) => id !== "health"),
    the(":3"),
  ),
  abilities: the("a1"),
  wards: yes,
});
const NAMED = "name=thing; tile=tonic; frequency=1";

/** Mods of the tests' game, with every verb, trigger and quality in any mixture. */
const mods = fc.record({
  "abilities.txt": words(the("ability a0 "), abilityKeys, the("\nability a1 "), abilityKeys).map(inBrief),
  "levels.txt": words(
    the("level 2 xp=1; traits=t0; effect="),
    anyEffect,
    the("\nlevel 5 xp=7; effect="),
    anyEffect,
  ).map(inBrief),
  "families.txt": words(
    the("family ring slot=finger; looks=jade bone; "),
    some({ worn: the(2), known_by: the("identify"), known_after: the(4), wear_turns: the(2) }),
    the("\nfamily wand looks=oak; "),
    some({ known_by: the("success"), plus_known_by: the("identify") }),
    the("\nvariant odd plus=0 + "),
    formula,
  ).map(inBrief),
  "effects.txt": fc
    .tuple(...Array.from({ length: EFFECT_COUNT }, (_, index) => effect(index)))
    .map((lines) => inBrief(lines.join("\n"))),
  "statuses.txt": words(
    ...[0, 1, 2].map((index) => words(the(`status s${index} `), statusKeys, the("\n"))),
    ...[0, 1].map((index) => words(the(`trait t${index} `), traitKeys, the("\n"))),
    the("stat luck most=9\ntable curve values=0:-2 3:5"),
  ).map(inBrief),
  "monsters.txt": words(
    the("monster imp traits=t0:2; hp=3d8; damage="),
    amount,
    the(" then 1; xp=4; "),
    some({ is: fc.constantFrom("wild", "disguised", "relentless") }),
    the("\nmonster post traits+=t1\nmonster slinger "),
    some({ is: the("ally") }),
  ).map(inBrief),
  "classes.txt": fc
    .constantFrom("", "; gifts=t1")
    .map((gifts) => inBrief(`class plain hp=300; kit=club a:9 b:9 c:9 w/odd r0/odd${gifts}`)),
  "items.txt": words(
    the(
      "scroll a like=heal; effect=e0\nscroll b like=heal; effect=e1; on_thrown=e0\nscroll c like=heal; effect=e4; on_thrown=e3",
    ),
    ...[0, 1].map((index) => words(the(`\ngear r${index} ${NAMED}; family=ring; `), ringKeys)),
    the(`\ndevice w ${NAMED}; family=wand; `),
    some(
      { effect: anyEffect, charges: words(the("0 + "), formula), recharge: the(2), charges_per_plus: the(1) },
      ["effect", "charges"],
    ),
    the("\nweapon club "),
    some({ pattern: fc.constantFrom("pierce sweep", "lunge flail"), reach: the(2) }),
  ).map(inBrief),
  "rules.txt": fc.oneof(the(""), words(the("[combat]\nhits = 1d6 > 2\ndamage = roll + "), formula)),
});

const drawing = {
  rows: ["##########", "#@ri..#..#", "#.p$.^+.s#", "#..i..#..#", "##########"],
  legend: {
    i: { monster: "imp" },
    p: { monster: "post" },
    s: { monster: "slinger" },
    "^": { trap: "dart" },
    r: { item: "r1" },
    $: { item: "gold" },
  },
};

function actionFor({ question, choices, canPickUp, monsters, map, hero }: GameView, whim: Dice): Action {
  const target = whim.pick(monsters)?.cell ?? hero.cell + 1;
  if (choices.length > 0) return { type: "choose", slot: whim.pick(choices)! };
  if (question)
    return question.type === "aim" && whim.roll(0, 3) > 0 ? { type: "aim", target } : { type: "cancel" };
  if (canPickUp && whim.oneIn(2)) return { type: "pick_up" };
  if (whim.oneIn(3)) return { type: "use", slot: whim.roll(0, hero.pack.length), target };
  if (whim.oneIn(4))
    return { type: whim.pick(["throw", "ability", "remove"] as const)!, slot: whim.roll(0, 2), target };
  return { type: "step", direction: (whim.oneIn(2) && map.directionTo(target)) || whim.pick(COMPASS)!.name };
}

/** Texts are quicker to compare than values, whose difference is worked out only if there is one. */
function expectSameJson(one: string, other: string) {
  if (one !== other) expect(JSON.parse(one)).toEqual(JSON.parse(other));
  expect(one === other).toBe(true);
}

function expectSound(game: Game) {
  const { hero, floor, nesting } = stateOf(game);
  const numbers = [hero, ...floor.monsters].flatMap(({ health, maxHealth, energy, statuses, raised }) => [
    ...[health, maxHealth, energy],
    ...statuses.map(({ turns }) => turns),
    ...raised.values(),
  ]);
  expect(
    [...numbers, ...game.view.hero.stats.values()].filter((number) => !Number.isSafeInteger(number)),
  ).toEqual([]);
  expect([nesting, floor.dying.length, hero.health > 0 || game.view.ending?.type]).toEqual([
    0,
    0,
    hero.health > 0 || "died",
  ]);
  expect(
    floor.monsters.map(({ cell }) => floor.occupants[cell] !== undefined && cell !== hero.cell),
  ).not.toContain(false);
  expect(floor.occupants.filter(Boolean).length).toBe(floor.monsters.length);
}

function expectExactRewind(data: GameData, view: GameView, whim: Dice) {
  const world = imagine(data, view);
  const trial = (number: number, actions: readonly Action[]) => {
    world.rewind(number);
    const events = actions.map((action) => world.act(action));
    const { health, stats, statuses, pack, worn, abilities } = world.hero;
    return JSON.stringify(
      [
        events,
        world.turn,
        health,
        [...stats],
        statuses,
        pack,
        worn,
        abilities,
        world.monsters.map((each) => ({ ...each, slayer: undefined })),
      ],
      (_key, value) => (value instanceof Map ? [...value] : value),
    );
  };
  const actions = () => Array.from({ length: 4 }, () => actionFor(view, whim));
  const plan = actions();
  const first = trial(1, plan);
  trial(2, actions());
  expectSameJson(trial(1, plan), first);
}

it("whatever passes the check ends, gives whole numbers, plays the same across a save and rewinds exactly", () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(mods, fc.integer({ min: 1, max: 9999 }), (mod, seed) => {
      let data: GameData;
      try {
        data = testContent(
          ["rules.map_width=40", "rules.map_height=24", "rules.created_monsters_most=6"],
          mod,
        );
      } catch (mistake) {
        expect(String(mistake)).toMatch(/first step|the limit is/);
        return fc.pre(false);
      }
      const whim = new Dice(seed);
      const game = newCustomGame(data, { seed, classId: "plain", drawing });
      for (let actions = 0; actions < 30 && game.view.ending === undefined; actions++) {
        const twin = loadGame(data, saveGame(game)).game;
        const action = actionFor(game.view, whim);
        const events = game.act(action);
        expectSameJson(JSON.stringify(twin.act(action)), JSON.stringify(events));
        expectSameJson(saveGame(twin), saveGame(game));
        expectSound(game);
        if (actions % 10 === 3) expectExactRewind(data, game.view, whim);
        for (const { type } of events) seen.add(type);
      }
    }),
    { numRuns: Number(process.env.AMULETS_GENERATED_GAMES ?? 40), endOnFailure: true },
  );
  const rare = [
    "pushed",
    "stolen",
    "monster_transformed",
    "monster_vanished",
    "monster_status_ended",
    "blow_missed",
    "gear_worn",
    "item_lobbed",
    "windup_began",
    "level_reached",
  ];
  expect(rare.filter((type) => !seen.has(type))).toEqual([]);
});
