import bubble from "game-icon:chat-bubble";
import hood from "game-icon:cowled";
import cube from "game-icon:cube";
import gate from "game-icon:magic-gate";
import type { IconLibrary } from "@amulets/renderers/icons";
import { cloakOf, shade, themeOf } from "@amulets/worlds/canvas";
import {
  isMonster,
  isNpc,
  isTarget,
  NEARBY,
  nameOf,
  nearestTo,
  type Scene,
  type Someone,
  type Visit,
} from "@amulets/worlds/client";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../shared/icon.js";

const MOST_OF_A_SORT: number = 4;

/** What can be pressed on the canvas, as buttons: for a keyboard, for a screen reader, and for a crowd. */
export function Nearby({
  visit,
  scene,
  icons,
}: {
  visit: Visit;
  scene: Scene;
  icons: IconLibrary;
}): JSX.Element {
  const [isOpen, setOpen] = useState(() => matchMedia("(min-width: 900px) and (min-height: 600px)").matches);
  const { self, land, players, npcs, monsters } = scene;
  // By id, so that the rows keep still while those in them move.
  const few = (sort: readonly Someone[]): Someone[] =>
    nearestTo(self, sort, NEARBY)
      .slice(0, MOST_OF_A_SORT)
      .sort((one, other) => one.id - other.id);
  const iconOf = (someone: Someone): JSX.Element => {
    if (isNpc(someone)) return <Icon outline={bubble} color={shade(someone.color)} />;
    if (!isMonster(someone)) return <Icon outline={hood} color={shade(cloakOf(someone.name))} />;
    const { model = "", tint } = someone.look ?? {};
    return <Icon outline={icons.get(model) ?? cube} color={tint === undefined ? "inherit" : shade(tint)} />;
  };
  return (
    <details class="nearby glass" open={isOpen} onToggle={(event): void => setOpen(event.currentTarget.open)}>
      <summary class="eyebrow">Nearby</summary>
      <ul aria-label="Nearby">
        <li>
          <button type="button" onClick={(): void => visit.walkTo(land.gate)}>
            <Icon outline={gate} color={shade(themeOf(land.gate.to).light)} />
            <span class="name">Gate to the {land.gate.to}</span>
          </button>
        </li>
        {[npcs.filter(isTarget), players, monsters.filter(isTarget)].flatMap(few).map((someone) => (
          <li key={someone.id}>
            <button
              type="button"
              aria-current={someone.id === visit.target}
              onClick={(): void => visit.approach(someone)}
            >
              {iconOf(someone)}
              <span class="visually-hidden">
                {isNpc(someone) ? "Talk to" : isMonster(someone) ? "Fight" : "Walk to"}{" "}
              </span>
              <span class="name">{nameOf(someone)}</span>{" "}
              {!isNpc(someone) && <small>Lv {someone.level}</small>}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
