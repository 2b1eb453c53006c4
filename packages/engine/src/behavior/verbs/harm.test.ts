import { describe, expect, it } from "vitest";
import { magicDamage, withArticle } from "../../index.js";
import { stage, withScroll, worked } from "../stage.test-support.js";

const HARM = /hurt|bolt|burst|lightning/;

describe("harm is told by its element and its cause", () => {
  it.each([
    ["bolt x element=lightning", "lightning_struck 2,1 3,1 byHero", "lightning 2"],
    ["bolt x element=lightning; cause=spark", "lightning_struck 2,1 3,1 byHero", "effect 2 spark"],
    ["bolt x element=fire", "bolt_flew 2,1 3,1 byHero fire", "effect 2 fire"],
    ["bolt x armored=no", "bolt_flew 2,1 3,1 byHero", "effect 2 magic"],
    ["burst x radius=0; element=fire", "fire_burst 3,1 byHero", "fireball 2"],
    ["burst x radius=0; element=fire; cause=oil", "fire_burst 3,1 byHero", "effect 2 oil"],
    ["burst x radius=0; element=cold", "burst_spread 3,1 byHero cold", "effect 2 frost"],
    ["burst x radius=0; element=lightning", "burst_spread 3,1 byHero lightning", "effect 2 lightning"],
  ])("from the hero: %s", (effect, flight, blow) => {
    const game = withScroll("@.p.", `${effect}; damage=2`);
    expect(game.told(game.use("x", game.monster.cell), HARM)).toEqual([flight, `monster_hurt post ${blow}`]);
  });

  it.each([
    ["hurt x element=fire", "post's fire", "fire post"],
    ["hurt x element=lightning", "post's lightning", "lightning post"],
    ["hurt x element=cold", "post's frost", "effect frost post"],
    ["hurt x element=fire; cause=brand", "post's brand", "effect brand post"],
  ])("from a monster: %s", (effect, cause, harm) => {
    const game = withScroll("@.p", `${effect}; damage=50`, {
      abilities: "ability x effect=x",
      set: ["monster.post.abilities=x"],
    });
    expect(game.told(game.wait(), /hurt|ended/)).toEqual([
      `hero_hurt ${harm} 50 0`,
      `run_ended died a ${cause}`,
    ]);
  });

  it.each([
    ["burst x to=self; element=fire", "own_fireball", "your own fireball"],
    ["burst x to=self; element=cold", "own_effect frost", "frost"],
    ["hurt x element=fire", "own_effect fire", "fire"],
    ["hurt x element=poison", "poison", "poison"],
  ])("to its own user: %s", (effect, harm, cause) => {
    const game = withScroll("@", `${effect}; damage=50`);
    expect(game.told(game.use("x"), /hurt|ended/)).toEqual([
      `hero_hurt ${harm} 50 0`,
      `run_ended died ${cause}`,
    ]);
  });

  it.each([
    ["hurt y armored=no", "own_effect slow rot"],
    ["burst y to=self; element=fire", "own_effect fire"],
  ])("from a status: %s", (effect, harm) => {
    const game = withScroll("@", `give x status=slow_rot; turns=1\n${effect}; damage=2`, {
      statuses: "status slow_rot on_turn=y",
    });
    expect(game.told(game.use("x"), /hurt/)).toEqual([`hero_hurt ${harm} 2 38`]);
  });

  it.each([
    ["element=fire", "stray_fire 2"],
    ["element=cold", "stray_effect 2 frost"],
  ])("between monsters, and wakes no hunter: %s", (keys, blow) => {
    const set = ["monster.post.on_turn=x", "monster.imp.is=helpless"];
    const game = withScroll("@..pi", `burst x to=self; damage=2; ${keys}`, { set });
    expect([game.told(game.wait(), /hurt/), game.monsters[1].state]).toEqual([
      [`monster_hurt imp ${blow}`],
      "wandering",
    ]);
  });

  it("from a trap, with no boost", () => {
    const set = [
      "trap.dart.effect=x",
      "trap.dart.damage=0",
      "trap.dart.ignores_defense=yes",
      "class.plain.boosts=fire:100",
    ];
    const game = withScroll("@^", "burst x damage=2; element=fire; radius=0", { set });
    expect(game.told(game.step("east"), /sprung|hurt|burst/)).toEqual([
      "trap_sprung 2,1 dart",
      "hero_hurt trap dart 0 40",
      "fire_burst 2,1",
      "hero_hurt trap dart 2 38",
    ]);
  });
});

