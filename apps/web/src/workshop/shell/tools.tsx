import type { ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Tool, useDesk } from "../desk.js";
import { Floors } from "../floors/floors.js";
import { moveByArrows } from "../parts/controls.js";
import { lazy } from "../parts/lazy.js";
import { Preview } from "../preview/preview.js";

const Measure: ComponentType = lazy(async () => (await import("../measure/measure.js")).Measure);

const TOOLS: readonly (readonly [Tool, string])[] = [
  ["preview", "Preview"],
  ["floors", "Floors"],
  ["measure", "Measure"],
];

/** In percent of the window's width. */
const WIDTHS = { least: 28, first: 40, most: 62, step: 2 } as const;

export function Tools(): JSX.Element {
  const { view, show } = useDesk();
  const [width, setWidth] = useState<number>(WIDTHS.first);
  return (
    <section class="pane tools" aria-label="Tools" style={{ "--width": `${width}vw` }}>
      <Splitter
        width={width}
        onChange={(wanted): void => setWidth(Math.min(WIDTHS.most, Math.max(WIDTHS.least, wanted)))}
      />
      <div class="pane-bar tabs" role="tablist" onKeyDown={(event): void => moveByArrows(event)?.click()}>
        {TOOLS.map(([tool, label]) => (
          <button
            key={tool}
            type="button"
            role="tab"
            aria-selected={view.tool === tool}
            tabIndex={view.tool === tool ? 0 : -1}
            onClick={(): void => show({ tool })}
          >
            {label}
          </button>
        ))}
      </div>
      {TOOLS.map(([tool, label]) => (
        <div key={tool} class="tool" role="tabpanel" aria-label={label} hidden={view.tool !== tool}>
          {/* A comparison goes on while another tool is in use. */}
          {tool === "measure" ? (
            <Measure />
          ) : (
            view.tool === tool && (tool === "preview" ? <Preview /> : <Floors />)
          )}
        </div>
      ))}
    </section>
  );
}

function Splitter({ width, onChange }: { width: number; onChange(width: number): void }): JSX.Element {
  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label="Width of the tools"
      aria-orientation="vertical"
      aria-valuenow={Math.round(width)}
      aria-valuemin={WIDTHS.least}
      aria-valuemax={WIDTHS.most}
      onPointerDown={(event): void => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, clientX }): void => {
        if (currentTarget.hasPointerCapture(pointerId)) onChange(100 * (1 - clientX / innerWidth));
      }}
      onKeyDown={({ key }): void => {
        if (key === "ArrowLeft" || key === "ArrowRight")
          onChange(width + (key === "ArrowLeft" ? WIDTHS.step : -WIDTHS.step));
      }}
    />
  );
}

/** Shown only in a narrow window, where there is room for one pane. */
export function PaneSwitch(): JSX.Element {
  const { view, show } = useDesk();
  const choices = [
    { label: "Files", change: { pane: "files" } },
    { label: "Edit", change: { pane: "editor" } },
    ...TOOLS.map(([tool, label]) => ({ label, change: { pane: "tools", tool } }) as const),
  ] as const;
  return (
    <nav class="pane-switch tabs" aria-label="Panes">
      {choices.map(({ label, change }) => (
        <button
          key={label}
          type="button"
          aria-current={view.pane === change.pane && (!("tool" in change) || view.tool === change.tool)}
          onClick={(): void => show(change)}
        >
          {label}
        </button>
      ))}
    </nav>
  );
}
