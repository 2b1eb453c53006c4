import { theName } from "@amulets/content";
import { SoundPlayer } from "@amulets/renderers/audio";
import { kindsIn } from "@amulets/workshop";
import type { JSX } from "preact";
import { useDesk } from "../desk.js";
import { assetFinderOf } from "../host/assets.js";
import { RecordChips } from "../parts/record-chips.js";
import type { PreviewProps } from "./preview-props.js";
import { TryBar } from "./try-bar.js";

export function ClassPreview({ check: { partial }, subject }: PreviewProps): JSX.Element {
  const { name, kit } = partial.classes.find(({ id }) => id === subject.id)!;
  const items = kindsIn(partial, "item");
  const chips = kit.map(({ id, count }) => ({
    name: id,
    ...items.get(id),
    subject: { collection: "item", id },
    count,
  }));
  return (
    <>
      <TryBar subject={subject} label={`Play as ${theName({ name })}`} />
      <RecordChips heading="Starts with" chips={chips} />
    </>
  );
}

export function TilePreview({ check: { partial }, subject }: PreviewProps): JSX.Element {
  const chips = ["monster", "item", "class", "trap", "family", "terrain", "game"].flatMap((collection) =>
    [...kindsIn(partial, collection)]
      .filter(([, { sprite }]) => sprite?.tile === subject.id)
      .map(([id, kind]) => ({ ...kind, subject: { collection, id } })),
  );
  return <RecordChips heading="The picture of" chips={chips} />;
}

export function SoundPreview({ check: { partial }, subject }: PreviewProps): JSX.Element {
  const { state } = useDesk();
  const sound = partial.sounds.find(({ event }) => event === subject.id)!;
  const play = (): void => void new SoundPlayer([sound], assetFinderOf(state)).play([sound.event]);
  return (
    <div class="controls">
      <button type="button" class="button primary" onClick={play}>
        Hear it
      </button>
    </div>
  );
}
