import checkMark from "game-icon:check-mark";
import { describePlace } from "@amulets/records";
import { byPlace, type Problem } from "@amulets/workshop";
import type { JSX } from "preact";
import { Icon } from "../../shared/icon.js";
import { goTo } from "../actions.js";
import { useDesk } from "../desk.js";
import { hashOf } from "../parts/hash-of.js";
import { counted } from "../parts/words.js";
import { fixLabel } from "./marks.js";

const MOST_LISTED: number = 100;

/** All that `amulets check` finds, in every file. */
export function Problems(): JSX.Element {
  const { check, baseline } = useDesk().state;
  const { problems } = check;
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  const [hash, baseHash] = [check, baseline].map(hashOf);
  return (
    <section class="problems" aria-label="Problems">
      <div class="status-line">
        <p role="status" class={errors > 0 ? "error" : warnings > 0 ? "warning" : "good"}>
          {errors === 0 && <Icon outline={checkMark} />}
          {errors === 0 ? "No mistakes" : counted(errors, "mistake")}
          {warnings > 0 && `, ${counted(warnings, "warning")}`}
        </p>
        {hash && (
          <p title={`Rules hash ${hash}`}>
            {hash === baseHash ? "Plays as the base does" : "Changes how the game plays"}
          </p>
        )}
      </div>
      {problems.length > 0 && (
        <ul>
          {problems
            .slice(0, MOST_LISTED)
            .sort(byPlace)
            .map((problem, index) => (
              <ProblemRow key={index} problem={problem} />
            ))}
          {problems.length > MOST_LISTED && <li class="soft">and {problems.length - MOST_LISTED} more</li>}
        </ul>
      )}
    </section>
  );
}

function ProblemRow({ problem }: { problem: Problem }): JSX.Element {
  const desk = useDesk();
  const { at, severity, message, hint, fix } = problem;
  const go = (): void => at && goTo(desk, { ...problem, file: at });
  return (
    <li class={severity}>
      <button type="button" class="problem" onClick={go}>
        <span class="visually-hidden">{severity}: </span>
        <span class="message">{message}</span> {hint && <span class="soft">{hint}</span>}{" "}
        <code>{describePlace(problem)}</code>
      </button>
      {fix && at?.layer === "own" && (
        <button
          type="button"
          class="button small"
          onClick={(): void => desk.show({ file: at, errand: { type: "fix", fix } })}
        >
          {fixLabel(fix)}
        </button>
      )}
    </li>
  );
}
