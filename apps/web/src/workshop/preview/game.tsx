import { aName, endingOf, storyOf } from "@amulets/content";
import type { JSX } from "preact";
import { useDesk } from "../desk.js";
import { assetFinderOf } from "../host/assets.js";
import type { PreviewProps } from "./preview-props.js";

/** The game's words as a player meets them, with the plain ones that stand in for those left out. */
export function GamePreview({ check: { partial: data } }: PreviewProps): JSX.Element {
  const { state } = useDesk();
  const { game, rules, classes, monsters } = data;
  const { title, tagline, premise, goal } = storyOf(data);
  const picture = game?.picture === undefined ? undefined : assetFinderOf(state)(game.picture);
  const outcome = { hero: classes[0] ?? { name: "hero" }, floor: rules.lastFloor };
  const endings = [
    endingOf(data, outcome),
    endingOf(data, { ...outcome, cause: aName(monsters[0] ?? { name: "foe" }) }),
  ];
  const floors = (game?.floorNames ?? []).map(({ from, name }, index, all) => {
    const to = Math.min(rules.lastFloor, (all[index + 1]?.from ?? Number.POSITIVE_INFINITY) - 1);
    return {
      title: to < from ? "No floor" : to === from ? `Floor ${from}` : `Floors ${from} to ${to}`,
      text: name,
    };
  });
  return (
    <>
      <section class="well title-card" aria-label="Title">
        {picture !== undefined && <img src={picture} alt="" />}
        {tagline && <p class="eyebrow">{tagline}</p>}
        <p class="name">{title}</p>
        <p class="soft">{premise}</p>
      </section>
      <dl class="help-list">
        {[{ title: "How to win", text: goal }, ...floors, ...endings].map((row, index) => (
          <div key={index}>
            <dt>{row.title}</dt>
            <dd>{row.text}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
