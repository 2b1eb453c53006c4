import type { JSX } from "preact";
import { BehaviorPreview } from "./behavior.js";
import { CountedOdds } from "./odds.js";
import type { PreviewProps } from "./preview-props.js";
import { TryBar, TryOnFoe } from "./try-bar.js";

/** A terrain or a field. */
export function GroundPreview({ check, subject }: PreviewProps): JSX.Element {
  return (
    <>
      <TryBar subject={subject} label="Try it in a room">
        <TryOnFoe subject={subject} />
      </TryBar>
      <BehaviorPreview check={check} subject={subject} />
      {subject.collection === "terrain" && <CountedOdds subject={subject} />}
    </>
  );
}
