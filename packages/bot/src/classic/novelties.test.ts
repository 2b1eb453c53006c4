import { type Hero, newCustomGame, type Placement, stateOf } from "@amulets/engine/inspect";
import { testContent } from "@amulets/testing/game";
import { expect, it } from "vitest";
import { Autopilot } from "../autopilot.js";
import { classicPlayer } from "./classic-player.js";

const records = (...lines: string[]) => lines.map((line) => line.replaceAll("; ", "\n")).join("\n");
const mod = {
  "effects.txt": records(
    "[heal]; id = mend; amount = 9",
    "[all]; id = cordial; do = mend",
    "[raise]; id = toughen; stat = max_health; amount = 2",
    "[bolt]; id = ember; element = fire; damage = 4",
    "[burst]; id = flare; damage = 4; radius = 1",
    "[hurt]; id = ache; damage = 1; when = self.health > 20",
  ),
  "statuses.txt": records(
    "[trait]; id = timid; is = afraid",
    "[trait]; id = caster; casts = ember; cast_every = 0",
  ),
};
const legend: Record<string, Placement> = { p: { monster: "post" }, i: { monster: "imp", state: "hunting" } };

function start(row: string, sets: string[], hero: Partial<Hero> = {}) {
  const data = testContent(sets, mod);
  const wall = "#".repeat(row.length + 2);
  const game = newCustomGame(data, {
    seed: 1,
    classId: "plain",
    drawing: { rows: [wall, `#${row}#`, wall], legend },
  });
  Object.assign(stateOf(game).hero, hero);
  return { view: game.view, autopilot: new Autopilot(data, game, classicPlayer) };
}

const holding = (effect: string) => ["class.plain.kit=tonic", `item.tonic.effect=${effect}`];
const casting = (effect: string) => ["class.plain.gifts=caster", `trait.caster.casts=${effect}`];

it.each<[string, string[], number, string]>([
  ["@p", holding("cordial"), 10, "drinks, badly hurt"],
  ["@.", holding("toughen"), 40, "takes a lasting gain"],
  ["@..p", holding("ember"), 19, "reads an attack scroll at the post"],
  ["@..p", casting("ember"), 40, "casts ember at the post"],
  ["@p", [...casting("ember"), "monster.post.resists=fire:100"], 40, "attacks the post"],
  ["@.p", casting("flare"), 40, "casts flare at the post"],
  ["@p", casting("flare"), 40, "attacks the post"],
  ["@p", casting("mend"), 10, "heals itself, badly hurt"],
  [
    "@p",
    ["class.plain.gifts=lightning_by_heart", "trait.lightning_by_heart.casts=teleport"],
    40,
    "attacks the post",
  ],
])("in %s, with %j and %d health, %s", (row, sets, health, reason) => {
  expect(start(row, sets, { health }).autopilot.step()?.decision.reason).toBe(reason);
});

it.each<[string, string, string[]]>([
  ["fear of a foe that stays", "p@.>", ["class.plain.gifts=timid"]],
  ["a wound that never mends", "@.>", ["class.plain.on_turn=ache"]],
  ["an invisible foe that outpaces its healing", ">.@i", ["monster.imp.is=invisible"]],
  ["roots", ">@i", ["status.confused.is=rooted", "monster.imp.on_hit=confuse"]],
])("gets past %s", (_what, row, sets) => {
  const { view, autopilot } = start(row, sets, { health: 39 });
  while (view.depth === 1 && view.turn < 600 && autopilot.step());
  expect(view.depth).toBe(2);
});
