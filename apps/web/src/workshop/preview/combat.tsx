import { type Exchange, kindsIn } from "@amulets/workshop";
import type { JSX } from "preact";
import { chosenClass } from "../actions.js";
import { useDesk } from "../desk.js";
import { ClassSelect } from "../parts/controls.js";
import { Picture } from "../parts/picture.js";
import { chanceText } from "../parts/words.js";
import { useSurvey } from "../workers/survey.js";
import type { PreviewProps } from "./preview-props.js";

/** What the formulas of `[combat]` come to, between a new hero and some of the monsters. */
export function CombatPreview({ check: { partial: data } }: PreviewProps): JSX.Element {
  const { value: exchanges = [] } = useSurvey("exchanges", [data, chosenClass(useDesk(), data)]);
  const monsters = kindsIn(data, "monster");
  return (
    <>
      <div class="controls">
        <ClassSelect />
      </div>
      <section>
        <table class="table duels exchanges">
          <thead>
            <tr>
              <th scope="col">Against</th>
              <th scope="col">The hero's blows</th>
              <th scope="col">Its blows</th>
            </tr>
          </thead>
          <tbody>
            {exchanges.map(({ monsterId, hero, monster }) => {
              const { name = monsterId, sprite } = monsters.get(monsterId) ?? {};
              return (
                <tr key={monsterId}>
                  <th scope="row">
                    <span class="named">
                      {sprite && <Picture sprite={sprite} />} {name}
                    </span>
                  </th>
                  <Odds {...hero} />
                  <Odds {...monster} />
                </tr>
              );
            })}
          </tbody>
        </table>
        <p class="footnote">The mean damage of one action, misses included, and how many blows land.</p>
      </section>
    </>
  );
}

function Odds({ mean, landing }: Exchange["hero"]): JSX.Element {
  return (
    <td>
      <b>{mean.toFixed(1)}</b> <span class="soft">{chanceText(Number(landing.toFixed(6)))} land</span>
    </td>
  );
}
