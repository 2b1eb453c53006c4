import type { Session, WatchState } from "@amulets/session";
import type { JSX } from "preact";

export function WatchPanel({ session, watch }: { session: Session; watch: WatchState }): JSX.Element {
  const { title, position, length, speed, floors, outcome, decisions } = watch;
  return (
    <section class="watch" aria-label="Watching">
      <div class="timeline">
        <p>
          <strong>{title}</strong> {outcome && <span class="tone-notable">{outcome}</span>}{" "}
          <small>
            {position} of {length} · {speed} a second
          </small>
        </p>
        <input
          type="range"
          aria-label="Position in the run"
          min={0}
          max={length}
          value={position}
          onInput={(event): void =>
            session.send({ type: "seek", position: event.currentTarget.valueAsNumber })
          }
          onPointerUp={(event): void => event.currentTarget.blur()}
        />
        <div class="floor-marks" aria-hidden="true">
          {floors.map((floor) => (
            <span key={floor.position} style={{ left: `${(floor.position / Math.max(1, length)) * 100}%` }}>
              {floor.depth}
            </span>
          ))}
        </div>
      </div>
      <ol class="decisions" aria-label="Decisions">
        {decisions.slice(-4).map((decision) => (
          <li key={decision.position}>
            <small>Turn {decision.turn}</small> {decision.reason}
          </li>
        ))}
      </ol>
    </section>
  );
}
