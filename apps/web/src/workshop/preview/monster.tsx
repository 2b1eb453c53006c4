import { behaviorOf, hasQuality, includesFloor, type MonsterKind } from "@amulets/content";
import { heroSprite } from "@amulets/renderers";
import { type Duel, depthsOf, isPlanned, packSizeOf } from "@amulets/workshop";
import type { JSX } from "preact";
import { tryOut } from "../actions.js";
import { useDesk } from "../desk.js";
import { Picture } from "../parts/picture.js";
import { useSurvey } from "../workers/survey.js";
import { CountedOdds } from "./odds.js";
import type { PreviewProps } from "./preview-props.js";
import { TryBar } from "./try-bar.js";

/** A deeper dungeon's floors are told in words only. */
const MOST_FLOORS_DRAWN: number = 26;

export function MonsterPreview({ check, subject }: PreviewProps): JSX.Element {
  const desk = useDesk();
  const { partial: data } = check;
  const monster = data.monsters.find(({ id }) => id === subject.id)!;
  const { floors } = monster;
  const isVaultOnly = hasQuality(monster, "vault_only", behaviorOf(data));
  const span = floors.low === floors.high ? `floor ${floors.low}` : `floors ${floors.low} to ${floors.high}`;
  const depths = depthsOf(data.rules);
  return (
    <>
      <TryBar subject={subject} label="Fight it">
        {packSizeOf(data, monster) > 1 && (
          <button
            type="button"
            class="button"
            disabled={!desk.state.check.data}
            onClick={(): void => tryOut(desk, subject, { withPack: true })}
          >
            Fight its pack
          </button>
        )}
      </TryBar>
      <section hidden={isPlanned(data)}>
        <h3 class="eyebrow">{isVaultOnly ? "Found only where it is named" : `Found on ${span}`}</h3>
        {depths.length <= MOST_FLOORS_DRAWN && !isVaultOnly && (
          <div class="floor-strip" aria-hidden="true">
            {depths.map((depth) => (
              <span key={depth} class={includesFloor(floors, depth) ? "lit" : ""}>
                {depth}
              </span>
            ))}
          </div>
        )}
      </section>
      <Duels check={check} monster={monster} />
      {isPlanned(data) && <CountedOdds subject={subject} />}
    </>
  );
}

function Duels({ check, monster }: { check: PreviewProps["check"]; monster: MonsterKind }): JSX.Element {
  const { partial: data } = check;
  const { partial: base } = useDesk().state.baseline;
  const before = base.monsters.find(({ id }) => id === monster.id);
  const { value: duels } = useSurvey("duels", [data, monster]);
  const { value: baseDuels } = useSurvey("baseDuels", before && [base, before]);
  return (
    <section>
      <table class="table duels">
        <thead>
          <tr>
            <th scope="col">A new hero</th>
            <th scope="col">Hits to kill it</th>
            <th scope="col">Hits to be killed</th>
          </tr>
        </thead>
        <tbody>
          {data.classes.map((hero) => {
            const [duel, was] = [duels, baseDuels].map((all) =>
              all?.find(({ classId }) => classId === hero.id),
            );
            return (
              <tr key={hero.id}>
                <th scope="row">
                  <span class="named">
                    <Picture sprite={heroSprite(hero)} /> {hero.name}
                  </span>
                </th>
                <Hits now={duel?.toKill} before={was?.toKill} />
                <Hits now={duel?.toBeKilled} before={was?.toBeKilled} />
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="footnote">
        Means, with the starting kit. Only turns count misses and speed. Triggers and the hero's healing are
        left out.
      </p>
    </section>
  );
}

function Hits({
  now = [],
  before = [],
}: {
  now: Duel["toKill"] | undefined;
  before: Duel["toKill"] | undefined;
}): JSX.Element {
  const textOf = (hits: number | undefined): string => hits?.toFixed(1) ?? "never";
  return (
    <td>
      {now.map(({ by, hits }) => {
        const was = before.find((each) => each.by === by);
        const isChanged = was && textOf(was.hits) !== textOf(hits);
        return (
          <p key={by}>
            <b class={isChanged ? "changed" : ""}>{textOf(hits)}</b> <span class="soft">{by}</span>{" "}
            {isChanged && <span class="was">was {textOf(was.hits)}</span>}
          </p>
        );
      })}
    </td>
  );
}
