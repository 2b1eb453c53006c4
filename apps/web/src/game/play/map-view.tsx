import type { Cell } from "@amulets/engine";
import type { Scene } from "@amulets/renderers";
import { CanvasRenderer, type Tileset } from "@amulets/renderers/canvas";
import type { Session } from "@amulets/session";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { recall, remember } from "../browser/memory.js";
import { listenForGestures } from "./gestures.js";

export const GLYPH_FONT: string = '"JetBrains Mono", monospace';

const keepZoom = (zoom: number): number => Math.max(0.4, Math.min(2.2, zoom || 1));

export function MapView({
  session,
  tileset,
}: {
  session: Session;
  tileset: Tileset | undefined;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<CanvasRenderer | undefined>(undefined);

  useLayoutEffect(() => {
    const element = canvas.current!;
    const stillness = matchMedia("(prefers-reduced-motion: reduce)");
    let zoom = keepZoom(Number(recall("localStorage", "zoom")));
    const map = new CanvasRenderer(element, {
      tileset,
      zoom,
      font: GLYPH_FONT,
      reducedMotion: stillness.matches,
    });
    renderer.current = map;
    const onStillness = (): void => map.configure({ reducedMotion: stillness.matches });
    const skipEffects = (): void => map.skipEffects();
    stillness.addEventListener("change", onStillness);
    // Before the key is handled, so that it skips the last turn's effects and not its own.
    window.addEventListener("keydown", skipEffects, true);

    let drawn: Scene | undefined = session.state.play?.scene;
    if (drawn) map.draw(drawn);
    const unsubscribe = session.subscribe(({ effects }) => {
      const scene = session.state.play?.scene;
      if (scene && (scene !== drawn || effects.length > 0)) map.draw(scene, effects);
      drawn = scene;
    });

    let hovered: Cell | undefined;
    const hover = (cell: Cell | undefined): void => {
      if (cell !== hovered) session.send({ type: "hover", cell });
      hovered = cell;
    };
    const stopGestures = listenForGestures(element, {
      tap(x, y, by): void {
        const cell = map.cellAt(x, y);
        if (cell !== undefined) session.send({ type: "tap", cell, by });
      },
      look(x, y): void {
        const cell = map.cellAt(x, y);
        if (cell !== undefined) session.send({ type: "look", cell });
      },
      hover: (x, y) => hover(map.cellAt(x, y)),
      leave: () => hover(undefined),
      drag: (x, y) => map.pan(x, y),
      zoom(factor): void {
        zoom = keepZoom(zoom * factor);
        remember("localStorage", "zoom", String(zoom));
        map.configure({ zoom });
      },
    });

    return (): void => {
      stillness.removeEventListener("change", onStillness);
      window.removeEventListener("keydown", skipEffects, true);
      stopGestures();
      unsubscribe();
      map.dispose();
    };
  }, [session]);

  useLayoutEffect(() => renderer.current?.configure({ tileset }), [tileset]);

  return (
    <canvas ref={canvas} class="map" role="img" aria-label="The map. What is in sight is listed beside it." />
  );
}
