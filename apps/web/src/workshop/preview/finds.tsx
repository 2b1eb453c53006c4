import { itemChances, trapChances } from "@amulets/workshop";
import type { JSX } from "preact";
import { chanceText } from "../parts/words.js";
import type { PreviewProps } from "./preview.js";
import { TryBar } from "./try-bar.js";

const MOST_FLOORS_DRAWN: number = 15;

/** How likely an item or a trap is to be found. */
export function FindPreview({ check: { partial: data }, subject }: PreviewProps): JSX.Element {
  const item = subject.collection === "item" ? data.items.find(({ id }) => id === subject.id) : undefined;
  const { floors, inARun, meanInARun } = item
    ? itemChances(data, item)
    : trapChances(data, data.traps.find(({ id }) => id === subject.id)!);
  const highest = Math.max(...floors.map(({ chance }) => chance));
  const hasOwnPlaces = item?.type === "gold" || item?.type === "amulet";
  return (
    <>
      <TryBar subject={subject} label="Try it in a room" />
      {hasOwnPlaces && inARun === 0 ? (
        <p class="soft">
          The rules place it, not its frequency: gold in piles on every floor, and Amulets in their vaults.
        </p>
      ) : (
        <section>
          <dl class="figures">
            <div>
              <dt>Chance in a whole run</dt>
              <dd>{chanceText(inARun)}</dd>
            </div>
            <div>
              <dt>How many, on average</dt>
              <dd>{meanInARun.toFixed(1)}</dd>
            </div>
            <div>
              <dt>Share of {subject.collection}s, at most</dt>
              <dd>{(100 * Math.max(...floors.map(({ share }) => share))).toFixed(1)}%</dd>
            </div>
          </dl>
          <h3 class="eyebrow">Chance on each floor</h3>
          <ol class="columns">
            {floors.slice(0, MOST_FLOORS_DRAWN).map(({ depth, chance }) => (
              <li key={depth}>
                <span class="depth">
                  <span class="visually-hidden">Floor </span>
                  {depth}
                </span>{" "}
                <span class="bar" style={{ "--share": highest > 0 ? chance / highest : 0 }} />
                <span>{chanceText(chance)}</span>
              </li>
            ))}
          </ol>
          <p class="footnote">Of at least one lying there. Those in vaults come on top.</p>
        </section>
      )}
    </>
  );
}
