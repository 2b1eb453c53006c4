import type { IconLibrary } from "@amulets/renderers/icons";
import { LANDS, type Land, type WorldContent } from "@amulets/worlds";
import { WorldPainter } from "@amulets/worlds/canvas";
import type { SeenPlayer } from "@amulets/worlds/client";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

const LAND: Land = LANDS[0]!;

/** A party on its way to the gate. Their names only choose their cloaks. */
function travellers({ items, startingWeapon }: WorldContent): SeenPlayer[] {
  const party = [
    { name: "a", x: -2.2, z: 0.9, yaw: 1.7 },
    { name: "b", x: -3.8, z: -0.1, yaw: 1.3 },
    { name: "c", x: 2.3, z: 1.2, yaw: -1 },
  ];
  const alike = { level: 1, health: 1, maxHealth: 1, swing: undefined, weapon: items.get(startingWeapon) };
  return party.map((one, id) => ({ ...one, ...alike, id, x: LAND.gate.x + one.x, z: LAND.gate.z + one.z }));
}

export function Backdrop({ icons, content }: { icons: IconLibrary; content: WorldContent }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current!;
    const painter: WorldPainter = new WorldPainter(canvas, icons, () => {
      // The gate stands beside the words, or above them on a narrow screen.
      const [x, z] = canvas.clientWidth > canvas.clientHeight ? [-5.5, -0.5] : [-0.6, 6.6];
      painter.drawStill(LAND, { x: LAND.gate.x + x, z: LAND.gate.z + z }, travellers(content));
    });
    return (): void => painter.dispose();
  }, [icons, content]);
  return (
    <div class="backdrop" aria-hidden="true">
      <canvas ref={ref} />
    </div>
  );
}
