import { readReplay } from "@amulets/engine";
import type { Options } from "@amulets/session";
import type { Release } from "../stored/releases.js";
import { SHELVES, Sitting, textsUnder } from "../stored/sitting.js";
import type { Files } from "./files.js";

/** None is the default. */
const OPTIONS: Options = {
  tiles: false,
  sound: false,
  volume: 30,
  shake: false,
  fetchLoot: false,
  hints: false,
  keys: { F2: "search" },
};
const STEPS_LEFT: number = 12;

/** A player's folder. Each shelf has the score, morgue file and replay of a death, and the same run nearly over. */
export function recordSession(release: Release): Promise<Files> {
  const { seed, classId, steps } = readReplay(release.text("play", "died.replay"));
  return release.inCopyOf([], async (home) => {
    for (const shelf of SHELVES) {
      for (const played of [steps, steps.slice(0, -STEPS_LEFT)]) {
        const sitting = await Sitting.open(release, home, shelf);
        await sitting.send({ type: "start", seed, classId });
        await sitting.play(played);
        if (played !== steps) await sitting.send({ type: "set_options", options: OPTIONS });
        await sitting.session.close();
      }
    }
    return Object.fromEntries(Object.entries(textsUnder(home)).map(([name, text]) => [`home/${name}`, text]));
  });
}
