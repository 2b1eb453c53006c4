import { describe, expect, it } from "vitest";
import { BAZAAR } from "./testing/bazaar.js";
import { records, type Scene, Stage } from "./testing/stage.js";

const corridor = (middle: string) => ["#".repeat(middle.length), middle, "#".repeat(middle.length)];
const room = (...rows: string[]) => ["#".repeat(rows[0]!.length), ...rows, "#".repeat(rows[0]!.length)];
const staged = (rows: readonly string[], scene: Scene = {}) =>
  new Stage(rows, {
    ...scene,
    mod: { ...BAZAAR, ...scene.mod },
    sets: ["monster.imp.traits=never_flees", ...(scene.sets ?? [])],
  });
const depthAfter = (stage: Stage, decisions: number) => {
  stage.play(decisions);
  return stage.game.view.depth;
};

describe("wind-ups", () => {
  it("are dodged, and the monster is killed between them", () => {
    const stage = staged(room("#.....#", "#.@i..#", "#.....#"), {
      sets: ["monster.imp.abilities=slam", "monster.imp.hp=20"],
    });
    expect(stage.play(20)).toContain("gets out of harm's way");
    expect(stage.game.view.kills.get("imp")).toBe(1);
    expect(stage.health).toBeGreaterThan(20);
  });

  it("of a monster that never moves are put an end to", () => {
    const stage = staged(room("#......#", "#@>..i.#", "#......#"), {
      sets: ["monster.imp.is=stationary", "monster.imp.abilities=dart", "ability.dart.windup=1"],
    });
    stage.play(30);
    expect([stage.game.view.kills.get("imp"), stage.health]).toEqual([1, 40]);
  });
});

describe("fields", () => {
  const gassed = (rows: readonly string[]) =>
    staged(rows, {
      health: 20,
      sets: ["trap.dart.effect=fume", "trap.dart.damage=0 0"],
      legend: { "^": { trap: "dart" } },
    });

  it("are left, not rested in", () => {
    const stage = gassed(corridor("#@^....>#"));
    stage.game.act({ type: "step", direction: "east" });
    expect(stage.play(1)).toEqual(["gets out of harm's way"]);
    stage.play(30);
    expect(stage.health).toBeGreaterThanOrEqual(18);
  });

  it("that bar the way are waited out", () => {
    const stage = staged(corridor("#@.i..>#"), {
      sets: [
        "monster.imp.hp=1",
        "monster.imp.on_death=fume",
        "effect.fume.to=self",
        "effect.fume.strength=20",
      ],
    });
    expect(stage.play(60)).toContain("waits for the way to clear");
    expect([stage.game.view.depth, stage.health]).toEqual([2, 40]);
  });

  it("that the ground keeps giving off are not waited for", () => {
    const stage = staged(corridor("#@....,..>#"), { sets: ["terrain.coals.emits=fumes:4"] });
    expect(stage.play(200)).not.toContain("waits for the way to clear");
    expect(stage.game.view.depth).toBe(2);
  });
});

describe("terrain", () => {
  it("that hurts is walked round, or else crossed", () => {
    const [round, across] = [room("#@,,,>#", "#.....#"), corridor("#@,,,>#")].map((rows) =>
      staged(rows, { sets: ["rules.heal_every=1000"] }),
    );
    expect([round, across].map((stage) => [depthAfter(stage!, 20), stage!.health])).toEqual([
      [2, 40],
      [2, 34],
    ]);
  });

  it("that can't be entered is walked round", () => {
    expect(depthAfter(staged(room("#@~>#", "#.~.#", "#...#")), 8)).toBe(2);
  });

  it("that is locked is opened, once the key has been fetched", () => {
    const stage = staged(corridor("#y....@.=.>#"), { legend: { y: { item: "latchkey" } } });
    expect(depthAfter(stage, 25)).toBe(2);
  });

  it("has its corners gone round where they block", () => {
    const rows = ["#######", "#@.####", "##.i..#", "#####>#", "#######"];
    const stage = staged(rows, { mod: { "rules.txt": "[mechanics]\ncorners = block\n" } });
    const decisions = stage.play(100).length;
    expect([stage.game.view.depth, stage.game.view.turn]).toEqual([2, decisions]);
  });
});

describe("what isn't as it seems", () => {
  it("such as a monster in disguise is fought once it shows itself", () => {
    const stage = staged(corridor("#@..z.>#"), { sets: ["monster.imp.is=disguised"] });
    expect([depthAfter(stage, 200), stage.game.view.kills.get("imp")]).toEqual([2, 1]);
  });

  it("doesn't keep one who sees things from the Amulet", () => {
    const stage = staged(room("#@..i...#", "#.t...A>#"), { depth: 3, legend: { t: { item: "tonic" } } });
    stage.state.hero.conditions.dreaming = 1000;
    expect([depthAfter(stage, 200), stage.game.view.hero.amulets]).toEqual([4, 1]);
  });

  it("such as an ally is neither fought nor shot through", () => {
    const stage = staged(corridor("#@k...i>#"), {
      kit: "bow arrow:30",
      sets: ["monster.keeper.is=ally", "monster.keeper.hp=99"],
    });
    const reasons = stage.play(60);
    expect(reasons.filter((reason) => reason.includes("keeper"))).toEqual([]);
    expect([stage.game.view.depth, stage.game.view.hero.equipment.quiver?.count]).toEqual([2, 30]);
  });
});

describe("rest", () => {
  const rested = (...sets: string[]) => {
    const effects = records("all: id = nap; do = knit tire");
    const mod = { "effects.txt": BAZAAR["effects.txt"] + effects };
    const stage = staged(corridor("#@>#"), { health: 10, mod, sets: ["effect.knit.amount=1", ...sets] });
    stage.play(500);
    return stage.health;
  };

  it("is broken off for a shooter that it can't see", () => {
    const stage = staged(corridor("#>........@..s#"), {
      health: 30,
      sets: ["monster.slinger.is=invisible rooted", "rules.heal_every=50"],
      options: { shelter_below: 0 },
    });
    expect(depthAfter(stage, 2000)).toBe(2);
  });

  it("is cut short where it runs up a count", () => {
    expect(rested("class.plain.on_wait=knit")).toBeGreaterThanOrEqual(38);
    expect(rested("class.plain.on_wait=nap")).toBeLessThanOrEqual(34);
  });
});

describe("levels", () => {
  it("make a sleeper worth waking", () => {
    const kills = (mod: Scene["mod"]) => {
      const stage = staged(room("#@>.......z#"), {
        mod,
        sets: ["monster.imp.xp=5", "rules.wake_one_in=10000"],
      });
      stage.play(100);
      return stage.game.view.kills.get("imp");
    };
    expect([kills({}), kills({ "levels.txt": records("level: id = 2; xp = 10") })]).toEqual([undefined, 1]);
  });
});
