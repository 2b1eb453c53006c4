import type { Scene } from "@amulets/renderers";
import { drawOverview } from "@amulets/renderers/canvas";
import type { Session } from "@amulets/session";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The whole floor, small. A click travels there. */
export function Overview({ session, scene }: { session: Session; scene: Scene }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => drawOverview(canvas.current!, scene), [scene]);

  const travel = ({ offsetX, offsetY }: MouseEvent): void => {
    const { clientWidth, clientHeight } = canvas.current!;
    const scale = Math.min(clientWidth / scene.width, clientHeight / scene.height);
    const x = Math.floor((offsetX - clientWidth / 2) / scale + scene.width / 2);
    const y = Math.floor((offsetY - clientHeight / 2) / scale + scene.height / 2);
    const isOnMap = x >= 0 && y >= 0 && x < scene.width && y < scene.height;
    if (isOnMap && session.state.play?.mode === "play")
      session.send({ type: "tap", cell: y * scene.width + x, by: "mouse" });
  };
  return (
    <div class="overview" aria-hidden="true">
      <canvas ref={canvas} onClick={travel} />
    </div>
  );
}
