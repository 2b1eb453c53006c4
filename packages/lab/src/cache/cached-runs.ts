import type { RunPlan } from "@amulets/bot";
import type { Batch, RunRecord } from "../batch/batch.js";
import { Library } from "./library.js";
import { Notebook } from "./notebook.js";
import { playLegs, recordAfter } from "./play-legs.js";
import type { RunStore } from "./run-store.js";
import { WatchedContent } from "./watched-content.js";

/** Gives what plays a built-in player's runs of a batch, but for the legs that the store already has. */
export function cachedRuns(batch: Batch, store: RunStore): (plan: RunPlan) => Promise<RunRecord> {
  const { data, seeds: _seeds, classes: _classes, skip: _skip, playerOptions: _given, ...manner } = batch;
  const content = new WatchedContent(data);
  const asked = Object.entries(manner).filter(([, value]) => value !== undefined && value !== false);
  let library: Library | undefined;
  let notebook: Notebook | undefined;

  return async (plan) => {
    library ??= await Library.open(
      store,
      JSON.stringify([asked.sort(), plan.options, content.outline]),
      content.values,
    );
    const run = `${plan.seed}-${plan.classId}`;
    const sound = await library.soundLegsOf(run);
    const known = recordAfter(sound.at(-1));
    if (known !== undefined) return known;
    notebook ??= new Notebook(library, content);
    await notebook.read();
    const legs = [...sound, ...playLegs(content, plan, batch, sound.at(-1))];
    await library.keep(run, legs);
    await notebook.keep();
    return recordAfter(legs.at(-1))!;
  };
}
