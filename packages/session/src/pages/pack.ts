import type { ItemView } from "@amulets/engine";
import { itemName, itemSprite, verbOf } from "@amulets/renderers";
import type { App } from "../app.js";
import { describeItem, finePrintOf, verbFor } from "../describe/items.js";
import { line } from "../describe/lines.js";
import { gainFrom } from "../describe/merits.js";
import { slotNameOf } from "../describe/status.js";
import { canThrow, isDevice } from "../play/abilities.js";
import type { Purpose } from "../play/orders.js";
import type { Run } from "../play/run.js";
import { trialOf } from "../play/trials.js";
import type { Description } from "../state.js";
import { type Hands, letterOf, throwFrom, use } from "./handling.js";
import type { Entry, Sheet } from "./page-stack.js";

export function openPack(app: App, hands: Hands, purpose: Purpose): void {
  const { view } = hands.run.game;
  const { pack, worn } = view.hero;
  const entries = belongingEntries(hands.run);
  const offer = (
    title: string,
    take: (slot: number) => void,
    suits?: (item: ItemView) => boolean,
  ): Sheet => ({
    ...packSheet(hands.run),
    title,
    entries: pack.flatMap((item, slot) =>
      suits?.(item) === false ? [] : { ...entries[slot]!, run: (): void => take(slot) },
    ),
  });
  const sheets: Record<Purpose, () => Sheet> = {
    // A finger can't hover, so it is shown an item before it uses one. A letter uses it at once.
    use: () => ({
      ...packSheet(hands.run),
      entries: entries.map((entry, index) => ({
        ...entry,
        run: (): void => app.pages.open(() => itemSheet(app, hands, index)),
      })),
      onKey(key: string): boolean {
        const slot = pack.findIndex((_, index) => letterOf(index) === key);
        if (slot >= 0) use(app, hands, slot);
        return slot >= 0;
      },
    }),
    drop: () => offer("Drop what?", (slot) => hands.act({ type: "drop", slot })),
    throw: () =>
      offer(
        "Throw what?",
        (slot) => throwFrom(hands, slot),
        (item) => canThrow(view, item),
      ),
    zap: () =>
      offer(
        `${verbOf(pack.find(isDevice)!, view.behavior)} what?`,
        (slot) => use(app, hands, slot),
        isDevice,
      ),
    remove: () => ({
      id: "pack",
      title: "Take off what?",
      entries: worn.map((_, slot) => ({
        ...entries[pack.length + slot]!,
        heading: undefined,
        key: letterOf(slot),
        run: (): void => hands.act({ type: "remove", slot }),
      })),
    }),
  };
  const sheet = sheets[purpose]();
  app.pages.open(() => sheet);
}

/** The pack, to be read and not used. */
export function packSheet(run: Run): Sheet {
  const { view } = run.game;
  const { pack, packLoad } = view.hero;
  return {
    id: "pack",
    title: "Pack",
    subtitle: `${packLoad} of ${view.rules.packSlots} slots`,
    sections: pack.length === 0 ? [{ lines: [line("The pack is empty.")] }] : [],
    entries: belongingEntries(run),
  };
}

/** The pack, and then what is worn: the slots of a `choose`. */
export function belongingEntries(run: Run): Entry[] {
  const { view } = run.game;
  const { behavior, hero } = view;
  return [...hero.pack, ...hero.worn].map((item, index) => {
    const wornIndex = index - hero.pack.length;
    const gain = gainFrom(view, item);
    const doubt = item.kind ? undefined : trialOf(run.trials, item) === undefined ? "unknown" : "tried";
    return {
      label: itemName(item, behavior),
      heading: wornIndex === 0 ? "In use" : undefined,
      key: letterOf(index),
      sprite: itemSprite(item, behavior),
      note: wornIndex < 0 ? (gain?.text ?? doubt) : slotNameOf(view, item),
      tone: wornIndex < 0 ? gain?.tone : "notable",
      detail: describeCarried(run, item),
    };
  });
}

function describeCarried({ game, trials }: Run, item: ItemView): Description {
  const description = describeItem(game.view, item);
  const trial = trialOf(trials, item);
  return trial
    ? { ...description, lines: [line(`Last time: ${trial}`, "notable"), ...description.lines] }
    : description;
}

/** Past the end of the pack, `slot` goes on through what is worn. */
function itemSheet(app: App, hands: Hands, slot: number): Sheet {
  const { view } = hands.run.game;
  const { pack, worn } = view.hero;
  const item = [...pack, ...worn][slot]!;
  const { title, sprite, lines } = describeCarried(hands.run, item);
  const isWorn = slot >= pack.length;
  const verb = verbFor(view, item);
  const finePrint = finePrintOf(view, item);
  const choices: (Entry | false)[] = [
    isWorn && {
      label: item.type === "armor" || item.type === "gear" ? "Take off" : "Put away",
      key: "w",
      sprite,
      run: (): void => hands.act({ type: "remove", slot: slot - pack.length }),
    },
    !isWorn &&
      verb !== undefined && { label: verb, key: "i", sprite, run: (): void => use(app, hands, slot) },
    !isWorn &&
      canThrow(view, item) &&
      verb !== "Throw" && { label: "Throw", key: "t", run: (): void => throwFrom(hands, slot) },
    !isWorn && { label: "Drop", key: "d", run: (): void => hands.act({ type: "drop", slot }) },
    finePrint.length > 0 && {
      label: "The exact rules",
      key: "x",
      run: (): void => app.pages.open(() => ({ id: "notice", title, sections: [{ lines: finePrint }] })),
    },
  ];
  return { id: "item", title, sections: [{ lines }], entries: choices.filter((entry) => entry !== false) };
}
