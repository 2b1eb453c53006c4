import {
  type Comparison,
  comparisonChart,
  comparisonSummary,
  type Estimate,
  writeComparison,
} from "@amulets/lab";
import { differenceChart, type Markup, survivalChart } from "@amulets/lab/html";
import { commandFor, type Measurement } from "@amulets/workshop";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { saveFile } from "../../shared/save-file.js";
import { useDesk } from "../desk.js";
import { hashOf } from "../parts/hash-of.js";
import { counted } from "../parts/words.js";
import { Changes } from "./changes.js";
import { Runs } from "./runs.js";

const TONES = { easier: "good", harder: "error", unclear: "" } as const;

export function Result({ measurement }: { measurement: Measurement }): JSX.Element {
  const { plan, status, comparison, failure } = measurement;
  const { check, baseline } = useDesk().state;
  const [hash, baseHash] = [check, baseline].map(hashOf);
  const isStale = hash !== comparison?.candidate.rulesHash || baseHash !== comparison?.base.rulesHash;
  if (status === "failed") {
    return (
      <p class="error" role="alert">
        The comparison failed: {failure}
      </p>
    );
  }
  const played = comparison?.seeds.count ?? 0;
  const isOver = status !== "running";
  return (
    <>
      <div class="progress">
        <progress aria-label="Seeds played" max={plan.seeds.count} value={played} />
        <p class="soft">
          {played.toLocaleString("en")} of {counted(plan.seeds.count, "seed")}, by the {plan.player} player
          {status === "stopped" && ": stopped"}
        </p>
        {comparison && isStale && <p class="warning">You have edited it since this began.</p>}
      </div>
      {comparison && <Figures comparison={comparison} />}
      <div role="status" class="summary">
        {comparison &&
          isOver &&
          [...comparisonSummary(comparison), ...comparison.warnings].map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
      </div>
      {comparison?.changes?.length ? <Changes changes={comparison.changes} /> : undefined}
      {comparison && (
        <Chart heading="Change in the win rate, in points" comparison={comparison} draw={comparisonChart} />
      )}
      {comparison && isOver && <Runs plan={plan} comparison={comparison} />}
      {comparison && (
        <Chart heading="Runs that reached each floor" comparison={comparison} draw={drawSurvival} />
      )}
      {comparison && isOver && comparison.causes.length > 0 && (
        <Chart
          heading="Change in the share of runs that each cause ended, in points"
          comparison={comparison}
          draw={drawCauses}
        />
      )}
      {comparison?.complete && <Keep measurement={measurement} comparison={comparison} isStale={isStale} />}
    </>
  );
}

function Figures({ comparison: { all, complete } }: { comparison: Comparison }): JSX.Element {
  const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
  const points = (change: number): string => `${change > 0 ? "+" : ""}${(100 * change).toFixed(1)}`;
  const figures: readonly (readonly [string, Estimate, (value: number) => string])[] = [
    ["Base wins", all.measured.base, percent],
    ["Yours wins", all.measured.candidate, percent],
    ["Change", all.difference, points],
  ];
  return (
    <dl class="figures">
      {figures.map(([label, { value, low, high }, textOf]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{textOf(value)}</dd>
          <dd class="footnote">
            {textOf(low)} to {textOf(high)}
          </dd>
        </div>
      ))}
      <div>
        <dt>Verdict</dt>
        <dd class={complete ? TONES[all.verdict] : "soft"}>{complete ? all.verdict : "none"}</dd>
        <dd class="footnote">{complete ? "at 95% confidence" : "until the last seed"}</dd>
      </div>
    </dl>
  );
}

function drawSurvival({ base, candidate }: Comparison): Markup {
  return survivalChart([
    { label: "Base", reached: base.reached },
    { label: "Yours", reached: candidate.reached },
  ]);
}

function drawCauses({ causes }: Comparison): Markup {
  const rows = causes.map(({ cause, difference }) => ({ label: cause, estimate: difference }));
  return differenceChart({ title: "Causes of death that moved most", rows });
}

function Chart({
  heading,
  comparison,
  draw,
}: {
  heading: string;
  comparison: Comparison;
  draw(comparison: Comparison): Markup;
}): JSX.Element {
  const markup = useMemo(() => String(draw(comparison)), [comparison, draw]);
  return (
    <section>
      <h3 class="eyebrow">{heading}</h3>
      {/* The lab's markup escapes all text from content. */}
      <div dangerouslySetInnerHTML={{ __html: markup }} />
    </section>
  );
}

function Keep({
  measurement,
  comparison,
  isStale,
}: {
  isStale: boolean;
  measurement: Measurement;
  comparison: Comparison;
}): JSX.Element {
  const { workshop, state } = useDesk();
  const project = workshop.forDownload();
  const save = (format: "html" | "json", type: string): void =>
    saveFile(`${project.name}-comparison.${format}`, writeComparison(comparison, format), type);
  return (
    <section>
      <h3 class="eyebrow">The same figures, from the download</h3>
      {isStale ? (
        <p class="soft">A download would now give other figures. Compare again for the command.</p>
      ) : (
        <pre class="well command">{commandFor(project, state.base, measurement.plan)}</pre>
      )}
      <div class="controls">
        <button type="button" class="button" onClick={(): void => save("html", "text/html")}>
          Save the report
        </button>
        <button type="button" class="button" onClick={(): void => save("json", "application/json")}>
          Save as JSON
        </button>
      </div>
    </section>
  );
}
