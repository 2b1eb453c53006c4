import playButton from "game-icon:play-button";
import type { ComparePlan, Comparison } from "@amulets/lab";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../shared/icon.js";
import { useDesk } from "../desk.js";
import { NumberField, Select } from "../parts/controls.js";

type Side = "base" | "candidate";
type Outcome = Comparison["turnedRuns"][number][Side];

const SIDES: readonly (readonly [Side, string])[] = [
  ["base", "the base"],
  ["candidate", "your version"],
];

/** The runs that the change moved most, and a way to any other. Each opens in the watch screen. */
export function Runs({ plan, comparison }: { plan: ComparePlan; comparison: Comparison }): JSX.Element {
  const { show } = useDesk();
  const { turnedRuns, player, seeds } = comparison;
  const classes = Object.entries(comparison.classes).map(([id, { name }]) => ({ id, name }));
  const [other, setOther] = useState({ classId: classes[0]!.id, seed: seeds.first });
  const watch = (side: Side, start: { classId: string; seed: number }): void => {
    const title = `Seed ${start.seed} in ${new Map(SIDES).get(side)}`;
    show({ trial: { title, data: plan[side], command: { type: "watch_player", start, player } } });
  };
  return (
    <section>
      <h3 class="eyebrow">
        {turnedRuns.length > 0 ? "Runs that moved most" : "Runs"}{" "}
        <span class="aside">Pick one to watch it</span>
      </h3>
      <table class="table runs" hidden={turnedRuns.length === 0}>
        <thead>
          <tr>
            <th scope="col">Run</th>
            <th scope="col">Base</th>
            <th scope="col">Yours</th>
          </tr>
        </thead>
        <tbody>
          {turnedRuns.map((run) => (
            <tr key={`${run.class} ${run.seed}`}>
              <th scope="row">
                {comparison.classes[run.class]?.name}, seed {run.seed}
              </th>
              {SIDES.map(([side, where]) => (
                <td key={side}>
                  <button
                    type="button"
                    class={`run ${run[side].ending}`}
                    onClick={(): void => watch(side, { classId: run.class, seed: run.seed })}
                  >
                    <Icon outline={playButton} />
                    <span class="visually-hidden">
                      Watch seed {run.seed} in {where}:{" "}
                    </span>
                    {outcomeText(run[side])}
                  </button>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="controls">
        <Select
          label="Any run"
          value={other.classId}
          options={classes}
          onChange={(classId): void => setOther({ ...other, classId })}
        />
        <NumberField
          label="seed"
          value={other.seed}
          most={seeds.first + seeds.count - 1}
          onChange={(seed): void => setOther({ ...other, seed })}
        />
        {SIDES.map(([side, where]) => (
          <button key={side} type="button" class="button" onClick={(): void => watch(side, other)}>
            Watch {where}
          </button>
        ))}
      </div>
    </section>
  );
}

function outcomeText({ ending, floor, cause }: Outcome): string {
  return ending === "won" ? "won" : `floor ${floor}: ${ending === "died" ? cause : "stuck"}`;
}
