import scales from "game-icon:scales";
import { builtInPlayers } from "@amulets/bot";
import { LARGEST_SEED } from "@amulets/engine";
import { chartStyles } from "@amulets/lab/html";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../shared/icon.js";
import { useDesk } from "../desk.js";
import { NumberField, Select } from "../parts/controls.js";
import { MOD_KEY } from "../parts/words.js";
import { Result } from "./result.js";
import { useMeasurement } from "./use-measurement.js";

const PLAYERS = Object.keys(builtInPlayers).map((id) => ({ id, name: id }));
const MOST_SEEDS: number = 500_000;

/** Compares the project with its base. The defaults are the command line's. */
export function Measure(): JSX.Element {
  const { project, check, baseline, base } = useDesk().state;
  const { measurement, start, stop } = useMeasurement(project.id);
  const [chosenPlayer, setPlayer] = useState<string>();
  const player = chosenPlayer ?? (check.data ?? check.partial).game?.player ?? "classic";
  const [count, setCount] = useState(200);
  const [first, setFirst] = useState(1);
  const [wantedClass, setClass] = useState("");
  const classes = check.partial.classes.filter(({ id }) =>
    baseline.partial.classes.some((kind) => kind.id === id),
  );
  const classId = classes.some(({ id }) => id === wantedClass) ? wantedClass : "";
  const isRunning = measurement?.status === "running";
  const obstacle = !check.data
    ? "Mend the mistakes first."
    : !baseline.data
      ? `The base, ${base.name}, has mistakes, so there is nothing to compare with. Start a mod over the mended game.`
      : undefined;

  const submit = (event: Event): void => {
    event.preventDefault();
    if (!check.data || !baseline.data) return;
    start({
      base: baseline.data,
      candidate: check.data,
      player,
      seeds: { first, count },
      classes: classId ? [classId] : undefined,
    });
  };
  const stopInstead = (event: Event): void => {
    event.preventDefault();
    stop();
  };
  return (
    <div class="stack">
      <style>{chartStyles}</style>
      <form id="measure-form" class="controls plan-form" onSubmit={submit}>
        <Select label="Player" value={player} options={PLAYERS} onChange={setPlayer} />
        <Select
          label="Class"
          value={classId}
          options={[{ id: "", name: "All" }, ...classes]}
          onChange={setClass}
        />
        <NumberField label="Seeds" value={count} most={MOST_SEEDS} onChange={setCount} />
        <NumberField label="From seed" value={first} most={LARGEST_SEED} onChange={setFirst} />
        <button
          type="submit"
          class={isRunning ? "button last" : "button primary last"}
          title={`${MOD_KEY}+Shift+Enter`}
          disabled={!isRunning && obstacle !== undefined}
          onClick={isRunning ? stopInstead : undefined}
        >
          <Icon outline={scales} /> {isRunning ? "Stop" : "Compare"}
        </button>
      </form>
      {obstacle && !isRunning && <p class="error">{obstacle}</p>}
      {measurement ? (
        <Result measurement={measurement} />
      ) : (
        <div class="invitation">
          <Icon outline={scales} />
          <h2>What did the change do?</h2>
          <p class="soft">
            A bot plays each seed twice for each class: once in {base.name} as it was, and once in your
            version. The estimate narrows as the runs come in, and you can go on typing.
          </p>
        </div>
      )}
    </div>
  );
}
