import type { Status } from "@amulets/session";
import type { JSX } from "preact";
import { SpriteView } from "./sprite-view.js";

export function EquipmentList({ equipment }: Pick<Status, "equipment">): JSX.Element {
  return (
    <ul class="equipment" aria-label="Equipment">
      {equipment.map(({ slot, name, sprite }, index) => (
        <li key={index}>
          <SpriteView sprite={sprite} />
          <span>{name}</span>
          <small>{slot}</small>
        </li>
      ))}
    </ul>
  );
}
