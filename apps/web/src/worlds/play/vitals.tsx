import hood from "game-icon:cowled";
import { cloakOf, shade } from "@amulets/worlds/canvas";
import type { Scene } from "@amulets/worlds/client";
import type { JSX } from "preact";
import { Icon } from "../../shared/icon.js";

export function Vitals({ scene: { self, experience } }: { scene: Scene }): JSX.Element {
  const { total, levelStart, nextLevel } = experience;
  const tone =
    self.health >= (self.maxHealth * 2) / 3 ? "high" : self.health >= self.maxHealth / 3 ? "middle" : "low";
  return (
    <section class="vitals glass" aria-label="You">
      <span class="portrait">
        <Icon outline={hood} color={shade(cloakOf(self.name))} />
      </span>
      <p class="who">
        <strong>{self.name}</strong> <span>Level {self.level}</span>
      </p>
      <Gauge label="Health" tone={tone} least={0} value={self.health} most={self.maxHealth} />
      <Gauge label="Experience" tone="experience" least={levelStart} value={total} most={nextLevel} />
    </section>
  );
}

interface GaugeProps {
  readonly label: string;
  readonly tone: string;
  readonly least: number;
  readonly value: number;
  readonly most: number;
}

function Gauge({ label, tone, least, value, most }: GaugeProps): JSX.Element {
  return (
    <p class={`gauge ${tone}`}>
      <span>{label}</span> <b>{`${value} / ${most}`}</b>
      <span class="bar">
        <span style={{ transform: `scaleX(${(value - least) / (most - least)})` }} />
      </span>
    </p>
  );
}
