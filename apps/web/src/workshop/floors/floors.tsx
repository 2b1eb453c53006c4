import playButton from "game-icon:play-button";
import dice from "game-icon:rolling-dices";
import { floorNameOf } from "@amulets/content";
import { LARGEST_SEED } from "@amulets/engine";
import type { FloorPlan } from "@amulets/workshop";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Icon } from "../../shared/icon.js";
import { practice, randomSeed } from "../actions.js";
import { useDesk } from "../desk.js";
import { ClassSelect, NumberField, Select } from "../parts/controls.js";
import { PlanView } from "../parts/plan-view.js";
import { type Chip, RecordChips } from "../parts/record-chips.js";
import { useSurvey } from "../workers/survey.js";

const ZOOMS = ["1", "2", "3", "6"].map((id) => ({ id, name: id === "1" ? "Fit" : `${id}×` }));
const GROUPS = [
  ["monster", "Monsters"],
  ["item", "Items"],
  ["trap", "Traps"],
  ["terrain", "Terrain"],
] as const;
const LAYOUTS: Readonly<Record<FloorPlan["generator"], string>> = {
  rooms: "Rooms",
  cave: "A cave",
  grid: "A grid of rooms",
  maze: "A maze",
  grown: "Grown rooms",
};

/** Any floor of any seed, with nothing hidden, and a way to play from there. */
export function Floors(): JSX.Element {
  const desk = useDesk();
  const { state, view, show } = desk;
  const { data, partial } = state.check;
  const { lastFloor, floorSeeds } = partial.rules;
  const [seed, depth] = [view.floor.seed, Math.min(view.floor.depth, lastFloor)];
  const address = useMemo(() => ({ seed, depth }), [seed, depth]);
  const { value: plan, error } = useSurvey("floor", data && [data, address]);
  const [zoom, setZoom] = useState("1");
  return (
    <div class="stack">
      <div class="controls">
        <NumberField
          label="Floor"
          value={depth}
          most={lastFloor}
          onChange={(to): void => show({ floor: { seed, depth: to } })}
        />
        <NumberField
          label="Seed"
          value={seed}
          most={LARGEST_SEED}
          onChange={(to): void => show({ floor: { seed: to, depth } })}
        />
        <button
          type="button"
          class="button"
          onClick={(): void => show({ floor: { seed: randomSeed(), depth } })}
        >
          <Icon outline={dice} /> Another
        </button>
        <span class="last">
          <Select label="Zoom" value={zoom} options={ZOOMS} onChange={setZoom} />
        </span>
      </div>
      {!data && (
        <p class="error">
          {plan
            ? "The content has mistakes, so this is the floor as it last was."
            : "No floor can be built until the mistakes are mended."}
        </p>
      )}
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      {plan && <FloorMap plan={plan} zoom={Number(zoom)} />}
      <div class="controls">
        <button
          type="button"
          class="button primary"
          disabled={!data}
          onClick={(): void => practice(desk, `From floor ${depth}, seed ${seed}`, address)}
        >
          <Icon outline={playButton} /> Play from here
        </button>
        <ClassSelect />
        {plan && (
          <p class="soft last">
            {[floorNameOf(partial, plan.depth), captionOf(plan)].filter(Boolean).join(". ")}
          </p>
        )}
      </div>
      <RecordChips
        heading="Built from"
        chips={plan ? plansIn(plan) : []}
        onPoint={(marked): void => show({ marked })}
      />
      {GROUPS.map(([collection, heading]) => (
        <RecordChips
          key={collection}
          heading={heading}
          chips={plan?.census.filter(({ subject }) => subject.collection === collection) ?? []}
          onPoint={(marked): void => show({ marked })}
        />
      ))}
      {!floorSeeds && depth > 1 && (
        <p class="footnote">
          Without floor_seeds in the rules, a whole run of this seed meets another floor {depth}: play above
          it draws on the same dice.
        </p>
      )}
    </div>
  );
}

function plansIn({ plans, rooms }: FloorPlan): Chip[] {
  const ids = [...plans, ...rooms.map(({ id }) => id)];
  return [...new Set(ids)].map((id) => ({
    subject: { collection: "floor", id },
    name: id,
    count: ids.filter((each) => each === id).length,
    note: plans.includes(id) ? "floor" : "room",
  }));
}

function captionOf({ generator, vault, dark = [] }: FloorPlan): string {
  const light = dark.length > 0 ? ", shaded where it is dark" : "";
  return `${LAYOUTS[generator]}, with ${vault ? `the vault ${vault.id}` : "no vault"}${light}`;
}

function FloorMap({ plan, zoom }: { plan: FloorPlan; zoom: number }): JSX.Element {
  const { marked } = useDesk().view;
  const rooms = plan.rooms.filter(({ id }) => marked?.collection === "floor" && marked.id === id);
  const outlined = [...(plan.vault ? [plan.vault] : []), ...rooms];
  return (
    <section
      class="well floor"
      aria-label="Map"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it when it is zoomed
      tabIndex={0}
      style={{ "--zoom": zoom, aspectRatio: `${plan.width + 0.5} / ${plan.height + 0.5}` }}
    >
      <PlanView
        plan={plan}
        marked={marked}
        thingSize={zoom === 1 ? 1.3 : 0.9}
        label={`Floor ${plan.depth} of seed ${plan.seed}. ${captionOf(plan)}.`}
      >
        {outlined.map(({ bounds: { x, y, width, height } }, index) => (
          <rect key={index} class="vault-bounds" x={x} y={y} width={width} height={height} />
        ))}
      </PlanView>
    </section>
  );
}
