import { labelOfKey } from "@amulets/renderers";
import type { WatchControl } from "../commands.js";
import type { Button } from "../state.js";

/** In the order of their buttons. */
const CONTROLS: Readonly<Record<WatchControl, { readonly label: string; readonly keys: readonly string[] }>> =
  {
    play_or_pause: { label: "Play", keys: ["Space"] },
    step_back: { label: "Back", keys: ["ArrowLeft", ","] },
    step: { label: "Step", keys: ["ArrowRight", "."] },
    slower: { label: "Slower", keys: ["-", "ArrowDown"] },
    faster: { label: "Faster", keys: ["+", "=", "ArrowUp"] },
    previous_floor: { label: "Floor up", keys: ["<", "PageUp"] },
    next_floor: { label: "Floor down", keys: [">", "PageDown"] },
    to_start: { label: "Start", keys: ["Home"] },
    to_end: { label: "End", keys: ["End"] },
    take_over: { label: "Take over", keys: ["t"] },
    leave: { label: "Leave", keys: ["Escape", "q"] },
  };

const NAMES: readonly WatchControl[] = Object.keys(CONTROLS) as WatchControl[];

export function controlOfKey(key: string): WatchControl | undefined {
  return NAMES.find((control) => CONTROLS[control].keys.includes(key));
}

/** For the help: each control, and its keys. */
export function watchKeys(): string[][] {
  const rows = NAMES.map((control) => [
    control === "play_or_pause" ? "Play or pause" : CONTROLS[control].label,
    CONTROLS[control].keys.map(labelOfKey).join("  "),
  ]);
  return [...rows, ["Jump, by tenths of the run", "0 to 9"]];
}

export function watchButtons(isPlaying: boolean, isOver: boolean): Button[] {
  return NAMES.map((control) => ({
    id: control,
    label: control === "play_or_pause" && isPlaying ? "Pause" : CONTROLS[control].label,
    key: labelOfKey(CONTROLS[control].keys[0]!),
    command: { type: "watch", control },
    disabled: control === "take_over" && isOver,
  }));
}
