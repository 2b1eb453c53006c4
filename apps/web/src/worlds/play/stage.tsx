import type { IconLibrary } from "@amulets/renderers/icons";
import { WorldPainter } from "@amulets/worlds/canvas";
import type { Visit } from "@amulets/worlds/client";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { followKeys } from "./keys.js";
import { Pointer } from "./pointer.js";

/** The world itself, drawn anew each frame. It takes the keyboard while it is mounted. */
export function Stage({
  visit,
  icons,
  land,
}: {
  visit: Visit;
  icons: IconLibrary;
  land: string;
}): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current!;
    const unmounted = new AbortController();
    let scene = visit.client.scene();
    const draw = (): void => {
      const now = performance.now();
      scene = visit.client.scene(now);
      if (scene) painter.drawScene(scene, [visit.target, pointer.update(now)?.id], now);
    };
    const painter = new WorldPainter(canvas, icons, draw);
    const pointer = new Pointer(canvas, painter, visit, unmounted.signal);
    followKeys(visit, unmounted.signal);
    const stopListening = visit.listen((event) => {
      if (scene) painter.effects.take(event, scene, performance.now());
    });
    let request = requestAnimationFrame(function loop(): void {
      request = requestAnimationFrame(loop);
      draw();
    });
    return (): void => {
      cancelAnimationFrame(request);
      unmounted.abort();
      stopListening();
      painter.dispose();
    };
  }, [visit, icons]);
  return <canvas ref={ref} class="stage" role="img" aria-label={`The ${land}, from above`} />;
}
