import { behaviorOf } from "@amulets/content";
import { newGame } from "@amulets/engine";
import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { BAZAAR, HUNGER } from "../expert/testing/bazaar.js";
import { appraisalOf } from "./appraisal.js";
import { figureOf, specimenOf, withStat } from "./figure.js";

function appraising(...sets: string[]) {
  const data = testContent(sets, BAZAAR);
  const appraisal = appraisalOf(data, data.classes[0]!);
  const kindOf = (id: string) => data.items.find((kind) => kind.id === id)!;
  return {
    data,
    appraisal,
    kindOf,
    behavior: behaviorOf(data),
    worn: (id: string, bonus = 0) => appraisal.worn({ ...specimenOf(kindOf(id), bonus), kind: kindOf(id) }),
    saving: (id: string, how: "use" | "throw" = "use") => appraisal.inFight(kindOf(id), how).saving,
  };
}

describe("appraisal", () => {
  const { data, appraisal, behavior, kindOf, worn, saving } = appraising(HUNGER);

  it("ranks gear by its numbers, its plus and its triggers", () => {
    const edges = [worn("nettles"), worn("bauble"), worn("warding"), worn("bulwark")].map(({ edge }) => edge);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    expect([Math.sign(edges[0]!), edges[1], Math.sign(edges[2]!)]).toEqual([-1, 0, 1]);
    expect(worn("thorns").edge).toBeGreaterThan(0.1);
    expect(worn("knife", 2).edge).toBe(worn("club").edge);
  });

  it("sees what gear does in a crowd, and by the abilities that it gives", () => {
    const edge = (set: string) => appraising(set, "effect.blast.spares_user=yes").worn("bauble").edge;
    expect(edge("gear.bauble.on_kill=blast")).toBeGreaterThan(0.05);
    expect(edge("gear.bauble.abilities=dart")).toBeGreaterThan(0.1);
  });

  it("finds that gear does more on a hero whom it suits", () => {
    const nerved = appraising("gear.thorns.on_hurt=riposte");
    const { hero } = newGame(nerved.data, { seed: 1, classId: "plain" }).view;
    const thorns = { ...specimenOf(nerved.kindOf("thorns")), kind: nerved.kindOf("thorns") };
    const edgeWith = (nerve: number) =>
      nerved.appraisal.fitted(withStat(figureOf(hero), "nerve", nerve), [thorns], 1)[0];
    expect(edgeWith(0)).toBe(0);
    expect(edgeWith(3)).toBeGreaterThan(0.1);
  });

  it("finds what runs down and kills, what feeds it, and what feeds on it", () => {
    expect(appraisal.needs).toMatchObject([{ stat: "vigor", limit: 0 }]);
    expect(appraisal.needs[0]!.rate).toBeCloseTo(-1, 1);
    expect(appraisal.aftermath(kindOf("loaf")).nourishment[0]).toBeCloseTo(400, -1);
    expect(appraisal.aftermath(kindOf("hide")).nourishment).toEqual([0]);
    expect(worn("gluttony").upkeep).toBeCloseTo(1, 1);
    expect(appraising().appraisal.needs).toEqual([]);
  });

  it("tells what helps in a fight from what harms and what does nothing", () => {
    const savings = [
      saving("sparking"),
      saving("numbing"),
      saving("bomb", "throw"),
      saving("goading"),
      saving("bane"),
    ];
    expect(savings.map(Math.sign)).toEqual([1, 1, 1, -1, -1]);
    expect(saving("map_floor")).toBe(0);
  });

  it("weighs statuses and ground", () => {
    expect(["quick", "dazed"].map((id) => Math.sign(appraisal.status(behavior.statuses.get(id)!)))).toEqual([
      1, -1,
    ]);
    expect(appraisal.hazard(behavior.terrains.get("coals")!)).toEqual({
      cost: expect.closeTo(2 / 40),
      worst: 2,
      carriesOff: false,
    });
    expect(appraisal.hazard(behavior.fields.get("fumes")!).worst).toBe(2);
    expect(data.traps.filter((trap) => appraisal.hazard(trap).carriesOff).map(({ id }) => id)).toEqual([
      "teleport",
      "trapdoor",
    ]);
  });

  it("gives the same answers in any order", () => {
    const answers = (order: "toReversed" | "slice") => {
      const {
        data: content,
        appraisal: fresh,
        behavior: all,
        worn: wearing,
      } = appraising(HUNGER, "monster.imp.damage=1 6");
      const questions: (() => unknown)[] = [
        ...content.items.map(
          (kind) => () =>
            "effect" in kind ? [fresh.inFight(kind, "use"), fresh.aftermath(kind)] : wearing(kind.id),
        ),
        ...[...content.traps, ...all.terrains.values(), ...all.fields.values()].map(
          (ground) => () => fresh.hazard(ground),
        ),
        ...[...all.statuses.values()].map((status) => () => fresh.status(status)),
        ...content.monsters.map((kind) => () => fresh.temper(kind)),
      ];
      return questions[order]()
        .map((ask) => ask())
        [order]();
    };
    expect(answers("toReversed")).toEqual(answers("slice"));
  });
});
