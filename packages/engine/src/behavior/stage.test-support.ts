import { FROST, inBrief } from "../testing/frost.js";
import { Scenario, type Setup } from "../testing/scenario.js";

interface Staging extends Setup {
  /** More records, in brief. */
  readonly effects?: string;
  readonly statuses?: string;
  readonly rules?: string;
}

/** A room with `rows` inside it, under the frost mod. The hero has a scroll named for each effect in `pack`. */
export function stage(rows: string | readonly string[], staging: Staging = {}): Scenario {
  const { effects = "", statuses = "", rules = "", pack = [] } = staging;
  const inside = [rows].flat();
  const wall = "#".repeat(inside[0]!.length + 2);
  const scrolls = [...new Set(pack)].map((id) => `scroll ${id} like=heal; effect=${id}`);
  const mod = {
    ...FROST,
    "effects.txt": `${FROST["effects.txt"]}\n${inBrief(effects)}`,
    "statuses.txt": `${FROST["statuses.txt"]}\n${inBrief(statuses)}`,
    "items.txt": inBrief(scrolls.filter((each) => !each.startsWith("scroll heal ")).join("\n")),
    "rules.txt": rules,
  };
  const game = new Scenario([wall, ...inside.map((row) => `#${row}#`), wall], { ...staging, mod });
  for (const id of pack) game.state.identified.add(id);
  return game;
}