describe("a bolt or a burst", () => {
  const STILL = ["mechanics.wakes=0", "monster.imp.is=helpless"];

  it.each([
    ["burst x radius=0", ["hunting", "wandering"]],
    ["burst x radius=0; noise=1", ["hunting", "asleep"]],
    ["burst x radius=0; unnoticed=yes", ["asleep", "asleep"]],
    ["bolt x noise=1", ["hunting", "asleep"]],
    ["bolt x damage=1", ["hunting", "wandering"]],
  ])("%s leaves its victim and a neighbour %j", (effect, states) => {
    const game = withScroll("@.z.y", effect, { set: STILL });
    game.use("x", game.monster.cell);
    expect(game.monsters.map(({ state }) => state)).toEqual(states);
  });

  it.each([
    ["burst x radius=0", "wandering"],
    ["bolt x noise=9", "wandering"],
    ["bolt x damage=1", "asleep"],
  ])("of a monster's, %s, leaves a sleeper %s, and is an attack", (effect, state) => {
    const set = [...STILL, "monster.post.abilities=x", "monster.post.on_attack=yes"];
    const game = withScroll("z@.p", effect, { set, abilities: "ability x effect=x" });
    expect([game.told(game.wait(), /said/), game.monster.state]).toEqual([["said yes"], state]);
  });

  it.each([
    ["bolt x", "lightning_range=2"],
    ["burst x radius=0", "fireball_range=2"],
  ])("%s has the range of its built-in", (effect, range) => {
    const game = withScroll("@....", effect, { set: [range] });
    expect(game.told(game.use("x", game.cell(5, 1)), HARM)[0]).toMatch(/ 3,1 byHero$/);
  });

  it("from a trigger flies to the other, and strikes nobody between", () => {
    const game = withScroll("@.p.p", "bolt x damage=2", { set: ["class.plain.on_see=x"] });
    expect(game.monsters.map(({ health }) => health)).toEqual([28, 28]);
  });

  it.each([
    ["@...", 4, true],
    ["@..p.", 3, true],
    ["@p..", 1, true],
  ])("that carries its user along %s leaves it at %i", (row, x, result) => {
    const game = withScroll(row, "bolt x carries=yes; pierces=yes; then=yes");
    const events = game.use("x", game.cell(row.length, 1));
    expect([worked(events), game.told(events, /teleported|said/)]).toEqual([
      result,
      [...(x > 1 ? [`teleported 1,1 ${x},1 isRush`] : []), ...(row.includes("p") ? ["said yes"] : [])],
    ]);
  });

  it("bounces from an empty doorway, and passes its user", () => {
    const game = withScroll(".@./.", "bolt x bounces=yes; range=4; hits=0");
    expect(game.told(game.use("x", game.cell(3, 1)), HARM)).toEqual(["bolt_flew 3,1 3,1 2,1 1,1 byHero"]);
  });
});

it("tells of a drain only when a monster's blow heals it", () => {
  const game = stage("@h", { set: ["monster.imp.traits=drains", "monster.imp.damage=4"] });
  game.monster.health = 9;
  expect(game.told(game.wait(3), /drained/)).toEqual(["monster_drained imp 2", "monster_drained imp 1"]);
});

it("gives a designer the damage of a class's magic, and a name's article", () => {
  const { rules, classes } = stage("@").state.data;
  expect(classes.map((each) => magicDamage(rules, each, 9))).toEqual([9, 9, 13]);
  expect(["ogre", "wolf"].map(withArticle)).toEqual(["an ogre", "a wolf"]);
});

describe("a status", () => {
  it.each([
    ["warm", "longest", true, ["condition_began warm 5 isRenewed warm"]],
    ["warm", "add", true, ["condition_began warm 9 warm"]],
    ["warm", "pile_up", true, ["condition_began warm 9 warm"]],
    ["warm", "ignore", false, []],
    ["blind", undefined, true, ["condition_began blind 5"]],
  ])("%s, given again by %s", (id, again, result, story) => {
    const game = withScroll("@", `give x status=${id}; turns=5`, {
      pack: ["x"],
      statuses: "status warm",
      set: again ? [`status.${id}.again=${again}`] : [],
    });
    game.use("x");
    const events = game.use("x");
    expect([worked(events), game.told(events, /condition/)]).toEqual([result, story]);
  });

  it("doesn't end itself, and ticks in the order of its file", () => {
    const game = withScroll(
      "@",
      "all x do=b a c\ngive a status=one; turns=1\ngive b status=two; turns=1\ngive c status=three; turns=1",
      {
        statuses: "status one ends=one\nstatus two\nstatus three",
      },
    );
    expect(game.told(game.use("x"), /ended/)).toEqual(
      ["one", "two", "three"].map((id) => `condition_ended ${id} ${id}`),
    );
  });

  it("names the monster that a trigger gave it to", () => {
    const game = stage("@p", { set: ["class.plain.on_hit=chill"] });
    expect(game.told(game.step("east"), /applied/)).toEqual(["effect_applied chill worked post"]);
  });
});
