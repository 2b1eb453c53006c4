import sword from "game-icon:broadsword?file";
import pendant from "game-icon:gem-pendant?file";
import bolt from "game-icon:power-lightning?file";
import shield from "game-icon:shield?file";
import coins from "game-icon:two-coins?file";
import type { Status } from "@amulets/session";
import type { JSX } from "preact";
import { Icon } from "../../shared/icon.js";
import { EquipmentList } from "../equipment-list.js";
import { SpriteView } from "../sprite-view.js";
import { BUTTON_ICONS } from "./button-icons.js";
import { ConditionChip } from "./condition-chip.js";
import { Meter } from "./meter.js";

/** With more Amulets than this, they are only counted. */
const MOST_SOCKETS: number = 5;

function Figure({
  label,
  outline,
  value,
}: {
  label: string;
  outline: string;
  value: string | number;
}): JSX.Element {
  return (
    <div>
      <dt>
        <Icon outline={outline} />
        <span>{label}</span>
      </dt>
      <dd>{value}</dd>
    </div>
  );
}

export function StatusPanel({ status }: { status: Status }): JSX.Element {
  const { health, maxHealth, amulets, amuletsToWin, conditions, equipment, spell, experience } = status;
  const sockets = amuletsToWin > MOST_SOCKETS ? 1 : amuletsToWin;
  return (
    <section class="status" aria-label="Hero">
      <div class="portrait">
        <SpriteView sprite={status.sprite} />
      </div>
      <div class="identity">
        <h1>{experience?.title ?? status.className}</h1>
        <p>
          Floor {status.depth} of {status.lastFloor}
        </p>
      </div>
      <p class="amulets" style={{ display: amuletsToWin === 0 ? "none" : undefined }}>
        <span>
          {Array.from({ length: sockets }, (_, index) => (
            <span key={index} class={index < amulets ? "socket filled" : "socket"}>
              {index < amulets && <Icon outline={pendant} />}
            </span>
          ))}
        </span>
        <small>
          {status.prizeLabel} {amulets}/{amuletsToWin}
        </small>
      </p>
      <p class="health">
        <span class="eyebrow">Health </span>
        <strong>
          {Math.max(0, health)}
          <small>/{maxHealth}</small>
        </strong>
        <Meter health={health} most={maxHealth} />
      </p>
      <dl class="figures">
        <Figure label="Damage" outline={sword} value={status.damage} />
        <Figure label="Defense" outline={shield} value={status.defense} />
        <Figure label="Gold" outline={coins} value={status.gold} />
      </dl>
      <ul class="conditions" aria-label="Conditions">
        {experience && (
          <li class="stat">
            Level <strong>{experience.level}</strong> · XP <strong>{experience.xp}</strong>
          </li>
        )}
        {status.stats?.map(({ id, name, value }) => (
          <li key={id} class="stat">
            {name} <strong>{value}</strong>
          </li>
        ))}
        {spell && (
          <li class="spell">
            <Icon outline={bolt} /> <span>{status.spellName}</span> {spell}
          </li>
        )}
        {status.abilities?.map(({ name, readiness }) => (
          <li key={name} class="spell">
            <Icon outline={BUTTON_ICONS.get("ability")} /> {name} {readiness}
          </li>
        ))}
        {conditions.map((condition, index) => (
          <li key={index} class="bare">
            <ConditionChip {...condition} />
          </li>
        ))}
        {status.surroundings?.map(({ text, tone }, index) => (
          <li key={index} class={`stat tone-${tone}`}>
            {text}
          </li>
        ))}
        {status.mods.length > 0 && <li class="mods soft">Mods: {status.mods.join(", ")}</li>}
      </ul>
      <EquipmentList equipment={equipment} />
      <p class="run">
        <span>Turn {status.turn}</span> <span>Seed {status.seed}</span>{" "}
        {status.unscored && (
          <span class="tone-warning unscored">
            Unscored<span>: {status.unscored}</span>
          </span>
        )}
      </p>
    </section>
  );
}
