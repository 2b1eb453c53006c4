import type { GameData } from "@amulets/content";
import { type Census, type Chances, chancesIn, type Subject } from "@amulets/workshop";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useDesk } from "../desk.js";
import { chanceText } from "../parts/words.js";
import { survey } from "../workers/survey.js";

/** With more floors, the bars are too narrow for their figures. */
const MOST_LABELLED: number = 15;
const MOST_DRAWN: number = 30;
/** From fewer sightings, a chart would be mostly noise. */
const FEWEST_CHARTED: number = 40;
/** A census can't be stopped, so it waits for a pause in the typing. */
const PAUSE_MS: number = 500;

const censuses: WeakMap<GameData, Census> = new WeakMap();

/** How often a record is met, as counted on floors that were built. It stands until the next count is in. */
export function CountedOdds({ subject }: { subject: Subject }): JSX.Element {
  const { data } = useDesk().state.check;
  const [answer, setAnswer] = useState<{ census?: Census; error?: string }>({});
  useEffect(() => {
    if (!data || censuses.has(data))
      return setAnswer((last) => (data ? { census: censuses.get(data) } : last));
    const count = (): void =>
      void survey("census", data).then(
        (census) => setAnswer({ census: censuses.set(data, census).get(data) }),
        (error: Error) => setAnswer({ error: error.message }),
      );
    const timer = setTimeout(count, PAUSE_MS);
    return (): void => clearTimeout(timer);
  }, [data]);
  const { census, error } = answer;
  if (!census) return <p class="soft">{error ?? (data ? "Counting it on some floors…" : "")}</p>;
  const chances = chancesIn(census, subject);
  const counted = `${census.floorsAtEachDepth} floors of each depth, as they are built`;
  const { floorsWithIt } = chances;
  if (floorsWithIt < Math.min(FEWEST_CHARTED, census.floorsAtEachDepth)) {
    const built = (census.floorsAtEachDepth * census.depths.length).toLocaleString("en");
    return (
      <p class="soft">
        It was on {floorsWithIt || "none"} of {built} floors that were built.
      </p>
    );
  }
  return (
    <Odds chances={chances} subject={subject} note={`Of at least one being there: counted on ${counted}.`} />
  );
}

interface OddsProps {
  readonly chances: Chances;
  readonly subject: Subject;
  readonly note: string;
}

export function Odds({ chances: { floors, inARun, meanInARun }, subject, note }: OddsProps): JSX.Element {
  const { collection } = subject;
  const highest = Math.max(...floors.map(({ chance }) => chance));
  const isDense = floors.length > MOST_LABELLED;
  const first = floors.length > MOST_DRAWN ? floors.findIndex(({ chance }) => chance > 0) : 0;
  const start = Math.max(0, Math.min(first, floors.length - MOST_DRAWN));
  return (
    <section>
      <dl class="figures">
        <div>
          <dt>Chance in a whole run</dt>
          <dd>{chanceText(inARun)}</dd>
        </div>
        <div>
          <dt>How many{collection === "terrain" && " cells"}, on average</dt>
          <dd>{meanInARun.toFixed(1)}</dd>
        </div>
        {collection !== "floor" && (
          <div>
            <dt>Share of {collection}s, at most</dt>
            <dd>{(100 * Math.max(...floors.map(({ share }) => share))).toFixed(1)}%</dd>
          </div>
        )}
      </dl>
      <h3 class="eyebrow">
        Chance on each floor {isDense && <span class="aside">At most {chanceText(highest)}</span>}
      </h3>
      <ol class={isDense ? "columns dense" : "columns"}>
        {floors.slice(start, start + MOST_DRAWN).map(({ depth, chance }) => (
          <li key={depth} title={`Floor ${depth}: ${chanceText(chance)}`}>
            <span class="depth">
              <span class="visually-hidden">Floor </span>
              {depth}
            </span>{" "}
            <span class="bar" style={{ "--share": highest > 0 ? chance / highest : 0 }} />
            <span class={isDense ? "visually-hidden" : ""}>{chanceText(chance)}</span>
          </li>
        ))}
      </ol>
      <p class="footnote">{note}</p>
    </section>
  );
}
