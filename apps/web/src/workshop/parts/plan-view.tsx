import { terrainSprite } from "@amulets/renderers";
import { cssColor } from "@amulets/renderers/canvas";
import type { Plan, Subject } from "@amulets/workshop";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Picture } from "./picture.js";

interface Props {
  readonly plan: Plan;
  readonly label: string;
  /** How large things are drawn, in cells. */
  readonly thingSize: number;
  readonly marked?: Subject | undefined;
  /** Drawn on top, in units of one cell. */
  readonly children?: ComponentChildren;
}

type Terrain = Plan["terrain"][number];

const FIXTURES: readonly Terrain[] = ["closed_door", "open_door", "secret_door", "stairs"];

/** A floor or a vault, drawn as tiles. */
export function PlanView({ plan, label, thingSize, marked, children }: Props): JSX.Element {
  const { width, height, terrain, things, features = [], hasDoorways } = plan;
  const covered = new Set(features.map(({ cell }) => cell));
  const ground = useMemo(() => <Ground plan={plan} />, [plan]);
  const fixtures = terrain.flatMap((name, cell) =>
    name !== "outside" &&
    FIXTURES.includes(name) &&
    !covered.has(cell) &&
    !(hasDoorways && name === "open_door")
      ? { cell, name: name.replace("_", " "), sprite: terrainSprite(name), subject: undefined }
      : [],
  );
  const margin = (1 - thingSize) / 2;
  return (
    <svg class="plan" viewBox={`-0.25 -0.25 ${width + 0.5} ${height + 0.5}`} role="img" aria-label={label}>
      {ground}
      {[...fixtures, ...things].map(({ cell, name, sprite, subject }, index) => {
        const [x, y] = [cell % width, Math.floor(cell / width)];
        const isMarked = marked && subject?.id === marked.id && subject.collection === marked.collection;
        return (
          <g key={index}>
            <title>{name}</title>
            <circle
              class={isMarked ? "marked" : "reach"}
              cx={x + 0.5}
              cy={y + 0.5}
              r={isMarked ? 1.15 : 0.6}
            />
            <Picture sprite={sprite} box={{ x: x + margin, y: y + margin, size: thingSize }} />
          </g>
        );
      })}
      {children}
    </svg>
  );
}

function Ground({ plan: { width, terrain, features = [], dark = [] } }: { plan: Plan }): JSX.Element {
  const isWall = (name: Terrain): boolean => name === "wall" || name === "secret_door";
  const squares = (
    isDrawn: (name: Terrain) => boolean,
    inset: number,
    height: number = 1 - 2 * inset,
  ): string =>
    terrain
      .map((name, cell) =>
        isDrawn(name)
          ? `M${(cell % width) + inset} ${Math.floor(cell / width) + inset}h${1 - 2 * inset}v${height}h${2 * inset - 1}z`
          : "",
      )
      .join("");
  return (
    <g>
      <path class="ground" d={squares((name) => name !== "outside" && !isWall(name), 0.03)} />
      <path class="wall-side" d={squares(isWall, 0.03)} />
      <path class="wall-top" d={squares(isWall, 0.03, 0.74)} />
      {features.map(({ cell, name, sprite }) => {
        const [x, y] = [cell % width, Math.floor(cell / width)];
        return (
          <g key={cell}>
            <title>{name}</title>
            <rect
              x={x}
              y={y}
              width={1}
              height={1}
              fill={cssColor(sprite.background)}
              shape-rendering="crispEdges"
            />
            <Picture sprite={sprite} box={{ x, y, size: 1 }} />
          </g>
        );
      })}
      <path
        d={dark.map((cell) => `M${cell % width} ${Math.floor(cell / width)}h1v1h-1z`).join("")}
        fill="rgb(12 4 40 / 0.4)"
        pointer-events="none"
      />
    </g>
  );
}
