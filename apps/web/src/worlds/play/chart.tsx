import { distance, VIEW_RADIUS } from "@amulets/worlds";
import { LAVA, shade, themeOf, WATER } from "@amulets/worlds/canvas";
import { isAlive, isMonster, isNpc, nearestTo, type Scene, type Someone } from "@amulets/worlds/client";
import type { JSX } from "preact";

const MOST_OF_A_SORT: number = 40;
const OBSTACLE_COLORS: Readonly<Record<string, string>> = { pond: WATER.shallow, lava: LAVA.deep };

/** All that the player is told of, in little. The gate keeps to the rim when it is further, to show the way back. */
export function Chart({ scene }: { scene: Scene }): JSX.Element {
  const { self, land } = scene;
  const { gate } = land;
  const theme = themeOf(land.name);
  const toGate = Math.min(1, (VIEW_RADIUS - 3.5) / distance(self, gate));
  const [gateX, gateZ] = [self.x + (gate.x - self.x) * toGate, self.z + (gate.z - self.z) * toGate];
  return (
    <svg
      class="chart"
      viewBox={`${self.x - VIEW_RADIUS} ${self.z - VIEW_RADIUS} ${VIEW_RADIUS * 2} ${VIEW_RADIUS * 2}`}
      style={{ background: theme.sea.deep }}
      role="img"
      aria-label={`A chart. You are at ${Math.round(self.x)} east, ${Math.round(self.z)} south.`}
    >
      <circle r={land.radius} fill={theme.soil} />
      <circle r={2.6} fill={shade(theme.stone)} />
      {land.obstacles.map(({ x, z, radius, type }) => (
        <circle key={x} cx={x} cy={z} r={radius} fill={OBSTACLE_COLORS[type] ?? "rgb(0 0 0 / 0.4)"} />
      ))}
      <path
        class="dot"
        d={`M${gateX - 2} ${gateZ + 2}v-2.5a2 2 0 0 1 4 0v2.5z`}
        fill={shade(themeOf(gate.to).light)}
      />
      {[scene.players, scene.npcs.filter(({ radius }) => radius > 0), scene.monsters]
        .flatMap((sort: readonly Someone[]) =>
          nearestTo(self, sort.filter(isAlive), VIEW_RADIUS).slice(0, MOST_OF_A_SORT),
        )
        .map((other) => (
          <circle
            key={other.id}
            class="dot"
            cx={other.x}
            cy={other.z}
            r={1.1}
            fill={isNpc(other) ? "#c9cfd0" : isMonster(other) ? "#ff6f61" : "#8ec5ff"}
          />
        ))}
      <path
        class="dot"
        d="M0 2.8L2 -2L0 -1L-2 -2z"
        fill="#ffe2a3"
        transform={`translate(${self.x} ${self.z}) rotate(${(-self.yaw * 180) / Math.PI})`}
      />
    </svg>
  );
}
