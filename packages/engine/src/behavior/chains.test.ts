import { describe, expect, it } from "vitest";
import { stage } from "../behavior/stage.test-support.js";

const zap = (rows: string | string[], effects: string, set: string[] = []) => {
  const game = stage(rows, { effects, set, pack: ["zap"] });
  const events = game.use("zap", game.monsters[0]?.cell ?? game.hero.cell + 3);
  return { game, events, healths: [game.hero, ...game.monsters].map(({ health }) => health) };
};

describe("a bolt", () => {
  it("flies on past one that it misses", () => {
    expect(zap("@.pi", "bolt zap damage=4; hits=other.is(imp)", ["monster.imp.is=helpless"]).healths).toEqual(
      [40, 30, 8],
    );
  });

  it("bounces back from a wall, and may strike its user", () => {
    expect(zap("@.p", "bolt zap damage=4; range=5; bounces=yes; hits=other.is(hero)").healths).toEqual([
      36, 30,
    ]);
    expect(zap("@.p", "bolt zap damage=4; range=4; bounces=yes; hits=other.is(hero)").healths).toEqual([
      40, 30,
    ]);
  });

  it("carries its user to its target, or up to a creature", () => {
    for (const [rows, x] of [
      ["@.....", 4],
      ["@..p..", 3],
    ] as const) {
      const { game } = zap(rows, "bolt zap carries=yes");
      expect(game.placeOf(game.hero)).toEqual([x, 1]);
    }
  });

  it("may go unnoticed", () => {
    const set = ["wake_one_in=1000000"];
    expect(zap("@..z", "bolt zap then=chill; unnoticed=yes", set).game.monster.state).toBe("asleep");
    expect(zap("@..z", "bolt zap then=chill", set).game.monster.state).toBe("hunting");
  });

  it("has its on_ground at each cell, and has then worked", () => {
    const { game, events } = zap("@....", "drop sow item=gold; count=2\nbolt zap range=3; on_ground=sow");
    expect(game.view.piles.map(({ item, cell }) => [item.count, game.view.map.xOf(cell)])).toEqual([
      [2, 2],
      [2, 3],
      [2, 4],
    ]);
    expect(events.at(-1)).toMatchObject({ type: "effect_applied", worked: true });
  });

  it("may fetch its victim, make it anew, or put it to sleep", () => {
    const fetched = zap("@...p", "teleport come beside=yes\nbolt zap then=come").game;
    expect(fetched.placeOf(fetched.monster)).toEqual([2, 1]);
    const remade = zap(
      "@...p",
      "transform remake monster=imp; fresh=yes\nbolt zap damage=9; then=chill remake",
      ["wake_one_in=1000000"],
    ).game;
    expect(remade.view.monsters).toMatchObject([
      { kind: { id: "imp" }, health: 12, asleep: true, statuses: [] },
    ]);
    expect(
      zap("@...h", "rouse lull state=asleep\nbolt zap then=lull", ["wake_one_in=1000000"]).game.monster.state,
    ).toBe("asleep");
  });
});

describe("a chain", () => {
  it("takes its 'else' when a step isn't tried or fails, and says what a [say] does", () => {
    const saidBy = (keys: string) =>
      zap("@", `say yes message=Yes.\nsay no message=No.\n${keys}; then=yes; else=no`).events.flatMap(
        (event) => (event.type === "said" ? event.effect.message : []),
      );
    expect(
      [
        "heal zap amount=1",
        "heal zap amount=1; when=depth > 1",
        "heal zap amount=1; chance=0",
        "cure zap status=blind",
      ].map(saidBy),
    ).toEqual([["Yes."], ["No."], ["No."], ["No."]]);
  });

  it("gives a timeless status, which lasts until it is cured and may take qualities away", () => {
    const game = stage("@", {
      statuses: "status earthed timeless=yes; lacks=flies",
      effects: "give earth status=earthed; turns=1\ncure free status=earthed",
      pack: ["earth", "free"],
      set: ["class.plain.is=flies"],
    });
    game.use("earth");
    game.wait(9);
    expect(game.view.hero.is("flies")).toBe(false);
    game.use("free");
    expect(game.view.hero.is("flies")).toBe(true);
  });

  it("can't leave the hero helpless for ever by a timeless status", () => {
    const game = stage("@", {
      statuses: "status stone timeless=yes; is=helpless",
      effects: "give gaze status=stone; turns=5",
      pack: ["gaze"],
    });
    game.use("gaze");
    expect([game.view.turn, game.view.hero.statuses]).toEqual([6, []]);
  });

  it("shows or steals only what is magic, or of some families", () => {
    const legend = { c: { item: "coat" } };
    const shown = (keys: string) => {
      const game = stage("@#!c", { legend, effects: `reveal show ${keys}`, pack: ["show"] });
      game.use("show");
      return game.view.piles.map(({ item }) => item.type);
    };
    expect([shown("what=magic"), shown("what=items; families=armor")]).toEqual([["potion"], ["armor"]]);
    const game = stage("@h", {
      effects: "steal rob what=magic",
      found: ["coat", "tonic"],
      set: ["monster.imp.on_hit=rob"],
    });
    game.wait(3);
    expect(game.carried).toEqual(["coat"]);
  });

  it("summons out of sight, already hunting", () => {
    const game = stage(["@#.", "##."], {
      effects: "summon call monster=imp; elsewhere=yes; state=hunting",
      pack: ["call"],
      set: ["map_width=26", "map_height=12", "cave_floors=none"],
    });
    game.use("call");
    expect([
      game.view.monsters,
      game.state.floor.monsters.map(({ cell }) => game.view.map.xOf(cell)),
    ]).toEqual([[], [3]]);
  });
});

describe("a trigger", () => {
  const courageAfter = (key: string, hits: string, more: string = "") => {
    const game = stage("@h", {
      rules: `[combat]\nhits = ${hits}\n${more}`,
      set: [
        `class.plain.${key}=embolden`,
        "effect.embolden.to=self",
        "item.club.damage=1 then 1",
        "monster.imp.damage=1 then 1 then 1",
      ],
    });
    game.step("east");
    return (game.view.hero.stats.get("courage")! - 10) / 2;
  };

  it.each([
    ["on_hit", 2, 0],
    ["on_miss", 0, 2],
    ["on_attack", 1, 1],
    ["on_attacked", 1, 1],
    ["on_damaged", 3, 0],
    ["on_arrive", 1, 1],
  ])("%s runs %i times if all blows land, and %i if none does", (key, landing, missing) => {
    expect([courageAfter(key, "1"), courageAfter(key, "0")]).toEqual([landing, missing]);
  });

  it("runs once for all the blows of an action if [combat] says so", () => {
    expect([
      courageAfter("on_hit", "1", "triggers = once"),
      courageAfter("on_miss", "0", "triggers = once"),
    ]).toEqual([1, 1]);
  });
});
