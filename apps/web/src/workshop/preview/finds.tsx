import { isPlanned, itemChances, itemsOf, trapChances } from "@amulets/workshop";
import type { JSX } from "preact";
import { RecordChips } from "../parts/record-chips.js";
import { chipsOf, Explanation } from "./behavior.js";
import { CountedOdds, Odds } from "./odds.js";
import type { PreviewProps } from "./preview-props.js";
import { FindOnFloor, TryBar, TryOnFoe } from "./try-bar.js";

/** What an item or a trap does, and how likely it is to be found. */
export function FindPreview({ check, subject }: PreviewProps): JSX.Element {
  return (
    <>
      <TryBar subject={subject} label="Try it in a room">
        {subject.collection === "item" && <TryOnFoe subject={subject} />}
      </TryBar>
      <Explanation check={check} subject={subject} />
      {isPlanned(check.partial) ? (
        <CountedOdds subject={subject} />
      ) : (
        <Frequency check={check} subject={subject} />
      )}
    </>
  );
}

function Frequency({ check: { partial: data }, subject }: PreviewProps): JSX.Element {
  const item = subject.collection === "item" ? data.items.find(({ id }) => id === subject.id) : undefined;
  const chances = item
    ? itemChances(data, item)
    : trapChances(data, data.traps.find(({ id }) => id === subject.id)!);
  if ((item?.type === "gold" || item?.type === "amulet") && chances.inARun === 0) {
    return (
      <p class="soft">
        The rules place it, not its frequency: gold in piles on every floor, and prizes on the amulet_floors.
      </p>
    );
  }
  return (
    <Odds
      chances={chances}
      subject={subject}
      note="Of at least one lying there. Those in vaults come on top."
    />
  );
}

/** A family or a variant, with its items. */
export function SortPreview({ check, subject }: PreviewProps): JSX.Element {
  const items = itemsOf(check.partial, subject).map(({ id }) => ({ collection: "item", id }));
  return (
    <>
      {items.length > 0 && (
        <TryBar subject={subject} label="Try them in a room">
          <TryOnFoe subject={subject} />
        </TryBar>
      )}
      <Explanation check={check} subject={subject} />
      <RecordChips heading="Its items" chips={chipsOf(check, items)} />
    </>
  );
}

/** A `[floor]` or a `[room]`. */
export function PlanPreview({ check, subject }: PreviewProps): JSX.Element {
  return (
    <>
      <div class="controls">
        <FindOnFloor subject={subject} label="See one" />
      </div>
      <Explanation check={check} subject={subject} />
      <CountedOdds subject={subject} />
    </>
  );
}
