import type { Host, SessionSetup } from "@amulets/session";
import { saveFile } from "../../shared/save-file.js";

/** The bots that can be watched. Their code is fetched when one is first chosen. */
export const PLAYERS: NonNullable<SessionSetup["players"]> = {
  expert: async () => (await import("./bots.js")).expertPlayer,
  novice: async () => (await import("./bots.js")).novicePlayer,
  classic: async () => (await import("./bots.js")).classicPlayer,
};

/** What a browser offers a session. Spread it to add `linkTo` or `quit`. */
export function browserHost(): Host {
  return {
    isGraphical: true,
    now: () => new Date(),
    randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] || 1,
    schedule(callback, milliseconds): () => void {
      const timer = setTimeout(callback, milliseconds);
      return () => clearTimeout(timer);
    },
    exportFile: async (name, text) => void saveFile(name, text, "application/octet-stream"),
    pickFile,
    ...(navigator.clipboard && { copyText: (text: string) => navigator.clipboard.writeText(text) }),
    ...(document.fullscreenEnabled && { toggleFullScreen }),
  };
}

function pickFile(): Promise<string | undefined> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.addEventListener("change", () => resolve(input.files?.[0]?.text()));
    input.addEventListener("cancel", () => resolve(undefined));
    input.click();
  });
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => undefined);
}
