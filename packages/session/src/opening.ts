import { rulesHash } from "@amulets/content";
import { type Origin, type Replay, readOrigin, readReplay, StorageError } from "@amulets/engine";
import type { App } from "./app.js";
import { ask } from "./pages/ask.js";
import { adviceOn } from "./pages/other-runs.js";
import { CANNOT_OPEN } from "./pages/sharing.js";
import { importSave } from "./starting.js";
import { fieldsOf, parseFields } from "./storage/documents.js";
import { areSame, type Variant, variantWith, variantWithRules } from "./variants.js";
import { timelineOfReplay } from "./watch/timeline.js";
import { watch } from "./watch/watching.js";

/** Shows a replay or imports a save, under the mods that it was played with. */
export async function openFile(app: App, text: string): Promise<void> {
  const { data } = app.setup;
  const fields = parseFields(text);
  const hash = fields.rulesHash ?? fieldsOf(fields.run).rulesHash;
  const origin = readOrigin(text);
  const fits = hash === undefined || hash === rulesHash(data);

  await app.setup.modding?.prepare?.();
  const variant = variantFor(app, origin, hash, fits);
  if (variant && !areSame(variant.mods, app.origin.mods)) return variant.open({ type: "open_file", text });

  const isForeign = origin && (origin.game !== app.origin.game || !areSame(origin.mods, app.origin.mods));
  const advice = isForeign && !fits ? adviceOn(app, origin) : undefined;
  if (/"amulets":\s*"replay"/.test(text)) {
    const replay = readReplay(text);
    const recorded = fits ? data : await app.setup.findEdition?.(replay.rulesHash);
    if (recorded === undefined) throw new StorageError(advice ?? whyItDiffers(replay));
    return watch(app, timelineOfReplay(recorded, replay));
  }
  if (advice === undefined) return importSave(app, text);
  ask(app, "This save is from other content", advice, [
    { label: "Leave it", run: (): void => app.pages.close() },
    {
      label: "Play it here, unscored",
      run(): void {
        app.pages.close();
        app.task(CANNOT_OPEN, () => importSave(app, text));
      },
    },
  ]);
}

function variantFor(app: App, origin: Origin | undefined, hash: unknown, fits: boolean): Variant | undefined {
  const named = origin?.game === app.origin.game ? variantWith(app.setup, origin.mods) : undefined;
  return named ?? (fits ? undefined : variantWithRules(app.setup, hash));
}

function whyItDiffers({ origin }: Replay): string {
  const cause = origin
    ? "the rules have changed since"
    : "another game, other mods, or rules that have changed";
  return `It was recorded with other content: ${cause}. A replay plays only under the rules it was made with.`;
}
